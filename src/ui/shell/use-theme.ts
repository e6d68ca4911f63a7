import { useLayoutEffect } from 'react';
import { useSettings } from '../../state/settings';
import { useMediaQuery } from '../kit';

export function useTheme(): void {
  const { theme } = useSettings();
  const systemTheme = useMediaQuery('(prefers-color-scheme: dark)') ? 'dark' : 'light';
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.dataset.theme = theme === 'system' ? systemTheme : theme;
    // A phone's own bars take this colour, and would otherwise follow the system against the chosen theme.
    const colour = getComputedStyle(root).getPropertyValue('--page');
    for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[name=theme-color]'))
      meta.content = colour;
  }, [theme, systemTheme]);
}

import { useLayoutEffect } from 'react';
import { showTray } from '../../state/play-view';
import { useLayout } from '../workbench/use-layout';

/** A narrower layout folds the panel into a tray, which would hide the field that is being typed in. */
export function useFieldKeptInView(): void {
  const layout = useLayout();
  useLayoutEffect(() => {
    if (document.activeElement?.matches('aside :is(input, textarea, select)')) showTray('assistant');
  }, [layout]);
}

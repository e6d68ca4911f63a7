import { useEffect, useEffectEvent } from 'react';
import { redo, undo } from '../../state/game';
import { focusGrid } from '../../state/playView';
import { isTextField } from '../kit/isTextField';

function travelFor({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
  return { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
}

/**
 * Sends keys to the grid. A letter reaches it from anywhere but a field, a menu or a dialog, so that typing
 * still works after a click on a button. Tab is the grid's own business.
 */
export function useWorkbenchKeys(onKey: (key: string, shift: boolean) => boolean): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, target } = event;
    if (event.defaultPrevented || key === 'Tab' || !(target instanceof Element)) return;
    if (isTextField(target) || target.closest('select, [role=menu], [role=dialog]')) return;
    if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph')) {
      const travel = event.altKey ? undefined : travelFor(event);
      if (travel) event.preventDefault();
      return travel?.();
    }
    const inGrid = target.matches('[role=grid]');
    const isTyping = key === 'Backspace' || (key.length === 1 && key !== ' ');
    if (!(inGrid || isTyping || target.matches('body, main')) || !onKey(key, event.shiftKey)) return;
    event.preventDefault();
    if (!inGrid && key !== 'Escape' && key !== 'Insert' && key !== '?') focusGrid();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { type Corners, isConvex, plus, type Point } from '../../scan/grid/geometry';
import { type Box, heightOf, widthOf } from '../../scan/image/regions';
import { clamp } from '../../scan/stats';
import styles from './Overlay.module.css';

const NAMES = ['Top left', 'Top right', 'Bottom right', 'Bottom left'];
const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** How far an arrow key moves a corner, as a share of the frame's width, without and with Shift. */
const STEP = 0.004;
const STRIDE = 0.04;

interface CornerHandlesProps {
  /** The part of the picture that the parent element shows. */
  frame: Box;
  corners: Corners;
  onMove(corners: Corners): void;
}

export function CornerHandles({ frame, corners, onMove }: CornerHandlesProps): ReactNode {
  const move = (index: number, { x, y }: Point): void => {
    const inFrame = { x: clamp(x, frame.left, frame.right), y: clamp(y, frame.top, frame.bottom) };
    const moved = corners.with(index, inFrame) as Corners;
    if (isConvex(moved)) onMove(moved);
  };
  const drag = (index: number, { currentTarget, pointerId, clientX, clientY }: PointerEvent): void => {
    const stage = currentTarget.parentElement?.getBoundingClientRect();
    if (!stage || !currentTarget.hasPointerCapture(pointerId)) return;
    const scale = widthOf(frame) / stage.width;
    move(index, {
      x: frame.left + (clientX - stage.left) * scale,
      y: frame.top + (clientY - stage.top) * scale,
    });
  };
  const nudge = (index: number, event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    move(index, plus(corners[index], arrow, widthOf(frame) * (event.shiftKey ? STRIDE : STEP)));
  };
  const percent = (offset: number, length: number): string => `${clamp((100 * offset) / length, 0, 100)}%`;
  return corners.map(({ x, y }, index) => (
    <button
      key={NAMES[index]}
      type="button"
      className={styles.handle}
      style={{ left: percent(x - frame.left, widthOf(frame)), top: percent(y - frame.top, heightOf(frame)) }}
      aria-label={`${NAMES[index]} corner: drag it, or use the arrow keys`}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={(event) => drag(index, event)}
      onKeyDown={(event) => nudge(index, event)}
    />
  ));
}

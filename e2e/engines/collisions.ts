/**
 * Runs in the page. Names the boxes that lie over a sibling or hang out below their parent, which is how a
 * layout fault of one engine shows.
 */
export function collisions(): string[] {
  const SLACK = 8;
  const found: string[] = [];
  for (const parent of document.querySelectorAll(
    'main *:not(svg, svg *, details, [role=grid] *), [role=dialog] div',
  )) {
    const { display, overflowY } = getComputedStyle(parent);
    if (/^(inline|contents|table)/.test(display)) continue;
    const boxes = [...parent.children].flatMap((child) => {
      const style = getComputedStyle(child);
      const inFlow = /static|relative/.test(style.position) && style.display !== 'inline';
      const box = child.getBoundingClientRect();
      return inFlow && box.height > 0 ? [box] : [];
    });
    const hangs =
      overflowY === 'visible' &&
      boxes.some(({ bottom }) => bottom > parent.getBoundingClientRect().bottom + SLACK);
    const overlaps = boxes.some((one, at) =>
      boxes
        .slice(at + 1)
        .some(
          (other) =>
            Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
            Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK,
        ),
    );
    if (hangs || overlaps) found.push(`${hangs ? 'out of' : 'inside'} ${parent.outerHTML.slice(0, 80)}`);
  }
  return found;
}

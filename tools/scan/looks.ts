// Ways in which sites, apps and printers depart from a plain ruled grid, as CSS over tools/scan/page.ts.

export const LOOKS = {
  'rounded tiles': `.grid { gap: 3px; background: none } .grid div { border-radius: 18%; box-shadow: inset 0 0 0 1px #8888 }`,
  'tiles on a dark board': `.grid { gap: 4px; padding: 12px; background: var(--block) } .grid div { border-radius: 12% }`,
  'no blocks drawn': `.grid { background: none } .grid div { outline: 1px solid var(--line) }
    .grid .block { background: none !important; outline: none }`,
  'hatched blocks': `.block { background: repeating-linear-gradient(45deg, var(--ink) 0 1.5px, var(--square) 0 4px) !important }`,
  'inset blocks': `.block { border: 3px solid var(--square) }`,
  'shaded squares': `.grid div:not(.block):nth-child(7n) { background-image: linear-gradient(#8886, #8886) !important }`,
  'no frame': `.grid { padding: 0 }`,
  'pencilled and checked letters': `.grid div:nth-child(3n) { color: #888 } .grid div:nth-child(5n) { color: #d22 }
    .grid div:nth-child(7n) { color: #27d }`,
  'clues that run round the grid': `main { display: flow-root; width: 60em } .grid { float: right; margin-left: 1em }
    .clues { display: block; columns: auto; width: auto } section { float: left; width: 13em; margin-right: 1em }`,
  'ruled clue lists': `p { border-bottom: 1px solid #8888; padding: 0.5em 0.3em } p:nth-child(even) { background: #8882 !important }`,
  'centred letters': `.grid div { line-height: var(--side) }`,
  'justified clues': `p { text-align: justify } p span { flex: 1 }`,
};

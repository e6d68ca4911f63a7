import { chromium } from '@playwright/test';
import { PNG } from 'pngjs';
import { type Gray, paintGray, toGray, WHITE } from '../../../src/scan/image/gray';
import { launchOptions } from '../../browser';

// prettier-ignore
const SANS = [
  'Liberation Sans', 'Nimbus Sans', 'Roboto', 'Open Sans', 'DejaVu Sans', 'Lato', 'Carlito', 'FreeSans',
  'Cantarell', 'Cabin', 'Karla', 'PT Sans', 'Go', 'URW Gothic', 'Quicksand', 'Liberation Sans Narrow',
  'Roboto Condensed', 'DejaVu Sans Mono', 'Fira Code',
];
// prettier-ignore
const SERIF = [
  'Liberation Serif', 'DejaVu Serif', 'Caladea', 'C059', 'PT Serif', 'Roboto Slab', 'Liberation Mono',
  'Nimbus Mono PS',
];
// prettier-ignore
const HAND = [
  'Comic Neue', 'Humor Sans', 'DkgHandwriting', 'Breip', 'Delphine', 'Steve', 'Tomson Talks', 'Rufscript',
  'Klee One', 'Yusei Magic', 'Because We Build', 'Because We Connect', 'Because We Create',
  'Because We Learn', 'Because We Mentor', 'Because We Organize',
];

const CHARACTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'];
const TILE = 64;

/** Ink coverage, cropped to the ink. */
export interface Glyph {
  ink: Gray;
  /** How far the ink's top lies below a capital H's, in pixels. */
  drop: number;
}

export type Font = Record<string, Glyph>;
export type FontSets = Record<'sans' | 'serif' | 'hand', Font[]>;

function cutFont(sheet: Gray): Font {
  const cut = CHARACTERS.map((_, index) => {
    const inkAt = (x: number, y: number): number => WHITE - sheet.data[y * sheet.width + index * TILE + x];
    const places = Array.from({ length: TILE }, (_, i) => i);
    const columns = places.filter((x) => places.some((y) => inkAt(x, y) > 32));
    const rows = places.filter((y) => places.some((x) => inkAt(x, y) > 32));
    // One clear pixel all round lets sampling fade out at the edges.
    const [left, top] = [columns[0] - 1, rows[0] - 1];
    const [width, height] = [Math.max(...columns) - left + 2, Math.max(...rows) - top + 2];
    return { top, ink: paintGray(width, height, (x, y) => inkAt(left + x, top + y)) };
  });
  const capTop = cut[CHARACTERS.indexOf('H')].top;
  return Object.fromEntries(cut.map(({ top, ink }, i) => [CHARACTERS[i], { ink, drop: top - capTop }]));
}

/** Renders capitals and digits in every installed font above, regular and bold. */
export async function renderFonts(): Promise<FontSets> {
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: { width: TILE * CHARACTERS.length, height: TILE } });
  const tiles = CHARACTERS.map((character) => `<div style="width:${TILE}px">${character}</div>`).join('');
  const render = async (families: string[], weights: number[]): Promise<Font[]> => {
    const fonts: Font[] = [];
    for (const font of families.flatMap((name) => weights.map((w) => `${w} 40px/${TILE}px '${name}'`))) {
      await page.setContent(`<body style="margin:0;display:flex;text-align:center;font:${font}">${tiles}`);
      fonts.push(cutFont(toGray(PNG.sync.read(await page.screenshot()))));
    }
    return fonts;
  };
  try {
    return {
      sans: await render(SANS, [400, 700]),
      serif: await render(SERIF, [400, 700]),
      hand: await render(HAND, [400]),
    };
  } finally {
    await browser.close();
  }
}

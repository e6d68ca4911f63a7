import type { SheetOptions } from '../../formats/sheet/options';
import { writePrintPages } from '../../formats/sheet/svg';
import type { Puzzle } from '../../puzzle/puzzle';
import './print.css';

export const SVG_TYPE = 'image/svg+xml';
/** Pixels of PNG to a pixel of SVG, and the longest side that every browser's canvas allows. */
const PNG_SCALE = 2.5;
const MAX_PNG_SIDE = 8192;

/** An image cannot run scripts or load anything, whatever its SVG holds. */
export const svgAddress = (svg: string): string => `data:${SVG_TYPE},${encodeURIComponent(svg)}`;

export async function toPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = svgAddress(svg);
  await image.decode();
  const scale = Math.min(PNG_SCALE, MAX_PNG_SIDE / image.height);
  const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}

/** Makes printing give the puzzle's pages in place of the app. Returns the function that undoes this. */
export function printAsSheet(describe: () => [Puzzle, SheetOptions]): () => void {
  const sheet = document.createElement('div');
  sheet.className = 'print-sheet';
  const show = (): void => {
    const pages = writePrintPages(...describe());
    sheet.replaceChildren(
      ...pages.map((svg) => new DOMParser().parseFromString(svg, SVG_TYPE).documentElement),
    );
    document.body.append(sheet);
  };
  const hide = (): void => sheet.remove();
  addEventListener('beforeprint', show);
  addEventListener('afterprint', hide);
  return () => {
    removeEventListener('beforeprint', show);
    removeEventListener('afterprint', hide);
    hide();
  };
}

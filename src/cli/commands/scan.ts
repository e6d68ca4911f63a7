import { type Command, Option } from 'commander';
import { DIRECTIONS } from '../../puzzle/puzzle';
import { drawGrid, runBatch } from '../output';
import type { ScanResult } from '../scan-file';

interface ScanOptions {
  json?: boolean;
  gridOnly?: boolean;
  turn: string;
}

function describe(result: ScanResult): string {
  const { file, grid, unsure, suggestedTurn } = result;
  const lists = DIRECTIONS.filter((list) => Object.keys(result[list]).length > 0).map((list) =>
    [list.toUpperCase(), ...Object.entries(result[list]).map(([label, clue]) => `${label}. ${clue}`)].join(
      '\n',
    ),
  );
  const doubts = [...unsure.squares.map(([row, col]) => `row ${row + 1} column ${col + 1}`), ...unsure.clues];
  const notes = [
    doubts.length > 0 && `Unsure: ${doubts.join(', ')}.`,
    suggestedTurn > 0 && `The picture is not upright. Turn it a further ${suggestedTurn}° with --turn.`,
  ];
  return `${[`${file}\n${drawGrid(grid)}`, ...lists, ...notes].filter(Boolean).join('\n\n')}\n`;
}

async function scan(images: string[], { json = false, gridOnly, turn }: ScanOptions): Promise<void> {
  const { makeLocalOcr, scanFile } = await import('../scan-file');
  const ocr = makeLocalOcr();
  const run = (file: string): Promise<ScanResult> =>
    scanFile(file, gridOnly ? undefined : ocr.readLine, Number(turn) / 90);
  try {
    await runBatch({ inputs: images, field: 'file', json, run, describe });
  } finally {
    await ocr.close();
  }
}

export function addScanCommand(program: Command): void {
  program
    .command('scan')
    .description('read the grid, letters and clues in pictures of crosswords')
    .argument('<images...>', 'PNG or JPEG files')
    .option('--json', 'print one JSON line per picture')
    .option('--grid-only', 'skip the clues, which take most of the time')
    .addOption(
      new Option('--turn <degrees>', 'turn each picture clockwise first')
        .choices(['0', '90', '180', '270'])
        .default('0'),
    )
    .action(scan);
}

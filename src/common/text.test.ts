import { expect, it } from 'vitest';
import { decodeText, encodeText } from './text';

const TEXT = '“Café” – €5\nnext';

it.each([
  ['UTF-8', encodeText(TEXT)],
  ['UTF-8 with a mark and CRLF', encodeText(`\uFEFF${TEXT.replace('\n', '\r\n')}`)],
  ['decomposed accents and CR', encodeText(TEXT.normalize('NFD').replace('\n', '\r'))],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16 without a mark', Buffer.from(TEXT, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from('\x93Caf\xe9\x94 \x96 \x805\nnext', 'latin1')],
])('decodes %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

// The detector's models are large, so code that the page needs at start imports this file lazily.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { utf8toString } from '@exodus/bytes/utf8.js';
import { chardet } from 'jschardet';
import { concatBytes } from './bytes';
import { encodeText, normalizeText } from './text';

/** Named, because a short text is too little to tell one single-byte encoding from another. */
const includeEncodings = ['utf-8', 'utf-16-le', 'utf-16-be', 'cp1252'];
/** Put before the text, or the detector takes "BMW…" for a bitmap and "OTTO…" for a font. */
const LEAD = encodeText('  ');

/** UTF-16 can pass for UTF-8, but for its zeros. */
function isUtf8(bytes: Uint8Array): boolean {
  try {
    return !utf8toString(bytes as Uint8Array<ArrayBuffer>).includes('\0');
  } catch {
    return false;
  }
}

/** A byte order mark overrides this. */
export function encodingOf(bytes: Uint8Array): string {
  // The detector's first use unpacks 25 MB of models, which it then keeps.
  if (isUtf8(bytes)) return 'utf-8';
  const { encoding } = chardet.detect(concatBytes([LEAD, bytes]), { includeEncodings, maxBytes: 2 ** 31 });
  // The detector has Python's names, the decoder the web's.
  return encoding?.replace('16-', '16') ?? 'windows-1252';
}

export const decodeBytes = (bytes: Uint8Array): string => legacyHookDecode(bytes, encodingOf(bytes));

/** Reads a text file however it was saved: UTF-8 or UTF-16, with or without a mark, or Windows-1252. */
export const decodeText = (bytes: Uint8Array): string => normalizeText(decodeBytes(bytes));

/** What Windows-1252 puts at 0x80–0x9F. Some Node releases decode these as Latin-1, so the table is ours. */
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';
const FIRST_EXTRA = 0x80;
const WINDOWS_CODES = Uint16Array.from({ length: 256 }, (_, byte) =>
  (WINDOWS_EXTRAS[byte - FIRST_EXTRA] ?? String.fromCharCode(byte)).charCodeAt(0),
);
const WINDOWS_BYTES = new Map([...WINDOWS_CODES].map((code, byte) => [String.fromCharCode(code), byte]));
const SAMPLE_BYTES = 512;

export function decodeWindows1252(bytes: Uint8Array): string {
  const codes = new Uint16Array(bytes).map((byte) => WINDOWS_CODES[byte]);
  return new TextDecoder('utf-16le').decode(codes);
}

/** The character's byte in Windows-1252, if it has one. */
export const windows1252Byte = (character: string): number | undefined => WINDOWS_BYTES.get(character);

/** Other encodings are almost never valid UTF-8 by chance, so trying it first is safe. */
export function decodeUtf8OrWindows1252(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

/** Goes by the byte order mark or, without one, by the zero bytes that Latin text has in UTF-16. */
export function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const mostlyZero = (parity: number): boolean =>
    sample.filter((byte, at) => at % 2 === parity && byte === 0).length > sample.length / 4;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : undefined;
}

/** Text with `\n` for every kind of line ending, composed accents and no byte order mark. */
export const normalizeText = (text: string): string =>
  text
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n')
    .normalize('NFC');

/** Reads a text file however it was saved: UTF-8 or UTF-16, with or without a mark, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  return normalizeText(order ? new TextDecoder(order).decode(bytes) : decodeUtf8OrWindows1252(bytes));
}

export const encodeText = (text: string): Uint8Array => new TextEncoder().encode(text);

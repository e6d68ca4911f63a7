/** The browser may still be reading the file after the click returns. */
const REVOKE_AFTER_MS = 60_000;
const MAX_NAME_LENGTH = 60;

export function download(
  name: string,
  content: string | Uint8Array | Blob,
  type = 'application/octet-stream',
): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}

/** "Monday's Mini" and "puz" give "monday-s-mini.puz". */
export function fileNameFor(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['crossword'];
  return `${words.join('-').slice(0, MAX_NAME_LENGTH)}.${extension}`;
}

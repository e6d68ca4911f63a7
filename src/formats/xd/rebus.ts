// The Rebus header: "1=HEART 2=O|A", where a key stands in the grid for the texts that are right in its square.

/** Rules are parted by spaces or commas. Older files repeat a key, and escape nothing. */
export function readRebuses(header = ''): Map<string, string[]> {
  const rebuses = new Map<string, string[]>();
  for (const rule of header.split(/\s+|(?<!\\),(?=\S=)/u)) {
    const [, key, value] = /^(\S)=(.*?)(?:(?<![\\=]),)?$/u.exec(rule) ?? [];
    if (!key) continue;
    const options = value.match(/(?:\\[|,\\]|[^|])+/g) ?? [value];
    const texts = options.map((text) => text.replace(/\\([|,\\])/g, '$1'));
    rebuses.set(key, [...(rebuses.get(key) ?? []), ...texts]);
  }
  return rebuses;
}

export const makeRebusValue = (texts: string[]): string =>
  texts.map((text) => text.replace(/[|,\\]/g, '\\$&')).join('|');

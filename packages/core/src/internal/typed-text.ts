// For reading files that people type.

/** A text file's contents, however an editor saved it. */
export function decodeText(data: string | Uint8Array): string {
  if (typeof data === 'string') return data;
  // Such a file starts with an ASCII character, so without a byte-order mark a zero gives it away.
  const mark = data[0] * 256 + data[1];
  if (mark === 0xfeff || data[0] === 0) return new TextDecoder('utf-16be').decode(data);
  if (mark === 0xfffe || data[1] === 0) return new TextDecoder('utf-16le').decode(data);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(data);
  } catch {
    // What Notepad calls ANSI.
    return new TextDecoder('windows-1252').decode(data);
  }
}

/** Letters added, dropped, changed or swapped with the next: optimal string alignment distance. */
export function countSlips(a: string, b: string): number {
  let older: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const changed = above[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const isSwap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, changed, isSwap ? older[j - 2] + 1 : changed);
    }
    [older, above] = [above, row];
  }
  return above[b.length];
}

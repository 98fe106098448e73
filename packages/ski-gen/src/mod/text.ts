/** A text file's contents, however an editor saved it. */
export function decodeText(data: string | Uint8Array): string {
  if (typeof data === 'string') return data;
  // A mod file starts with an ASCII character, so without a byte-order mark a zero gives it away.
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

export function toBytes(data: string | Uint8Array): Uint8Array {
  return typeof data === 'string' ? new TextEncoder().encode(data) : new Uint8Array(data);
}

/** Whether a file is over `limit` bytes. A string counts as UTF-8. */
export function isLarger(data: string | Uint8Array, limit: number): boolean {
  if (data.length > limit) return true;
  return typeof data === 'string' && data.length * 3 > limit && toBytes(data).length > limit;
}

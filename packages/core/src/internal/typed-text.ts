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

export function toBytes(data: string | Uint8Array): Uint8Array<ArrayBuffer> {
  if (typeof data === 'string') return new TextEncoder().encode(data);
  // A mod that has been through JSON holds each picture as an object of numbered bytes.
  const bytes = ArrayBuffer.isView(data) ? data : Uint8Array.from(Object.values(data));
  return bytes as Uint8Array<ArrayBuffer>;
}

/** Whether a file is over `limit` bytes. A string counts as UTF-8. */
export function isLarger(data: string | Uint8Array, limit: number): boolean {
  if (data.length > limit) return true;
  return typeof data === 'string' && data.length * 3 > limit && toBytes(data).length > limit;
}

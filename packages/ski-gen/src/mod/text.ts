export function toBytes(data: string | Uint8Array): Uint8Array<ArrayBuffer> {
  return typeof data === 'string' ? new TextEncoder().encode(data) : new Uint8Array(data);
}

/** Whether a file is over `limit` bytes. A string counts as UTF-8. */
export function isLarger(data: string | Uint8Array, limit: number): boolean {
  if (data.length > limit) return true;
  return typeof data === 'string' && data.length * 3 > limit && toBytes(data).length > limit;
}

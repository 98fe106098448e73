import { decodeText } from '@hillock/core/internal';

export function toBytes(data: string | Uint8Array): Uint8Array<ArrayBuffer> {
  if (typeof data === 'string') return new TextEncoder().encode(data);
  // Bytes that have been through JSON are an object of numbered bytes.
  const bytes = ArrayBuffer.isView(data) ? data : Uint8Array.from(Object.values(data));
  return bytes as Uint8Array<ArrayBuffer>;
}

export function toText(data: string | Uint8Array): string {
  return typeof data === 'string' ? data : decodeText(toBytes(data));
}

/** Whether a file is over `limit` bytes. A string counts as UTF-8. */
export function isLarger(data: string | Uint8Array, limit: number): boolean {
  if (data.length > limit) return true;
  // A code unit takes three bytes at most, so most strings need not be encoded.
  return typeof data === 'string' && data.length * 3 > limit && toBytes(data).length > limit;
}

import { checkBytes, decodeText } from '@hillock/core/internal';

export function toBytes(data: string | Uint8Array): Uint8Array<ArrayBuffer> {
  if (typeof data === 'string') return new TextEncoder().encode(data);
  const bytes = isNumbered(data) ? Uint8Array.from(Object.values(data)) : data;
  checkBytes('ski-gen', 'the data of a file', bytes);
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

/** Whether these are bytes that have been through JSON. A `Blob` or an `ArrayBuffer` has a tag. */
function isNumbered(data: Uint8Array): boolean {
  const isPlain = typeof data === 'object' && data !== null && !(Symbol.toStringTag in data);
  return isPlain && Object.values(data).every(Number.isInteger);
}

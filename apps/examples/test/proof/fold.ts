import { checksum } from '@hillock/core';

const bits = new DataView(new ArrayBuffer(8));

/** Adds plain data to a 32-bit sum. Every bit of a number counts, but the sign of a zero or NaN. */
export function fold(sum, value) {
  if (typeof value === 'number' && !Number.isNaN(value)) {
    bits.setFloat64(0, value === 0 ? 0 : value);
    return mix(mix(sum, bits.getUint32(0)), bits.getUint32(4));
  }
  if (value instanceof Uint8Array) return mix(sum, checksum(value));
  if (typeof value !== 'object' || value === null) return foldText(sum, String(value));

  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  const parts = isList ? value : Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  let folded = mix(sum, parts.length);
  for (let i = 0; i < parts.length; i++) folded = fold(folded, parts[i]);
  return folded;
}

function foldText(sum, text) {
  let folded = mix(sum, text.length);
  for (let i = 0; i < text.length; i++) folded = mix(folded, text.charCodeAt(i));
  return folded;
}

/** Each step can be undone, so a change to any one word always changes the sum. */
function mix(sum, word) {
  const product = Math.imul((sum ^ word) + 1, 0x9e3779b1);
  return (product ^ (product >>> 15)) >>> 0;
}

// The global tile ids of a layer, from any of Tiled's encodings.
import { show } from '@hillock/core/internal';
import { Inflate } from 'pako';
import type { Patch } from '../../tiles/merge';
import { type Budget, spend } from './budget';
import { childrenOf, type Element, refusal, textOf, wholeOf } from './element';

const BYTES_IN_TILE = 4;
const MAX_GID = 0xffffffff;
const FARTHEST = 1e9;

export function readPatches(layer: Element, isInfinite: boolean, budget: Budget): Patch[] {
  const { chunks, data } = layer.fields;
  // An empty layer of an infinite map has neither chunks nor tiles.
  const isBlank = isInfinite && String(data ?? '').trim() === '';
  const parts = chunks || isBlank ? childrenOf(layer, 'chunks') : [layer];
  const areas = parts.map((part) => {
    const [columns, rows] = [wholeOf(part, 'width'), wholeOf(part, 'height')];
    spend(budget, 'tiles', columns * rows, layer);
    const [column, row] = ['x', 'y'].map((key) => wholeOf(part, key, 0, -FARTHEST));
    return { column, row, columns: rows > 0 ? columns : 0, rows };
  });
  return areas.map((area, i) => ({
    ...area,
    tiles: decode(layer, parts[i].fields.data, area.columns * area.rows),
  }));
}

function decode(layer: Element, data: unknown, count: number): ArrayLike<number> {
  const tiles = Array.isArray(data) ? data : decodeText(layer, data, count);
  if (tiles.length !== count) {
    throw refusal(layer, 'inconsistent', `has ${tiles.length} tiles where its size needs ${count}`);
  }
  for (let i = 0; i < count; i++) {
    const gid = tiles[i];
    // Some tools write a flipped tile as a negative number.
    if (!(Number.isInteger(gid) && gid >= -0x80000000 && gid <= MAX_GID)) {
      throw refusal(layer, 'invalid-value', `has ${show(gid)} as its tile number ${i + 1}`);
    }
  }
  return tiles;
}

function decodeText(layer: Element, text: unknown, count: number): ArrayLike<number> {
  if (typeof text !== 'string') throw refusal(layer, 'invalid-value', 'has no "data"');
  const encoding = textOf(layer, 'encoding');
  if (encoding === 'csv') {
    const cells = text
      .trim()
      .replace(/,$/, '')
      .split(',', count + 1);
    return cells.map((cell) => (cell.trim() === '' ? Number.NaN : Number(cell)));
  }
  if (encoding !== 'base64') throw refuseFormat(layer, `has the encoding ${show(encoding)}`);

  const compression = textOf(layer, 'compression');
  if (!['', 'zlib', 'gzip'].includes(compression)) {
    throw refuseFormat(layer, `is compressed with ${show(compression)}`);
  }
  const packed = fromBase64(layer, text);
  const bytes = compression ? inflate(layer, packed, count * BYTES_IN_TILE) : packed;
  if (bytes.length % BYTES_IN_TILE !== 0)
    throw refusal(layer, 'truncated', 'ends in the middle of a tile');
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return new Uint32Array(bytes.length / BYTES_IN_TILE).map((_, i) =>
    view.getUint32(i * BYTES_IN_TILE, true),
  );
}

function fromBase64(layer: Element, text: string): Uint8Array {
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    throw refusal(layer, 'invalid-value', 'has data that is not base64');
  }
  return new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
}

/** Stops at `length` bytes, however far the data would inflate. */
function inflate(layer: Element, packed: Uint8Array, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  let filled = 0;
  const inflater = new Inflate({ chunkSize: Math.min(length + 64, 0x10000) });
  inflater.onData = (chunk: Uint8Array) => {
    if (filled + chunk.length > length) {
      const tiles = length / BYTES_IN_TILE;
      throw refusal(layer, 'too-large', `inflates to more than its ${tiles} tiles`);
    }
    bytes.set(chunk, filled);
    filled += chunk.length;
  };
  inflater.push(packed, true);
  if (inflater.err || !inflater.ended) {
    const reason = inflater.msg || 'it ends too soon';
    throw refusal(layer, 'invalid-value', `has damaged data: ${reason}`);
  }
  return bytes.subarray(0, filled);
}

function refuseFormat(layer: Element, problem: string): Error {
  const advice = 'In Map Properties, set Tile Layer Format to CSV, or to Base64 with zlib or gzip';
  return refusal(layer, 'unsupported', `${problem}, which cannot be read. ${advice}`);
}

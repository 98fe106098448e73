import { createFormatError } from '@hillock/core';
import { reject } from '@hillock/core/internal';
import { Local } from '../compose';
import { attach, claimNode, createScene, reserveNodes, type Scene } from '../nodes/scene';
import {
  COUNT_OFFSET,
  HEADER_BYTES,
  MAGIC,
  MAX_FILE_BYTES,
  MAX_FILE_NODES,
  MAX_NAME_BYTES,
  NAME_LENGTH_OFFSET,
  NO_PARENT,
  NODE_HEAD_BYTES,
  TRANSFORM_BYTES,
  VERSION,
  VERSION_OFFSET,
} from './layout';
import { checkTransform } from './transform';

/** Reads a GSC1 file, in time linear in its size. Bad bytes throw a `FormatError`. */
export function decodeScene(bytes: ArrayBufferView | ArrayBuffer): Scene {
  const view = viewOf(bytes);
  const count = readHeader(view);
  // Nothing is allocated until the nodes are known to be there.
  checkLengths(view, count);

  const scene = createScene();
  reserveNodes('decodeScene', scene, count);
  const table = scene.internal;
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  const offsets = new Int32Array(count + 1);
  // In a new scene, node i takes slot i + 1.
  for (let index = 0, at = HEADER_BYTES; index < count; index++) {
    const parent = view.getUint32(at, true);
    if (parent >= count && parent !== NO_PARENT) {
      fail('invalid-parent', `node ${index} has parent ${parent}, of ${count} nodes`, at);
    }
    const nameBytes = view.getUint16(at + NAME_LENGTH_OFFSET, true);
    const slot = claimNode(scene, readName(view, at + NODE_HEAD_BYTES, nameBytes, decoder));
    attach(table, slot, parent === NO_PARENT ? 0 : parent + 1);
    offsets[slot] = at;
    at += NODE_HEAD_BYTES + nameBytes;
    checkTransform(view, at, index, fail);
    for (let i = 0; i < Local.Size; i++)
      table.locals[slot * Local.Size + i] = view.getFloat32(at + i * 4, true);
    at += TRANSFORM_BYTES;
  }
  checkNoCycle(table.parents, offsets);
  return scene;
}

function viewOf(bytes: ArrayBufferView | ArrayBuffer): DataView {
  if (ArrayBuffer.isView(bytes)) {
    return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }
  if (typeof bytes?.byteLength !== 'number') {
    reject('decodeScene', 'bytes', 'a Uint8Array or an ArrayBuffer', bytes, 'bytes');
  }
  return new DataView(bytes);
}

function readHeader(view: DataView): number {
  if (view.byteLength > MAX_FILE_BYTES)
    fail('too-large', 'the file is over 16 MiB', MAX_FILE_BYTES);
  need(view, VERSION_OFFSET);
  if (view.getUint32(0) !== MAGIC) fail('bad-magic', 'this is not a GSC1 file', 0);
  need(view, COUNT_OFFSET);
  const version = view.getUint16(VERSION_OFFSET, true);
  if (version !== VERSION)
    fail('unsupported-version', `version ${version} is unknown`, VERSION_OFFSET);
  need(view, HEADER_BYTES);
  const count = view.getUint32(COUNT_OFFSET, true);
  if (count > MAX_FILE_NODES)
    fail('too-large', `${count} nodes are more than ${MAX_FILE_NODES}`, COUNT_OFFSET);
  return count;
}

function checkLengths(view: DataView, count: number): void {
  let at = HEADER_BYTES;
  for (let index = 0; index < count; index++) {
    need(view, at + NODE_HEAD_BYTES);
    const nameBytes = view.getUint16(at + NAME_LENGTH_OFFSET, true);
    if (nameBytes > MAX_NAME_BYTES) {
      fail(
        'too-large',
        `the name of node ${index} is over ${MAX_NAME_BYTES} bytes`,
        at + NAME_LENGTH_OFFSET,
      );
    }
    at += NODE_HEAD_BYTES + nameBytes + TRANSFORM_BYTES;
  }
  need(view, at);
  if (at < view.byteLength) fail('trailing-data', 'bytes follow the last node', at);
}

function readName(view: DataView, offset: number, length: number, decoder: TextDecoder): string {
  if (length === 0) return '';
  // A copy, because browsers do not decode text from shared memory.
  const bytes = new Uint8Array(view.buffer, view.byteOffset + offset, length).slice();
  try {
    return decoder.decode(bytes);
  } catch {
    return fail('invalid-utf8', 'a name is not UTF-8', offset);
  }
}

/** Each climb stops at the first node that any climb has seen, so each node is passed once. */
function checkNoCycle(parents: Int32Array, offsets: Int32Array): void {
  const seenFrom = new Int32Array(offsets.length);
  for (let start = 1; start < offsets.length; start++) {
    let slot = start;
    for (; slot !== 0 && seenFrom[slot] === 0; slot = parents[slot]) seenFrom[slot] = start;
    if (seenFrom[slot] === start) {
      fail('cycle', `node ${slot - 1} is its own ancestor`, offsets[slot]);
    }
  }
}

function need(view: DataView, end: number): void {
  if (end > view.byteLength) fail('truncated', 'the file ends too soon', view.byteLength);
}

function fail(code: string, problem: string, offset: number): never {
  throw createFormatError(code, `decodeScene: ${problem} (at byte ${offset})`, { offset });
}

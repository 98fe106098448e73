// GSC1 is described in docs/gsc1.md. Other programs read and write it, so its layout may not change.
import { createFormatError } from '@hillock/core';
import { reject } from '@hillock/core/internal';
import { Local } from './compose';
import {
  attach,
  claimNode,
  createScene,
  reserveNodes,
  type Scene,
  slotsByBirth,
} from './nodes/scene';
import { ZERO_QUATERNION } from './nodes/transform';

/** `GSC1`, read as a big-endian word. */
const MAGIC = 0x47534331;
const VERSION = 1;
const VERSION_OFFSET = 4;
const COUNT_OFFSET = 6;
const HEADER_BYTES = 10;

/** A node starts with its parent, and then the length of its name. */
const NAME_LENGTH_OFFSET = 4;
/** A node's bytes before and after its name. */
const NODE_HEAD_BYTES = 6;
const TRANSFORM_BYTES = 40;
const NO_PARENT = 0xffffffff;

const MAX_FILE_BYTES = 0x1000000;
const MAX_FILE_NODES = 100_000;
const MAX_NAME_BYTES = 4096;

const ENCODE = 'encodeScene';
const DECODE = 'decodeScene';

/** The scene as a GSC1 file. What `decodeScene` would refuse throws the same `FormatError` here. */
export function encodeScene(scene: Scene): Uint8Array<ArrayBuffer> {
  const table = scene.internal;
  checkCount(ENCODE, scene.nodeCount);
  const slots = slotsByBirth(table);
  const names = slots.map((slot) => table.names[slot]);
  const encoder = new TextEncoder();
  const bytes = new Uint8Array(measureFile(names, encoder));
  const indexOfSlot = new Uint32Array(table.slots.end).fill(NO_PARENT);
  for (const [index, slot] of slots.entries()) indexOfSlot[slot] = index;

  const view = new DataView(bytes.buffer);
  view.setUint32(0, MAGIC);
  view.setUint16(VERSION_OFFSET, VERSION, true);
  view.setUint32(COUNT_OFFSET, slots.length, true);
  for (let index = 0, at = HEADER_BYTES; index < slots.length; index++) {
    const slot = slots[index];
    const name = names[index];
    const nameBytes = name
      ? encoder.encodeInto(name, bytes.subarray(at + NODE_HEAD_BYTES)).written
      : 0;
    view.setUint32(at, indexOfSlot[table.parents[slot]], true);
    view.setUint16(at + NAME_LENGTH_OFFSET, nameBytes, true);
    at += NODE_HEAD_BYTES + nameBytes;
    for (let i = 0; i < Local.Size; i++)
      view.setFloat32(at + i * 4, table.locals[slot * Local.Size + i], true);
    checkTransform(ENCODE, view, at, index);
    at += TRANSFORM_BYTES;
  }
  return bytes;
}

/** Reads a GSC1 file, in time linear in its size. Bad bytes throw a `FormatError`. */
export function decodeScene(bytes: ArrayBufferView | ArrayBuffer): Scene {
  const view = viewOf(bytes);
  const count = readHeader(view);
  // Nothing is allocated until the nodes are known to be there.
  checkLengths(view, count);

  const scene = createScene();
  reserveNodes(DECODE, scene, count);
  const table = scene.internal;
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  const offsets = new Int32Array(count + 1);
  // In a new scene, node i takes slot i + 1.
  for (let index = 0, at = HEADER_BYTES; index < count; index++) {
    const parent = view.getUint32(at, true);
    if (parent >= count && parent !== NO_PARENT) {
      fail(DECODE, 'invalid-parent', `node ${index} has parent ${parent}, of ${count} nodes`, at);
    }
    const nameBytes = view.getUint16(at + NAME_LENGTH_OFFSET, true);
    const slot = claimNode(scene, readName(view, at + NODE_HEAD_BYTES, nameBytes, decoder));
    attach(table, slot, parent === NO_PARENT ? 0 : parent + 1);
    offsets[slot] = at;
    at += NODE_HEAD_BYTES + nameBytes;
    checkTransform(DECODE, view, at, index);
    for (let i = 0; i < Local.Size; i++)
      table.locals[slot * Local.Size + i] = view.getFloat32(at + i * 4, true);
    at += TRANSFORM_BYTES;
  }
  checkNoCycle(table.parents, offsets);
  return scene;
}

function measureFile(names: string[], encoder: TextEncoder): number {
  const longestName = new Uint8Array(MAX_NAME_BYTES);
  let size = HEADER_BYTES;
  for (const [index, name] of names.entries()) {
    const { read = 0, written = 0 } = name ? encoder.encodeInto(name, longestName) : {};
    if (read < name.length) refuseLongName(ENCODE, index, size);
    // The encoder would replace one in silence.
    if (/\p{Surrogate}/u.test(name)) {
      const problem = `the name of node ${index} has half of a surrogate pair`;
      fail(ENCODE, 'invalid-utf8', problem, size + NODE_HEAD_BYTES);
    }
    size += NODE_HEAD_BYTES + written + TRANSFORM_BYTES;
    checkSize(ENCODE, size);
  }
  return size;
}

function viewOf(bytes: ArrayBufferView | ArrayBuffer): DataView {
  if (ArrayBuffer.isView(bytes))
    return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (typeof bytes?.byteLength === 'number') return new DataView(bytes);
  return reject(DECODE, 'bytes', 'a Uint8Array or an ArrayBuffer', bytes, 'bytes');
}

function readHeader(view: DataView): number {
  checkSize(DECODE, view.byteLength);
  need(view, VERSION_OFFSET);
  if (view.getUint32(0) !== MAGIC) fail(DECODE, 'bad-magic', 'this is not a GSC1 file', 0);
  need(view, COUNT_OFFSET);
  const version = view.getUint16(VERSION_OFFSET, true);
  if (version !== VERSION)
    fail(DECODE, 'unsupported-version', `version ${version} is unknown`, VERSION_OFFSET);
  need(view, HEADER_BYTES);
  return checkCount(DECODE, view.getUint32(COUNT_OFFSET, true));
}

function checkLengths(view: DataView, count: number): void {
  let at = HEADER_BYTES;
  for (let index = 0; index < count; index++) {
    need(view, at + NODE_HEAD_BYTES);
    const nameBytes = view.getUint16(at + NAME_LENGTH_OFFSET, true);
    if (nameBytes > MAX_NAME_BYTES) refuseLongName(DECODE, index, at);
    at += NODE_HEAD_BYTES + nameBytes + TRANSFORM_BYTES;
  }
  need(view, at);
  if (at < view.byteLength) fail(DECODE, 'trailing-data', 'bytes follow the last node', at);
}

function readName(view: DataView, offset: number, length: number, decoder: TextDecoder): string {
  if (length === 0) return '';
  // A copy, because browsers do not decode text from shared memory.
  const bytes = new Uint8Array(view.buffer, view.byteOffset + offset, length).slice();
  try {
    return decoder.decode(bytes);
  } catch {
    return fail(DECODE, 'invalid-utf8', 'a name is not UTF-8', offset);
  }
}

/** Each climb stops at the first node that any climb has seen, so each node is passed once. */
function checkNoCycle(parents: Int32Array, offsets: Int32Array): void {
  const seenFrom = new Int32Array(offsets.length);
  for (let start = 1; start < offsets.length; start++) {
    let slot = start;
    for (; slot !== 0 && seenFrom[slot] === 0; slot = parents[slot]) seenFrom[slot] = start;
    if (seenFrom[slot] === start)
      fail(DECODE, 'cycle', `node ${slot - 1} is its own ancestor`, offsets[slot]);
  }
}

/** Checks a node's ten floats. The encoder checks what it wrote by the same rules as the decoder. */
function checkTransform(fn: string, view: DataView, at: number, index: number): void {
  let rotationSquared = 0;
  for (let i = 0; i < Local.Size; i++) {
    const value = view.getFloat32(at + i * 4, true);
    if (!Number.isFinite(value))
      fail(fn, 'non-finite', `node ${index} has a number that is no finite f32`, at + i * 4);
    if (i >= Local.Rotation && i < Local.Scale) rotationSquared += value * value;
  }
  if (rotationSquared > ZERO_QUATERNION) return;
  fail(fn, 'zero-quaternion', `node ${index} has a rotation of no length`, at + Local.Rotation * 4);
}

function checkCount(fn: string, count: number): number {
  if (count <= MAX_FILE_NODES) return count;
  return fail(fn, 'too-large', `${count} nodes are more than ${MAX_FILE_NODES}`, COUNT_OFFSET);
}

function checkSize(fn: string, size: number): void {
  if (size > MAX_FILE_BYTES) fail(fn, 'too-large', 'the file is over 16 MiB', MAX_FILE_BYTES);
}

function refuseLongName(fn: string, index: number, nodeOffset: number): never {
  const problem = `the name of node ${index} is over ${MAX_NAME_BYTES} bytes`;
  return fail(fn, 'too-large', problem, nodeOffset + NAME_LENGTH_OFFSET);
}

function need(view: DataView, end: number): void {
  if (end > view.byteLength) fail(DECODE, 'truncated', 'the file ends too soon', view.byteLength);
}

function fail(fn: string, code: string, problem: string, offset: number): never {
  throw createFormatError(code, `${fn}: ${problem} (at byte ${offset})`, { offset });
}

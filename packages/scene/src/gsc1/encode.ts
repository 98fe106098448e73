import { createFormatError } from '@hillock/core';
import { LOCAL_SIZE } from '../compose';
import { type Scene, slotsByBirth } from '../nodes/scene';
import {
  HEADER_BYTES,
  MAGIC,
  MAX_FILE_BYTES,
  MAX_FILE_NODES,
  MAX_NAME_BYTES,
  NO_PARENT,
  NODE_HEAD_BYTES,
  TRANSFORM_BYTES,
  VERSION,
} from './layout';
import { readTransform } from './transform';

/** The scene as a GSC1 file. What `decodeScene` would refuse throws the same `FormatError` here. */
export function encodeScene(scene: Scene): Uint8Array<ArrayBuffer> {
  const table = scene.internal;
  if (scene.nodeCount > MAX_FILE_NODES) {
    fail('too-large', `${scene.nodeCount} nodes are more than ${MAX_FILE_NODES}`, 6);
  }
  const slots = slotsByBirth(table);
  const indexOfSlot = table.scratch;
  let size = HEADER_BYTES;
  for (let index = 0; index < slots.length; index++) {
    indexOfSlot[slots[index]] = index;
    size += NODE_HEAD_BYTES + measureName(table.names[slots[index]], index, size) + TRANSFORM_BYTES;
    if (size > MAX_FILE_BYTES) fail('too-large', 'the file would be over 16 MiB', MAX_FILE_BYTES);
  }

  const bytes = new Uint8Array(size);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, MAGIC);
  view.setUint16(4, VERSION, true);
  view.setUint32(6, slots.length, true);
  const encoder = new TextEncoder();
  const rounded = new Float64Array(LOCAL_SIZE);
  let at = HEADER_BYTES;
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index];
    const parent = table.parents[slot];
    const name = table.names[slot];
    const nameBytes = name
      ? encoder.encodeInto(name, bytes.subarray(at + NODE_HEAD_BYTES)).written
      : 0;
    view.setUint32(at, parent === 0 ? NO_PARENT : indexOfSlot[parent], true);
    view.setUint16(at + 4, nameBytes, true);
    at += NODE_HEAD_BYTES + nameBytes;
    for (let i = 0; i < LOCAL_SIZE; i++)
      view.setFloat32(at + i * 4, table.locals[slot * LOCAL_SIZE + i], true);
    readTransform(view, at, index, rounded, 0, fail);
    at += TRANSFORM_BYTES;
  }
  return bytes;
}

/** A name's length in UTF-8. `TextEncoder` would silently replace half of a surrogate pair. */
function measureName(name: string, index: number, nodeOffset: number): number {
  let length = 0;
  for (let i = 0; i < name.length; i++) {
    const point = name.codePointAt(i) as number;
    if (point >= 0xd800 && point < 0xe000) {
      const problem = `the name of node ${index} has half of a surrogate pair`;
      fail('invalid-utf8', problem, nodeOffset + NODE_HEAD_BYTES);
    }
    if (point > 0xffff) i++;
    length += point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
    if (length > MAX_NAME_BYTES) {
      fail(
        'too-large',
        `the name of node ${index} is over ${MAX_NAME_BYTES} bytes`,
        nodeOffset + 4,
      );
    }
  }
  return length;
}

function fail(code: string, problem: string, offset: number): never {
  throw createFormatError(code, `encodeScene: ${problem}`, { offset });
}

import { createFormatError } from '@hillock/core';
import { Local } from '../compose';
import { type Scene, slotsByBirth } from '../nodes/scene';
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

/** The scene as a GSC1 file. What `decodeScene` would refuse throws the same `FormatError` here. */
export function encodeScene(scene: Scene): Uint8Array<ArrayBuffer> {
  const table = scene.internal;
  if (scene.nodeCount > MAX_FILE_NODES) {
    fail('too-large', `${scene.nodeCount} nodes are more than ${MAX_FILE_NODES}`, COUNT_OFFSET);
  }
  const slots = slotsByBirth(table);
  const names = slots.map((slot) => table.names[slot]);
  const encoder = new TextEncoder();
  const size = measureFile(names, encoder);
  const indexOfSlot = new Int32Array(table.slots.end);
  for (const [index, slot] of slots.entries()) indexOfSlot[slot] = index;

  const bytes = new Uint8Array(size);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, MAGIC);
  view.setUint16(VERSION_OFFSET, VERSION, true);
  view.setUint32(COUNT_OFFSET, slots.length, true);
  let at = HEADER_BYTES;
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index];
    const parent = table.parents[slot];
    const name = names[index];
    const nameBytes = name
      ? encoder.encodeInto(name, bytes.subarray(at + NODE_HEAD_BYTES)).written
      : 0;
    view.setUint32(at, parent === 0 ? NO_PARENT : indexOfSlot[parent], true);
    view.setUint16(at + NAME_LENGTH_OFFSET, nameBytes, true);
    at += NODE_HEAD_BYTES + nameBytes;
    for (let i = 0; i < Local.Size; i++)
      view.setFloat32(at + i * 4, table.locals[slot * Local.Size + i], true);
    checkTransform(view, at, index, fail);
    at += TRANSFORM_BYTES;
  }
  return bytes;
}

function measureFile(names: string[], encoder: TextEncoder): number {
  const longestName = new Uint8Array(MAX_NAME_BYTES);
  let size = HEADER_BYTES;
  for (const [index, name] of names.entries()) {
    const { read, written } = name
      ? encoder.encodeInto(name, longestName)
      : { read: 0, written: 0 };
    if (read < name.length) {
      fail(
        'too-large',
        `the name of node ${index} is over ${MAX_NAME_BYTES} bytes`,
        size + NAME_LENGTH_OFFSET,
      );
    }
    // The encoder would replace one in silence.
    if (/\p{Surrogate}/u.test(name)) {
      fail(
        'invalid-utf8',
        `the name of node ${index} has half of a surrogate pair`,
        size + NODE_HEAD_BYTES,
      );
    }
    size += NODE_HEAD_BYTES + written + TRANSFORM_BYTES;
    if (size > MAX_FILE_BYTES) fail('too-large', 'the file would be over 16 MiB', MAX_FILE_BYTES);
  }
  return size;
}

function fail(code: string, problem: string, offset: number): never {
  throw createFormatError(code, `encodeScene: ${problem}`, { offset });
}

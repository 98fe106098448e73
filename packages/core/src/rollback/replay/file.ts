// The bytes of a replay file. docs/formats.md describes the layout.
import { defineFormat } from '../../format/define';
import { checksum } from '../../hash';
import { clamp } from '../../internal/scalars';
import { MAX_PLAYERS } from '../game';
import { decodeColumns, deflate, encodeColumns, inflate, MAX_ORDER, refuseFile } from './columns';

/** What a file holds, unpacked. */
export interface Recording {
  version: string;
  note: string;
  players: number;
  rowBytes: number;
  keyFrames: KeyFrame[];
  /** The inputs of every tick that follows a key frame. */
  rows: Uint8Array;
  /** For each of those ticks, the low `checkBits` bits of the checksum from before its step. */
  checks: Uint8Array;
  checkBits: number;
}

export interface KeyFrame {
  tick: number;
  /** How many ticks lead from it to the next key frame. It is 0 at the end, and before a cut. */
  length: number;
  /** The whole save. */
  save: Uint8Array;
  /** The checksum that its state had, in the game that recorded it. */
  checksum: number;
}

/** The most bytes of inputs, and of key frames, once unpacked. */
const MAX_BYTES = 0x2000_0000;
/** 64 seats of 256 bytes. */
const MAX_COLUMNS = 16_384;
/** Checks get the room that the rest leaves in this many bytes, for ten minutes at 60 Hz. */
const BUDGET_BYTES = 95_000;
const BUDGET_TICKS = 36_000;
const FEWEST_CHECK_BITS = 2;
const SEAL_BYTES = 4;

const fileFormat = /* @__PURE__ */ defineFormat({
  tag: 'RPLY',
  version: 1,
  name: 'Replay',
  fields: {
    version: 'string',
    note: 'string',
    players: { type: 'u8', min: 1, max: MAX_PLAYERS },
    keyFrames: { list: { fields: { tick: 'u32', length: 'u32', size: 'u32', checksum: 'u32' } } },
    saves: { array: 'u8' },
    columns: {
      list: {
        fields: {
          order: { type: 'u8', max: MAX_ORDER },
          runLengths: { array: 'u8' },
          runValues: { array: 'u8' },
        },
      },
      minLength: 1,
      maxLength: MAX_COLUMNS,
    },
    /** The lowest bit of every tick's check, then the next bit, and so on. */
    checkPlanes: { list: { array: 'u8' }, minLength: FEWEST_CHECK_BITS, maxLength: 8 },
    /** The checksum of all the bytes before it. */
    seal: 'u32',
  },
  check({ players, keyFrames, columns, checkPlanes }) {
    const ticks = sum(keyFrames, 'length');
    if (columns.length % players !== 0) return 'the inputs do not fill whole seats';
    if (checkPlanes.some(({ length }) => length !== Math.ceil(ticks / 8))) {
      return 'there is not one check for each tick';
    }
    if (Math.max(ticks * columns.length, sum(keyFrames, 'size')) > MAX_BYTES) {
      return `it would unpack to more than ${MAX_BYTES} bytes`;
    }
    const isInOrder = keyFrames.every(({ tick, length }, i) => {
      const next = keyFrames[i + 1]?.tick;
      return length > 0 ? next === tick + length : next === undefined || next >= tick;
    });
    return !isInOrder && 'the key frames are out of order';
  },
});

export function writeFile(recording: Recording): Uint8Array<ArrayBuffer> {
  const { version, note, players, rowBytes, keyFrames, rows, checks, checkBits } = recording;
  const saves = concat(keyFrames.map(({ save }) => save));
  if (Math.max(rows.length, saves.length) > MAX_BYTES) {
    throw new RangeError(`saveReplay: a file holds up to ${MAX_BYTES} bytes of inputs or of saves`);
  }
  const file = {
    version,
    note,
    players,
    keyFrames: keyFrames.map((frame) => ({ ...frame, size: frame.save.length })),
    saves: deflate(saves),
    columns: encodeColumns(rows, rowBytes),
    checkPlanes: Array.from({ length: checkBits }, (_, bit) => takePlane(checks, bit)),
    seal: 0,
  };
  const budget = BUDGET_BYTES * Math.max(checks.length / BUDGET_TICKS, 1) * Math.ceil(players / 2);
  const excess = fileFormat.save(file).length - budget;
  const planeBytes = Math.max(file.checkPlanes[0].length, 1);
  const planes = checkBits - Math.ceil(excess / planeBytes);
  file.checkPlanes.length = clamp(planes, FEWEST_CHECK_BITS, checkBits);
  file.seal = sealOf(fileFormat.save(file));
  return fileFormat.save(file);
}

export function readFile(bytes: Uint8Array): Recording {
  const { version, note, players, keyFrames, columns, checkPlanes, ...file } =
    fileFormat.load(bytes);
  if (file.seal !== sealOf(bytes)) refuseFile('its checksum is wrong');
  const ticks = sum(keyFrames, 'length');
  const saves = inflate(file.saves, sum(keyFrames, 'size'));
  if (saves.length !== sum(keyFrames, 'size')) refuseFile('some key frames are missing');

  const checks = new Uint8Array(ticks);
  for (const [bit, plane] of checkPlanes.entries()) {
    for (let i = 0; i < ticks; i++) checks[i] |= ((plane[i >> 3] >> (i & 7)) & 1) << bit;
  }
  let end = 0;
  return {
    version,
    note,
    players,
    rowBytes: columns.length,
    keyFrames: keyFrames.map(({ size, ...frame }) => {
      end += size;
      return { ...frame, save: saves.slice(end - size, end) };
    }),
    rows: decodeColumns(columns, ticks),
    checks,
    checkBits: checkPlanes.length,
  };
}

export function concat(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(sum(parts, 'length'));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

function takePlane(checks: Uint8Array, bit: number): Uint8Array<ArrayBuffer> {
  const plane = new Uint8Array(Math.ceil(checks.length / 8));
  for (let i = 0; i < checks.length; i++) plane[i >> 3] |= ((checks[i] >> bit) & 1) << (i & 7);
  return plane;
}

function sealOf(file: Uint8Array): number {
  return checksum(file.subarray(0, -SEAL_BYTES));
}

function sum<Key extends string>(items: readonly Record<Key, number>[], key: Key): number {
  return items.reduce((total, item) => total + item[key], 0);
}

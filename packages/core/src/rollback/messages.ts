// The two messages. Each repeats what its receiver has not acknowledged, so any one that arrives
// makes up for those lost before it.
import { defineFormat } from '../format/define';
import type { LoadedFields } from '../format/fields';
import { createFormatError } from '../format-error';
import { checksum } from '../hash';
import type { Setup } from './game';

/** The most ticks in one message, and how far ahead an authority takes inputs. */
export const MESSAGE_TICKS = 256;

/** Checksums up to this far apart still lead to the very tick of a desync. */
export const MAX_TRAIL = 60;

const CLIENT_FIELDS = {
  fingerprint: 'u32',
  /**
   * `ticks`: it saw a gap, and wants all that follows `confirmedTick` again.
   * `repair`: its state at `confirmedTick` is wrong, and it wants the right one.
   */
  wants: { oneOf: ['nothing', 'ticks', 'save', 'repair'] },
  confirmedTick: 'u32',
  /** How many ticks it has moved its clock, in all. */
  clockShift: { type: 'f64', min: -1e12, max: 1e12 },
  /** The tick after its last input. */
  endTick: 'u32',
  inputs: { array: 'u8', maxLength: 65536 },
  /** With `repair`, the checksums of its last ticks, up to and with `confirmedTick`. */
  trail: { nullable: { array: 'u16', maxLength: MAX_TRAIL } },
} as const;

const AUTHORITY_FIELDS = {
  fingerprint: 'u32',
  firstTick: 'u32',
  /** The state at `firstTick`. `isForced` when the inputs that lead to it are forgotten. */
  save: { nullable: { fields: { bytes: { array: 'u8' }, isForced: 'bool' } } },
  /** With a repair, the first state that was not as in the client's trail, as `saveTick` gives it. */
  evidence: { nullable: { fields: { tick: 'u32', bytes: { array: 'u8' } } } },
  rows: { array: 'u8' },
  /** One for each of the ticks that the rows lead to which is a multiple of `checksumEvery`. */
  checksums: { array: 'u16', maxLength: MESSAGE_TICKS },
  checksumEvery: { type: 'u32', min: 1 },
  /** The tick after the last input that it has from this client. */
  inputsUntil: 'u32',
  /** How many ticks early the client's inputs would arrive with a `clockShift` of 0. */
  lead: { nullable: { type: 'f64', min: -2e12, max: 2e12 } },
} as const;

export type ClientMessage = LoadedFields<typeof CLIENT_FIELDS>;
export type AuthorityMessage = LoadedFields<typeof AUTHORITY_FIELDS>;

export type Evidence = NonNullable<AuthorityMessage['evidence']>;

export const clientMessage = /* @__PURE__ */ defineFormat({
  tag: 'RBIN',
  version: 2,
  name: 'Message',
  fields: CLIENT_FIELDS,
});

export const authorityMessage = /* @__PURE__ */ defineFormat({
  tag: 'RBTK',
  version: 2,
  name: 'Message',
  fields: AUTHORITY_FIELDS,
});

/** Half a checksum is enough: a difference that one tick misses, the next finds. */
export function shortChecksum(save: Uint8Array): number {
  return checksum(save) & 0xffff;
}

export function checkFingerprint(fn: string, setup: Setup, fingerprint: number): void {
  if (fingerprint !== setup.fingerprint) {
    refuseMessage(fn, 'version-mismatch', 'the sender has another version, or other seats');
  }
}

export function refuseMessage(fn: string, code: string, why: string): never {
  throw createFormatError(code, `${fn}: ${why}`, { offset: 0 });
}

/** Each row as a bit for every seat that differs from the row before, then those seats' inputs. */
export function encodeRows(setup: Setup, rows: readonly Uint8Array[]): number[] {
  const bytes: number[] = [];
  let before = setup.idleRow;
  for (const row of rows) {
    const mask = bytes.length;
    for (let seat = 0; seat < setup.players; seat += 8) bytes.push(0);
    for (let seat = 0; seat < setup.players; seat++) {
      const start = seat * setup.inputBytes;
      const end = start + setup.inputBytes;
      let same = start;
      while (same < end && row[same] === before[same]) same++;
      if (same === end) continue;
      bytes[mask + (seat >> 3)] |= 1 << (seat & 7);
      for (let at = start; at < end; at++) bytes.push(row[at]);
    }
    before = row;
  }
  return bytes;
}

export function decodeRows(fn: string, setup: Setup, bytes: Uint8Array): Uint8Array[] {
  const { players, inputBytes } = setup;
  const rows: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; ) {
    if (rows.length === MESSAGE_TICKS) {
      refuseMessage(fn, 'too-large', `more than ${MESSAGE_TICKS} ticks`);
    }
    const row = (rows.at(-1) ?? setup.idleRow).slice();
    const mask = at;
    at += Math.ceil(players / 8);
    for (let seat = 0; seat < players; seat++) {
      if (!(bytes[mask + (seat >> 3)] & (1 << (seat & 7)))) continue;
      row.set(bytes.subarray(at, at + inputBytes), seat * inputBytes);
      at += inputBytes;
    }
    if (at > bytes.length) refuseMessage(fn, 'truncated', 'the last tick is cut short');
    rows.push(row);
  }
  return rows;
}

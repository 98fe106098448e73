// A row is one tick's packed inputs, seat after seat.
import { reject } from '../internal/checks';
import type { Setup } from './game';

/** Packs one input, and insists on the size that all inputs share. */
export function pack(fn: string, setup: Setup, input: unknown): Uint8Array {
  const bytes = setup.game.packInput(input);
  if (bytes?.length !== setup.inputBytes) {
    reject(fn, 'the packed size of an input', `${setup.inputBytes}`, bytes?.length);
  }
  return bytes;
}

export function unpackRow<Input>(setup: Setup<unknown, Input>, row: Uint8Array): Input[] {
  const inputs: Input[] = [];
  for (let seat = 0; seat < setup.players; seat++) {
    inputs.push(setup.game.unpackInput(seatOf(setup, row, seat)));
  }
  return inputs;
}

/** One seat's part of a row. */
export function seatOf(setup: Setup, row: Uint8Array, seat: number): Uint8Array {
  return row.subarray(seat * setup.inputBytes, (seat + 1) * setup.inputBytes);
}

/** The guess at the packed input that follows `last`. */
export function predictNext(setup: Setup, last: Uint8Array): Uint8Array {
  const { game } = setup;
  if (!game.predictInput) return last;
  return pack('predictInput', setup, game.predictInput(game.unpackInput(last)));
}

/** The index of the first byte that differs, or −1. */
export function firstDifference(a: Uint8Array, b: Uint8Array): number {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return Math.min(i, b.length);
  return a.length === b.length ? -1 : a.length;
}

export function areEqual(a: Uint8Array, b: Uint8Array): boolean {
  return firstDifference(a, b) < 0;
}

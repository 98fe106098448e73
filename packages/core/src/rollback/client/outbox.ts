// A client's own inputs, from when they are read until they are final.
import type { Setup } from '../game';
import { areEqual, predictNext } from '../rows';

export interface Outbox {
  /** Packed, by the tick on which each is played. */
  inputs: Map<number, Uint8Array>;
  /** The authority has all of them before this tick. */
  acknowledgedUntil: number;
  delay: number;
  wantedDelay: number;
  /** Ticks for which the delay has been longer than is wanted. */
  waited: number;
}

/** How long to wait for an input that changes nothing. A stick may never be that still. */
const MAX_WAIT_TICKS = 30;

export function createOutbox(delay: number): Outbox {
  return { inputs: new Map(), acknowledgedUntil: 0, delay, wantedDelay: delay, waited: 0 };
}

/** Schedules the input read at `tick`, and returns the delay now in force. */
export function queueInput(outbox: Outbox, setup: Setup, tick: number, input: Uint8Array): number {
  const { inputs, wantedDelay } = outbox;
  const last = inputs.get(tick + outbox.delay - 1);
  outbox.waited = outbox.delay > wantedDelay ? outbox.waited + 1 : 0;

  // What has been sent cannot be taken back, so a shorter delay must leave out an input.
  if (outbox.delay > wantedDelay && areEqual(input, predictNext(setup, input))) {
    const changesNothing = !last || areEqual(input, predictNext(setup, last));
    if (changesNothing || outbox.waited > MAX_WAIT_TICKS) return --outbox.delay;
  }
  inputs.set(tick + outbox.delay, input);
  // A longer one leaves a gap, in which what is held goes on.
  while (outbox.delay < wantedDelay) inputs.set(tick + ++outbox.delay, predictNext(setup, input));
  return outbox.delay;
}

/** The unbroken run of inputs up to `endTick` that the authority has not acknowledged. */
export function unsentInputs(
  { inputs, acknowledgedUntil }: Outbox,
  inputBytes: number,
  endTick: number,
): Uint8Array<ArrayBuffer> {
  let firstTick = endTick;
  while (firstTick > acknowledgedUntil && inputs.has(firstTick - 1)) firstTick--;
  const packed = new Uint8Array((endTick - firstTick) * inputBytes);
  for (let tick = firstTick; tick < endTick; tick++) {
    packed.set(inputs.get(tick) as Uint8Array, (tick - firstTick) * inputBytes);
  }
  return packed;
}

import type { Vec2 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { type ActionKinds, isViewAngle, type OwnAction } from '../bindings/actions';
import type { Seats } from '../seats/seats';
import { forgetDrags, readLook } from './look';
import {
  advanceReader,
  fitToSeats,
  isDown,
  openReading,
  type Reading,
  readStick,
  wasPressed,
} from './reading';

/** What one player does in one tick, in the game's own actions. `defineInput` packs it as it is. */
export type ActionValues<Actions extends ActionKinds = ActionKinds> = {
  -readonly [Name in keyof Actions]: ValueOfKind[Actions[Name]];
};

interface ValueOfKind {
  /** −1 to 1. */
  axis: number;
  /** Right and up are positive. */
  axis2: Vec2;
  /** Radians, from −π to π. */
  angle: number;
  /** Pressed since the last read. */
  press: boolean;
  /** Held, or tapped since the last read. */
  hold: boolean;
}

/**
 * Each seat's own actions, up to the highest seat taken. An empty seat is idle. Call it once a
 * tick: it uses up taps. The objects already in `out` are reused, and so are their pairs.
 */
export function readActions<Actions extends ActionKinds>(
  seats: Seats<Actions>,
  dt: number,
  out: NoInfer<ActionValues<Actions>>[] = [],
): ActionValues<Actions>[] {
  const all = out as ActionValues[];
  fitToSeats('readActions', seats, dt, all, () => ({}));
  const lastRead = advanceReader(seats, 'actions', dt);
  const { ownActions, states } = seats.internal;
  for (const [seat, values] of all.entries()) {
    const reading = openReading(seats, seat, lastRead);
    const { angles } = states[seat];
    for (const [i, action] of ownActions.entries()) {
      const { name, kind } = action;
      if (kind === 'angle') values[name] = angles[i] = turn(reading, seat, action, angles[i], dt);
      else values[name] = readAction(reading, action, values[name]);
    }
  }
  if (seats.actions.yaw === 'angle' || seats.actions.pitch === 'angle') forgetDrags(seats);
  return out;
}

/** Where an angle points now. A stick that is let go leaves it where it was. */
function turn(
  reading: Reading,
  seat: number,
  action: OwnAction,
  angle: number,
  dt: number,
): number {
  const { name, kind, parts } = action;
  if (!isViewAngle(name, kind)) {
    const [x, y] = readStick(reading, parts);
    return x === 0 && y === 0 ? angle : Math.atan2(y, x);
  }
  const [yawDelta, pitchDelta] = readLook(reading, seat, dt);
  if (name === 'pitch') return clamp(angle + pitchDelta, -Math.PI / 2, Math.PI / 2);
  const yaw = angle + yawDelta;
  return yaw - 2 * Math.PI * Math.round(yaw / (2 * Math.PI));
}

/** `before` is what the last read gave. A pair is written into it. */
function readAction(
  reading: Reading,
  { kind, parts, isSquare }: OwnAction,
  before: ActionValues[string] | undefined,
): ActionValues[string] {
  if (kind === 'press') return wasPressed(reading, parts[0]);
  if (kind === 'hold') return wasPressed(reading, parts[0]) || isDown(reading, parts[0]);
  const tilt = readStick(reading, parts);
  if (kind === 'axis') return tilt[0];
  const pair = isSquare ? stretchToSquare(tilt) : tilt;
  if (!Array.isArray(before)) return pair;
  [before[0], before[1]] = pair;
  return before;
}

/** Keeps the direction, and makes the larger component what the length was. */
function stretchToSquare([x, y]: Vec2): Vec2 {
  const larger = Math.max(Math.abs(x), Math.abs(y));
  // Single precision rounds a full diagonal, which is just under 1, up to it.
  const length = Math.fround(Math.hypot(x, y));
  return larger === 0 ? [0, 0] : [(x / larger) * length, (y / larger) * length];
}

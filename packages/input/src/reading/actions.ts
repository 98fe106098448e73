import type { Vec2 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { type ActionKinds, isViewAngle, type OwnAction } from '../bindings/actions';
import { watchAxes } from '../devices/pad-axes';
import { BY_ACTIONS } from '../devices/source';
import type { Seats } from '../seats/seats';
import { forgetDrags, readLook } from './look';
import { beginReading, endReading, isDown, readStick, wasPressed } from './state';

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
  beginReading('readActions', seats, dt, all, createValues);
  watchAxes(seats, dt, BY_ACTIONS);
  const { ownActions, angles } = seats.internal;
  for (let seat = 0; seat < all.length; seat++) {
    const values = all[seat];
    for (let i = 0; i < ownActions.length; i++) {
      const action = ownActions[i];
      if (action.kind === 'angle') angles[seat][i] = turn(seats, seat, action, angles[seat][i], dt);
      values[action.name] =
        action.kind === 'angle'
          ? angles[seat][i]
          : readAction(seats, seat, action, values[action.name]);
    }
  }
  endReading(seats, BY_ACTIONS);
  if (seats.actions.yaw === 'angle' || seats.actions.pitch === 'angle') forgetDrags(seats);
  return out;
}

function createValues(): ActionValues {
  return {};
}

function readAction(
  seats: Seats,
  seat: number,
  { kind, parts, isSquare }: OwnAction,
  before: unknown,
): boolean | number | Vec2 {
  if (kind === 'axis') return readStick(seats, seat, parts, BY_ACTIONS, seats.internal.scratch)[0];
  if (kind === 'axis2') {
    const pair: Vec2 = Array.isArray(before) ? (before as Vec2) : [0, 0];
    readStick(seats, seat, parts, BY_ACTIONS, pair);
    return isSquare ? stretchToSquare(pair) : pair;
  }
  const pressed = wasPressed(seats, seat, parts[0], BY_ACTIONS);
  return pressed || (kind === 'hold' && isDown(seats, seat, parts[0]));
}

/** Keeps the direction, and makes the larger component what the length was. */
function stretchToSquare(tilt: Vec2): Vec2 {
  const larger = Math.max(Math.abs(tilt[0]), Math.abs(tilt[1]));
  if (larger === 0) return tilt;
  // Single precision rounds a full diagonal, which is just under 1, up to it.
  const length = Math.fround(Math.hypot(tilt[0], tilt[1]));
  tilt[0] = (tilt[0] / larger) * length;
  tilt[1] = (tilt[1] / larger) * length;
  return tilt;
}

/** Where an angle points now. A stick that is let go leaves it where it was. */
function turn(seats: Seats, seat: number, action: OwnAction, angle: number, dt: number): number {
  const { name, kind, parts } = action;
  const { scratch } = seats.internal;
  if (!seats.list[seat].taken) return 0;
  if (!isViewAngle(name, kind)) {
    const tilt = readStick(seats, seat, parts, BY_ACTIONS, scratch);
    return tilt[0] === 0 && tilt[1] === 0 ? angle : Math.atan2(tilt[1], tilt[0]);
  }
  const look = readLook(seats, seat, dt, BY_ACTIONS, scratch);
  if (name === 'pitch') return clamp(angle + look[1], -Math.PI / 2, Math.PI / 2);
  const yaw = angle + look[0];
  return yaw - 2 * Math.PI * Math.round(yaw / (2 * Math.PI));
}

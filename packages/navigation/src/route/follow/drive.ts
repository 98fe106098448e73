// From the velocity that is wanted to the input that gives it.
import type { ReadonlyVec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import type { Character } from '../../character/character';
import { lengthOf } from '../../plane';
import { levelDistance } from '../../shapes/outline';
import type { FollowerState } from './follower';

/** What a follower reads of a physics body. */
export interface RouteBody {
  readonly position: ReadonlyVec3;
  readonly velocity: ReadonlyVec3;
  readonly grounded: boolean;
  readonly mode?: string;
  readonly contacts?: readonly { readonly side: string }[];
}

/** The input for `stepCharacter`. */
export interface RouteInput {
  moveX: number;
  moveZ: number;
  jump: boolean;
  jumpHeld: boolean;
  drop: boolean;
  climb: number;
}

/** One call of `steerAlongRoute`. */
export interface Step {
  readonly follower: FollowerState;
  readonly character: Character;
  readonly body: RouteBody;
  readonly dt: number;
  readonly input: RouteInput;
}

/** Whether a step's input is set, or the follower has only moved on: to the next part, or to another status. */
export type Steering = 'steered' | 'moved-on';

/** Drives along the line from `from` to `to` at `speed`, and back onto it if the body is off it. */
export function driveAlong(step: Step, from: ReadonlyVec3, to: ReadonlyVec3, speed: number): void {
  const { character, body, dt } = step;
  const length = levelDistance(from, to);
  const unitX = length > 0 ? (to[0] - from[0]) / length : 0;
  const unitZ = length > 0 ? (to[2] - from[2]) / length : 0;
  const aside = (body.position[2] - from[2]) * unitX - (body.position[0] - from[0]) * unitZ;
  const away = Math.abs(aside);
  // It closes on the line no faster than it can stop there, and that comes before making headway.
  const closing = Math.min(
    Math.sqrt(character.acceleration * away * 0.5),
    away / Math.max(3 * dt, 0.1),
    character.maxSpeed * 0.9,
  );
  const headway = Math.min(
    speed,
    Math.sqrt(character.maxSpeed * character.maxSpeed - closing * closing),
  );
  const back = aside > 0 ? -closing : closing;
  drive(step, unitX * headway - unitZ * back, unitZ * headway + unitX * back);
}

/** Drives straight at a point, at `speed`. */
export function driveAt(step: Step, to: ReadonlyVec3, speed: number): void {
  const { position } = step.body;
  const distance = levelDistance(position, to);
  const scale = distance > 0 ? Math.min(speed, step.character.maxSpeed) / distance : 0;
  drive(step, (to[0] - position[0]) * scale, (to[2] - position[2]) * scale);
}

/** How far the body has come along the line from one point to another, seen from above. */
export function distancePast({ body }: Step, from: ReadonlyVec3, to: ReadonlyVec3): number {
  const { position } = body;
  const length = levelDistance(from, to);
  const along =
    (position[0] - from[0]) * (to[0] - from[0]) + (position[2] - from[2]) * (to[2] - from[2]);
  return length > 0 ? along / length : 0;
}

/** Sets the input that takes the body's level velocity towards `wantX`, `wantZ`. */
function drive({ character, body, dt, input }: Step, wantX: number, wantZ: number): void {
  const { velocity } = body;
  const control = body.grounded ? 1 : character.airControl;
  // The most that one step can add to the speed, and that friction takes from it.
  const gain = Math.max(character.acceleration * control * dt, 1e-9);
  const drag = character.friction * control * dt;
  const wanted = lengthOf(wantX, wantZ);
  const unitX = wanted > 0 ? wantX / wanted : 1;
  const unitZ = wanted > 0 ? wantZ / wanted : 0;
  const shortfall = wanted - (velocity[0] * unitX + velocity[2] * unitZ);
  const drift = velocity[2] * unitX - velocity[0] * unitZ;

  // The stick's tilt sets both the speed and how fast it is gained. Pulling back beats weak friction.
  let forward = Math.min(wanted / Math.max(character.maxSpeed, 1e-9), 1);
  if (shortfall > 0) forward = Math.max(forward, Math.min(shortfall / gain, 1));
  else if (-shortfall > 2 * drag && gain > drag) forward = Math.max(shortfall / gain, -1);
  // Friction takes the first of a drift away by itself.
  const sideways = (clamp(drift, -drag, drag) - drift) / (gain + drag);

  const tilt = Math.max(lengthOf(forward, sideways), 1);
  input.moveX = (unitX * forward - unitZ * sideways) / tilt + 0;
  input.moveZ = (unitZ * forward + unitX * sideways) / tilt + 0;
}

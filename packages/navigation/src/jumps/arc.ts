// How a jump is made. The finder tests this very arc, and the follower flies it, so a link needs to
// hold no more than its two ends. A jump starts from rest. The body speeds up along a straight line,
// to the one speed that brings it down on the far end.
import type { Character } from './character';

export interface Arc {
  /** Metres from the start to the take-off. 0 if the body can gain its speed in the air. */
  readonly runUp: number;
  /** The level speed, once it is gained. */
  readonly speed: number;
  /** Seconds in the air. */
  readonly time: number;
}

/** No jump asks for more than this share of `maxSpeed`, so that some is left to correct it with. */
export const SPEED_SHARE = 0.95;
/** A standing jump must be up to speed within this share of its time in the air. */
const SPEEDING_SHARE = 0.7;
/** A body walks off a ledge at this share of `maxSpeed`. */
const DROP_SHARE = 0.4;

/** The jump that goes `distance` along and ends `rise` higher. Too high a one ends at its apex. */
export function planJump(character: Character, distance: number, rise: number): Arc {
  const { acceleration, airControl, maxSpeed, jumpSpeed } = character;
  const time = timeToLand(character, jumpSpeed, rise);
  const topSpeed = maxSpeed * SPEED_SHARE;

  // From a stand, distance = speed * time - speed² / (2 * thrust).
  const thrust = acceleration * airControl;
  const gainable = thrust * time;
  const spare = gainable * gainable - 2 * thrust * distance;
  const standing = gainable - Math.sqrt(Math.max(spare, 0));
  const canStand = thrust > 0 && standing <= Math.min(topSpeed, gainable * SPEEDING_SHARE);
  if (canStand || distance === 0) return { runUp: 0, speed: standing, time };

  // With a run-up, distance = speed² / (2 * acceleration) + speed * time.
  const gain = acceleration * time;
  const speed = Math.min(Math.sqrt(gain * gain + 2 * acceleration * distance) - gain, topSpeed);
  return { runUp: distance - speed * time, speed, time };
}

/** How far from its start a jump has come, `time` after the take-off. */
export function distanceAlong(character: Character, { runUp, speed }: Arc, time: number): number {
  if (runUp > 0 || speed === 0) return runUp + speed * time;
  const thrust = character.acceleration * character.airControl;
  const speeding = Math.min(time, speed / thrust);
  return (thrust * speeding * speeding) / 2 + speed * (time - speeding);
}

/** How far a body has risen, `time` after it had the upward speed `lift`. */
export function riseAfter(
  { gravity, maxFallSpeed }: Character,
  lift: number,
  time: number,
): number {
  const free = Math.min(time, (lift + maxFallSpeed) / gravity);
  return (lift - (gravity * free) / 2) * free - maxFallSpeed * (time - free);
}

/** Seconds until a body with the upward speed `lift` comes down to `rise` above where it is. */
export function timeToLand(
  { gravity, maxFallSpeed }: Character,
  lift: number,
  rise: number,
): number {
  const fall = Math.max((lift * lift) / (2 * gravity) - rise, 0);
  const free = Math.min(fall, (maxFallSpeed * maxFallSpeed) / (2 * gravity));
  return lift / gravity + Math.sqrt((2 * free) / gravity) + (fall - free) / maxFallSpeed;
}

export function apexOf({ jumpSpeed, gravity }: Character): number {
  return (jumpSpeed * jumpSpeed) / (2 * gravity);
}

export function dropSpeedOf({ maxSpeed }: Character): number {
  return maxSpeed * DROP_SHARE;
}

/** The deceleration that a plan may count on, in m/s². */
export function brakingOf({ acceleration, friction }: Character): number {
  return 0.8 * Math.max(acceleration, friction);
}

/** Whether the character moves, and comes down again. */
export function canFly({ gravity, maxFallSpeed, maxSpeed, acceleration }: Character): boolean {
  return gravity > 0 && maxFallSpeed > 0 && maxSpeed > 0 && acceleration > 0;
}

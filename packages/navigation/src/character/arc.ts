// How a jump is made. The finder tests this very arc, and the follower flies it, so a link needs to
// hold no more than its two ends. A jump starts from rest, and speeds up along a straight line to the
// one speed that brings it down on the far end. It takes off as soon as the rest can be gained in the air.
import type { Character } from './character';

export interface Arc {
  /** Metres from the start to the take-off. 0 if the body can gain its speed in the air. */
  readonly runUp: number;
  /** The level speed at the take-off, and once it is all gained. */
  readonly launch: number;
  readonly speed: number;
  /** Seconds in the air. */
  readonly time: number;
}

/** No jump asks for more than this share of `maxSpeed`, so that some is left to correct it with. */
const SPEED_SHARE = 0.95;
/** A jump must be up to speed within this share of its time in the air. */
const SPEEDING_SHARE = 0.7;
/** A body walks off a ledge at this share of `maxSpeed`. */
const DROP_SHARE = 0.4;

/** The jump that goes `distance` along and ends `rise` higher. Too high a one ends at its apex. */
export function planJump(character: Character, distance: number, rise: number): Arc {
  const { acceleration, airControl, maxSpeed, jumpSpeed } = character;
  const time = timeToLand(character, jumpSpeed, rise);
  if (distance <= airReachOf(character, 0, time)) {
    // From a stand, distance = speed * time - speed² / (2 * thrust).
    const thrust = acceleration * airControl;
    const gain = thrust * time;
    const speed = gain - Math.sqrt(gain * gain - 2 * thrust * distance);
    return { runUp: 0, launch: 0, speed, time };
  }

  let launch = maxSpeed * SPEED_SHARE;
  for (let step = launch / 2, halvings = 0; halvings < 16; step /= 2, halvings++) {
    const slower = launch - step;
    const runUp = (slower * slower) / (2 * acceleration);
    if (runUp + airReachOf(character, slower, time) >= distance) launch = slower;
  }
  const runUp = Math.max(distance - airReachOf(character, launch, time), 0);
  return { runUp, launch, speed: cruiseOf(character, launch, time), time };
}

/** The farthest that a body which takes off at the level speed `launch` may count on going in `time`. */
export function airReachOf(character: Character, launch: number, time: number): number {
  const speed = cruiseOf(character, launch, time);
  return distanceAlong(character, { runUp: 0, launch, speed, time }, time);
}

function cruiseOf(
  { acceleration, airControl, maxSpeed }: Character,
  launch: number,
  time: number,
): number {
  const speed = launch + acceleration * airControl * time * SPEEDING_SHARE;
  return Math.max(Math.min(speed, maxSpeed * SPEED_SHARE), launch);
}

/** How far from its start a jump has come, `time` after the take-off. */
export function distanceAlong(
  character: Character,
  { runUp, launch, speed }: Arc,
  time: number,
): number {
  const thrust = character.acceleration * character.airControl;
  const speeding = speed > launch ? Math.min(time, (speed - launch) / thrust) : 0;
  return runUp + (launch + (thrust * speeding) / 2) * speeding + speed * (time - speeding);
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

import { toFlicks, toSeconds } from '@hillock/core';
import { dot, isZero, levelLength, levelUnit, normalize, scale, set } from '../../vectors';
import type { Character } from '../character';

/** Starts a dash, if one is asked for and allowed. */
export function startDash(character: Character): boolean {
  const { mover, moves, tuning } = character;
  const { body, velocity } = mover;
  const dashFlicks = toFlicks(tuning.dashTime);
  if (!character.input.dash || moves.dashWait > 0 || tuning.dashSpeed === 0 || dashFlicks === 0)
    return false;
  if (!character.isStanding && moves.ladder === 0) {
    if (moves.airDashesUsed >= tuning.airDashes) return false;
    moves.airDashesUsed++;
  }

  // One that has never steered goes the way that it is moving, or else forwards.
  const { facing } = moves;
  if (isZero(normalize(facing))) levelUnit(facing, velocity);
  if (isZero(facing)) set(facing, body.plane === 'xy' ? 1 : 0, 0, body.plane === 'xy' ? 0 : -1);
  moves.dash = dashFlicks;
  moves.dashWait = dashFlicks + toFlicks(tuning.dashCooldown);
  moves.ladder = moves.wallLock = 0;
  body.internal.isJumping = false;
  return true;
}

export function dash(character: Character): void {
  const { mover, moves, tuning, dt } = character;
  // It may end part of the way through a step, and goes the same distance at any step rate.
  const time = Math.min(toSeconds(moves.dash), dt);
  scale(
    character.leg.motion,
    moves.facing,
    tuning.dashSpeed * time + speedAfterDash(character) * (dt - time),
  );
  scale(mover.velocity, moves.facing, tuning.dashSpeed);
  mover.rules = tuning.internal.weightlessRules;
  moves.dash = Math.max(moves.dash - character.flicks, 0);
}

/** On the step after a dash, takes away the speed that friction would be slow to. */
export function endDash(character: Character): void {
  const { velocity } = character.mover;
  const speed = levelLength(velocity);
  const kept = speedAfterDash(character);
  if (speed > kept)
    set(velocity, (velocity[0] / speed) * kept, velocity[1], (velocity[2] / speed) * kept);
}

function speedAfterDash({ moves, tuning, wish }: Character): number {
  return Math.min(Math.max(dot(wish, moves.facing), 0) * tuning.maxSpeed, tuning.dashSpeed);
}

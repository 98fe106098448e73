// Most steps meet nothing: the body runs across one flat box, or flies through open air. This takes
// such a step with no sweep. It must give the same bits as the full step, because
// whether it applies depends on what the body happens to remember.
import type { Body, Mutable } from '../bodies/body';
import type { LevelState } from '../level/level';
import { MAX_SPEED } from '../limits';
import { copy, copyWithin } from '../vectors';
import { crossClearing, isCalm } from './clearing';
import { ACCELERATE, BRAKE, type CharacterInput, steer } from './steering';
import type { CheckedTuning } from './tuning';

/** Returns false unless the step is that simple, and then the full step must follow. */
export function coast(
  level: LevelState,
  body: Mutable<Body>,
  input: CharacterInput | null,
  dt: number,
  tuning: CheckedTuning,
): boolean {
  const { internal, velocity, grounded } = body;
  if (!isCalm(level, body) || internal.buffer > 0 || input?.jump || input?.drop) return false;
  if (!grounded && internal.coyote > 0) return false;

  const next = copy(level.probe.motion, velocity);
  if (input) steer(next, input, dt, tuning, ACCELERATE | BRAKE);
  if (!grounded) next[1] -= tuning.gravity * dt;
  if (!grounded && next[1] < 0 && -next[1] / tuning.gravity < dt) return false;
  const way = level.probe.at;
  way[0] = (velocity[0] + next[0]) * 0.5 * dt;
  way[1] = (velocity[1] + next[1]) * 0.5 * dt;
  way[2] = (velocity[2] + next[2]) * 0.5 * dt;
  copy(internal.previous, body.position);
  if (!crossClearing(body, way, tuning)) return false;

  copyWithin(velocity, next, MAX_SPEED);
  internal.tick = level.tick;
  if (grounded) {
    internal.coyote = tuning.internal.coyoteFlicks;
    internal.airJumpsUsed = 0;
  }
  return true;
}

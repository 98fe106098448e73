// Most steps meet nothing: the body runs across one flat box, or flies through open air. This takes
// such a step with no sweep. It must give the same bits as the full step, because
// whether it applies depends on what the body happens to remember.
import type { Body, Mutable } from '../bodies/body';
import type { LevelState } from '../level/level';
import { MAX_SPEED } from '../limits';
import { copy } from '../vectors';
import { isCalm, isClear } from './clearing';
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
  const speedX = next[0];
  const speedY = grounded ? 0 : next[1] - tuning.gravity * dt;
  const speedZ = next[2];
  if (Math.abs(speedX) + Math.abs(speedY) + Math.abs(speedZ) > MAX_SPEED) return false;
  // The top of a jump, which the full step takes in two legs.
  if (speedY < 0 && -speedY / tuning.gravity < dt) return false;
  const wayX = (velocity[0] + speedX) * 0.5 * dt;
  const wayY = (velocity[1] + speedY) * 0.5 * dt;
  const wayZ = (velocity[2] + speedZ) * 0.5 * dt;
  next[0] = wayX;
  next[1] = wayY;
  next[2] = wayZ;
  if (!isClear(body, next, tuning)) return false;

  const { position } = body;
  copy(internal.previous, position);
  position[0] += wayX + 0;
  position[1] += wayY + 0;
  position[2] += wayZ + 0;
  velocity[0] = speedX + 0;
  velocity[1] = speedY + 0;
  velocity[2] = speedZ + 0;
  internal.tick = level.tick;
  if (grounded) {
    internal.coyote = tuning.internal.coyoteFlicks;
    internal.airJumpsUsed = 0;
  }
  return true;
}

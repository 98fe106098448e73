// Most steps meet nothing: the body runs across one flat box, or flies through open air. This takes
// such a step in one pass over the nearby boxes. It must give the same bits as the full step, because
// whether it applies depends on what the body happens to remember.
import type { Body, Mutable } from '../bodies/body';
import { type Box, SENSOR } from '../level/box';
import type { LevelState } from '../level/level';
import { MAX_COORDINATE, MAX_SPEED, SKIN } from '../limits';
import { copy, copyWithin } from '../vectors';
import { isCurrent } from './nearby';
import { ACCELERATE, BRAKE, type CharacterInput, steer } from './steering';
import { STRIDE } from './travel';
import type { CheckedTuning } from './tuning';

/** Returns false, having changed nothing, unless the step is that simple. */
export function coast(
  level: LevelState,
  body: Mutable<Body>,
  input: CharacterInput | null,
  dt: number,
  tuning: CheckedTuning,
): boolean {
  const { internal, position, velocity, size, grounded } = body;
  const { nearby } = internal;
  if (!internal.isCalm || internal.flags !== 0 || internal.buffer > 0) return false;
  if (input?.jump || input?.drop) return false;
  if (!isCurrent(nearby, level, body.mask) || nearby.restlessEdits !== level.restless.edits)
    return false;
  if (grounded ? velocity[1] !== 0 : internal.coyote > 0) return false;

  const next = copy(level.probe.motion, velocity);
  if (input) steer(next, input, dt, tuning, ACCELERATE | BRAKE);
  if (!grounded) next[1] -= tuning.gravity * dt;
  const wayX = (velocity[0] + next[0]) * 0.5 * dt;
  const wayY = (velocity[1] + next[1]) * 0.5 * dt;
  const wayZ = (velocity[2] + next[2]) * 0.5 * dt;
  if (wayX * wayX + wayZ * wayZ > STRIDE * STRIDE * 0.99) return false;
  if (!grounded && next[1] < 0 && -next[1] / tuning.gravity < dt) return false;

  const x = position[0];
  const y = position[1];
  const z = position[2];
  const reachX = size[0] / 2 + Math.abs(wayX) + 2 * SKIN;
  const reachZ = size[2] / 2 + Math.abs(wayZ) + 2 * SKIN;
  const low = y - Math.abs(wayY) - 2 * SKIN;
  const high = y + size[1] + Math.abs(wayY) + tuning.landingTolerance + 2 * SKIN;
  const { region, boxes } = nearby;
  if (x - reachX < region[0] || x + reachX > region[3] || low < region[1]) return false;
  if (z - reachZ < region[2] || z + reachZ > region[5] || high > region[4]) return false;

  let ground: Box | null = null;
  for (let i = 0; i < boxes.length; i++) {
    const box = boxes[i];
    const { bounds } = box;
    if (box.motion) return false;
    if (bounds[0] > x + reachX || bounds[3] < x - reachX || bounds[4] < low) continue;
    if (bounds[2] > z + reachZ || bounds[5] < z - reachZ || bounds[1] > high) continue;
    if (!grounded || ground || bounds[4] !== y || box.slope || box.kindBit === SENSOR) return false;
    if (bounds[0] > x - Math.abs(wayX) || bounds[3] < x + Math.abs(wayX)) return false;
    if (bounds[2] > z - Math.abs(wayZ) || bounds[5] < z + Math.abs(wayZ)) return false;
    ground = box;
  }
  if (ground !== internal.calmGround) return false;

  copy(internal.previous, position);
  position[0] = x + wayX;
  position[1] = y + wayY;
  position[2] = z + wayZ;
  copyWithin(position, position, MAX_COORDINATE);
  copyWithin(velocity, next, MAX_SPEED);
  internal.tick = level.tick;
  if (grounded) {
    internal.coyote = tuning.internal.coyoteFlicks;
    internal.airJumpsUsed = 0;
  }
  return true;
}

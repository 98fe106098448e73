import {
  deriveKey,
  draw,
  FOR_DRAG,
  FOR_FRAME,
  FOR_LIFETIME,
  FOR_PALETTE,
  FOR_ROTATION,
  FOR_SIZE,
  FOR_SPEED,
  FOR_SPIN,
} from './chance';
import { claimCurves } from './curves';
import { type Recipe, toLifetime } from './effect/effect';
import {
  AGE,
  AXES,
  CARRIED_VELOCITY,
  DRAWN_LIFETIME,
  HEADING,
  OFFSET,
  ORIGIN,
  SCALE,
  SERIAL,
  TINT,
} from './launch';
import {
  ACCELERATION,
  BIRTH,
  CURVES,
  DRAG,
  END_COLOR,
  END_SIZE,
  EXTRA_STRIDE,
  FRAME,
  FRAME_COUNT,
  FRAME_RATE,
  LIFETIME,
  LOOK_STRIDE,
  MOTION_STRIDE,
  POSITION,
  ROTATION,
  SPIN,
  START_COLOR,
  START_SIZE,
  VELOCITY,
} from './layout';
import { admit, type Pool } from './pool';
import { sampleShape } from './shapes';

/** The pool's slot for a recipe's curves, or −1 if it has none. */
export function findCurveSlot(pool: Pool, { curves }: Recipe): number {
  return curves ? claimCurves(pool.internal.curves, curves) : -1;
}

/**
 * Adds one of an effect's particles to a pool that has room, unless it has died of age already.
 * The caller then fills the arrays with `updateFrom`.
 */
export function bear(
  pool: Pool,
  recipe: Recipe,
  launch: Float64Array,
  seed: number,
  curveSlot: number,
): void {
  const key = deriveKey(seed, launch[SERIAL] | 0);
  const lifetime = toLifetime(recipe.lifetime[0] + recipe.lifetime[1] * draw(key, FOR_LIFETIME));
  launch[DRAWN_LIFETIME] = lifetime;
  if (launch[AGE] >= lifetime) return;

  sampleShape(recipe.shape, key, launch);
  writeMotion(pool, recipe, launch, key);
  writeLooks(pool, recipe, launch, key);
  if (recipe.hasExtras) writeExtras(pool, recipe, key, curveSlot);
  admit(pool);
}

function writeMotion(pool: Pool, recipe: Recipe, launch: Float64Array, key: number): void {
  const { clock, motion } = pool.internal;
  const m = pool.count * MOTION_STRIDE;
  const scale = launch[SCALE];
  const speed = recipe.speed[0] + recipe.speed[1] * draw(key, FOR_SPEED);
  motion[m + BIRTH] = clock - launch[AGE];
  motion[m + LIFETIME] = launch[DRAWN_LIFETIME];
  for (let k = 0; k < 3; k++) {
    const x = launch[AXES + k];
    const y = launch[AXES + 3 + k];
    const z = launch[AXES + 6 + k];
    const offset = x * launch[OFFSET] + y * launch[OFFSET + 1] + z * launch[OFFSET + 2];
    const heading = x * launch[HEADING] + y * launch[HEADING + 1] + z * launch[HEADING + 2];
    const velocity = heading * speed + recipe.velocity[k];
    motion[m + POSITION + k] = launch[ORIGIN + k] + offset * scale;
    motion[m + VELOCITY + k] = launch[CARRIED_VELOCITY + k] + velocity * scale;
    motion[m + ACCELERATION + k] = recipe.acceleration[k] * scale;
  }
}

function writeLooks(pool: Pool, recipe: Recipe, launch: Float64Array, key: number): void {
  const { looks } = pool.internal;
  const { palette, startSize, endSize = startSize } = recipe;
  const l = pool.count * LOOK_STRIDE;
  const picked = Math.floor(draw(key, FOR_PALETTE) * (palette.length >> 2)) * 4;
  for (let k = 0; k < 4; k++) {
    const tint = launch[TINT + k] * (palette.length > 0 ? palette[picked + k] : 1);
    looks[l + START_COLOR + k] = recipe.startColor[k] * tint;
    looks[l + END_COLOR + k] = recipe.endColor[k] * tint;
  }
  // One draw serves both ends, so a particle that starts large ends large.
  const share = draw(key, FOR_SIZE);
  looks[l + START_SIZE] = (startSize[0] + startSize[1] * share) * launch[SCALE];
  looks[l + END_SIZE] = (endSize[0] + endSize[1] * share) * launch[SCALE];
}

function writeExtras(pool: Pool, recipe: Recipe, key: number, curveSlot: number): void {
  const { hasExtras, extras, curves } = pool.internal;
  const { drag, rotation, spin, frame } = recipe;
  const e = pool.count * EXTRA_STRIDE;
  hasExtras[pool.count] = 1;
  extras[e + DRAG] = drag[0] + drag[1] * draw(key, FOR_DRAG);
  extras[e + ROTATION] = rotation[0] + rotation[1] * draw(key, FOR_ROTATION);
  extras[e + SPIN] = spin[0] + spin[1] * draw(key, FOR_SPIN);
  extras[e + FRAME] = frame[0] + Math.floor((frame[1] + 1) * draw(key, FOR_FRAME));
  extras[e + FRAME_COUNT] = recipe.frameCount;
  extras[e + FRAME_RATE] = recipe.frameRate;
  extras[e + CURVES] = curveSlot;
  if (curveSlot >= 0) curves.users[curveSlot]++;
}

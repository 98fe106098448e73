import { draw } from './chance';
import { claimCurves } from './curves';
import type { Recipe } from './effect/effect';
import { Draw, Launch } from './launch';
import { Extra, Look, Motion } from './layout';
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
  draw(launch, seed, (recipe.hasExtras ? Launch.Length : Draw.Drag) - Draw.Shape);
  const lifetime = Math.round(recipe.lifetime[0] + recipe.lifetime[1] * launch[Draw.Lifetime]);
  launch[Launch.Lifetime] = lifetime;
  if (launch[Launch.Age] >= lifetime) return;

  sampleShape(recipe.shape, launch);
  writeMotion(pool, recipe, launch);
  writeLooks(pool, recipe, launch);
  if (recipe.hasExtras) writeExtras(pool, recipe, launch, curveSlot);
  admit(pool);
}

function writeMotion(pool: Pool, recipe: Recipe, launch: Float64Array): void {
  const { clock, motion } = pool.internal;
  const m = pool.count * Motion.Stride;
  const scale = launch[Launch.Scale];
  const speed = recipe.speed[0] + recipe.speed[1] * launch[Draw.Speed];
  motion[m + Motion.Birth] = clock - launch[Launch.Age];
  motion[m + Motion.Lifetime] = launch[Launch.Lifetime];
  for (let k = 0; k < 3; k++) {
    const x = launch[Launch.Axes + k];
    const y = launch[Launch.Axes + 3 + k];
    const z = launch[Launch.Axes + 6 + k];
    const offset =
      x * launch[Launch.Offset] + y * launch[Launch.Offset + 1] + z * launch[Launch.Offset + 2];
    const heading =
      x * launch[Launch.Heading] + y * launch[Launch.Heading + 1] + z * launch[Launch.Heading + 2];
    const velocity = heading * speed + recipe.velocity[k];
    motion[m + Motion.Position + k] = launch[Launch.Origin + k] + offset * scale;
    motion[m + Motion.Velocity + k] = launch[Launch.CarriedVelocity + k] + velocity * scale;
    motion[m + Motion.Acceleration + k] = recipe.acceleration[k] * scale;
  }
}

function writeLooks(pool: Pool, recipe: Recipe, launch: Float64Array): void {
  const { looks } = pool.internal;
  const { palette, startSize, endSize = startSize } = recipe;
  const l = pool.count * Look.Stride;
  const picked = Math.floor(launch[Draw.Palette] * (palette.length >> 2)) * 4;
  for (let k = 0; k < 4; k++) {
    const tint = launch[Launch.Tint + k] * (palette.length > 0 ? palette[picked + k] : 1);
    looks[l + Look.StartColor + k] = recipe.startColor[k] * tint;
    looks[l + Look.EndColor + k] = recipe.endColor[k] * tint;
  }
  // One draw serves both ends, so a particle that starts large ends large.
  const share = launch[Draw.Size];
  looks[l + Look.StartSize] = (startSize[0] + startSize[1] * share) * launch[Launch.Scale];
  looks[l + Look.EndSize] = (endSize[0] + endSize[1] * share) * launch[Launch.Scale];
}

function writeExtras(pool: Pool, recipe: Recipe, launch: Float64Array, curveSlot: number): void {
  const { hasExtras, extras, curves } = pool.internal;
  const { drag, rotation, spin, frame } = recipe;
  const e = pool.count * Extra.Stride;
  hasExtras[pool.count] = 1;
  extras[e + Extra.Drag] = drag[0] + drag[1] * launch[Draw.Drag];
  extras[e + Extra.Rotation] = rotation[0] + rotation[1] * launch[Draw.Rotation];
  extras[e + Extra.Spin] = spin[0] + spin[1] * launch[Draw.Spin];
  extras[e + Extra.Frame] = frame[0] + Math.floor((frame[1] + 1) * launch[Draw.Frame]);
  extras[e + Extra.FrameCount] = recipe.frameCount;
  extras[e + Extra.FrameRate] = recipe.frameRate;
  extras[e + Extra.Curves] = curveSlot;
  if (curveSlot >= 0) curves.users[curveSlot]++;
}

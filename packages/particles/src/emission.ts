import { emit, FLICKS_PER_SECOND, toFlicks } from '@hillock/core';
import { checkDt, type Unlocked } from '@hillock/core/internal';
import { bear, findCurveSlot } from './birth';
import type { Emitter } from './emitter';
import { Launch } from './launch';
import type { Particles, Pool } from './pool';
import { countBirths, findAge, type Stream } from './streams';
import { updateFrom } from './update';

/**
 * Spawns the particles due in the `dt` seconds that `stepParticles` has just covered. Each is born
 * at its own instant and place, and has lived the rest of the step.
 */
export function stepEmitter(emitter: Emitter, particles: Particles, dt: number): void {
  checkDt('stepEmitter', dt);
  emitter.internal.step = toFlicks(dt);
  advance(emitter as Unlocked<Emitter>, particles);
}

function advance(emitter: Unlocked<Emitter>, pool: Pool): void {
  const { position, internal } = emitter;
  const { launch, previous, streams, step } = internal;
  const first = pool.count;
  const curveSlot = findCurveSlot(pool, internal.recipe);
  internal.started = true;
  internal.time += step;

  const carried = step > 0 ? (internal.inheritVelocity * FLICKS_PER_SECOND) / step : 0;
  for (let k = 0; k < 3; k++) {
    launch[Launch.CarriedVelocity + k] = (position[k] - previous[k]) * carried;
  }
  for (let i = 0; i < streams.length; i++) release(emitter, pool, streams[i], curveSlot);
  updateFrom(pool, first);
  if (step > 0) for (let k = 0; k < 3; k++) previous[k] = position[k];

  if (!emitter.finished && internal.time >= Math.max(internal.end, internal.lastDeath)) {
    emitter.finished = true;
    emit(emitter, { type: 'finished' });
  }
}

/** Spawns what is due from one stream, oldest first, in time bounded by the pool's capacity. */
function release(emitter: Emitter, pool: Pool, stream: Stream, curveSlot: number): void {
  const { position, internal } = emitter;
  const { recipe, launch, marks, previous, time, step } = internal;
  const longest = recipe.lifetime[0] + recipe.lifetime[1];
  marks[0] = Math.min(time, internal.end);
  marks[1] = time - recipe.lifetime[0];
  marks[2] = time - longest;
  countBirths(stream, marks);
  const { born } = stream;
  const last = marks[0];
  if (last <= born) return;
  stream.born = last;

  // Those born before the longest lifetime came and went unseen, and those born since the shortest
  // are surely alive. Each one between must be tried, unless they are far too many to fit.
  const gone = Math.min(Math.max(born, marks[2]), last);
  const uncertain = Math.min(marks[1], last) - gone;
  // About half of them live, so four times the capacity is sure to fill the pool.
  const skipped = Math.max(0, uncertain - (4 * pool.capacity + 64));
  const due = last - gone - skipped;

  // Past 2⁵³ the numbers of the particles run together, so the count of tries has its own bound.
  const tries = Math.min(due, 5 * pool.capacity + 64);
  let tried = 0;
  while (tried < tries && pool.count < pool.capacity) {
    launch[Launch.Serial] = gone + skipped + ++tried;
    findAge(stream, internal, launch);
    // With many births to a flick, the oldest would otherwise round to the instant of their death.
    const age = Math.min(launch[Launch.Age], longest - 1);
    launch[Launch.Age] = age;
    const back = age < step ? age / step : 1;
    for (let k = 0; k < 3; k++) {
      launch[Launch.Origin + k] = position[k] + (previous[k] - position[k]) * back;
    }
    bear(pool, recipe, launch, stream.seed, curveSlot);
    internal.lastDeath = Math.max(internal.lastDeath, time - age + launch[Launch.Lifetime]);
  }
  pool.dropped += skipped + due - tried;
}

import { emit, FLICKS_PER_SECOND, toFlicks } from '@hillock/core';
import { checkDt, type Unlocked } from '@hillock/core/internal';
import { particlesLimits } from '../limits';
import { followAnchor } from '../pool/extras';
import type { Particles, Pool } from '../pool/state';
import { claimSlot } from '../pool/traits';
import { updateFrom } from '../pool/update';
import { addParticle } from './birth';
import type { Emitter } from './emitter';
import { sampleParticle } from './sample';
import { ageOf, changeRate, countBirths, type Stream } from './streams';

/**
 * Spawns the particles due in the `dt` seconds that `stepParticles` has just covered. Each is born
 * at its own instant and place, and has lived the rest of the step.
 */
export function stepEmitter(emitter: Emitter, particles: Particles, dt: number): void {
  checkDt('stepEmitter', dt);
  const { position, internal } = emitter;
  const { previous, streams, traits } = internal;
  const step = toFlicks(dt);
  const first = particles.count;
  const slot = claimSlot(particles.internal.traits, traits);
  if (traits?.anchor) followAnchor(particles, slot, traits.anchor);
  measureTravel(emitter, step);
  internal.started = true;
  internal.time += step;

  for (const stream of streams.all) {
    stream.elapsed += step;
    spawnDue(emitter, particles, stream, step, slot);
  }
  updateFrom(particles, first);
  if (step > 0) for (let k = 0; k < 3; k++) previous[k] = position[k];

  if (!emitter.finished && internal.time >= Math.max(internal.end, internal.lastDeath)) {
    (emitter as Unlocked<Emitter>).finished = true;
    emit(emitter, { type: 'finished' });
  }
}

/** Sets what follows from the emitter's speed over the coming step. */
function measureTravel({ position, internal }: Emitter, step: number): void {
  const { launch, previous, streams } = internal;
  const perSecond = step > 0 ? FLICKS_PER_SECOND / step : 0;
  let squaredSpeed = 0;
  for (let k = 0; k < 3; k++) {
    const velocity = (position[k] - previous[k]) * perSecond;
    launch.carriedVelocity[k] = velocity * internal.inheritVelocity;
    squaredSpeed += velocity * velocity;
  }
  if (!streams.trail) return;
  const rate = Math.sqrt(squaredSpeed) * internal.ratePerDistance;
  changeRate(streams.trail, Math.min(rate, particlesLimits.rate));
}

/** Spawns what is due from one stream, oldest first, in time bounded by the pool's capacity. */
function spawnDue(emitter: Emitter, pool: Pool, stream: Stream, step: number, slot: number): void {
  const { position, internal } = emitter;
  const { launch, previous, time } = internal;
  const { effect } = launch;
  const shortest = effect.lifetime.min;
  const longest = shortest + effect.lifetime.width;
  const { born } = stream;
  const last = countBirths(stream, Math.max(0, time - internal.end));
  if (last <= born) return;
  stream.born = last;

  // Those born before the longest lifetime came and went unseen, and those born since the shortest
  // are surely alive. Each one between must be tried, unless they are far too many to fit.
  const gone = Math.min(Math.max(born, countBirths(stream, longest)), last);
  const uncertain = Math.min(countBirths(stream, shortest), last) - gone;
  // About half of them live, so four times the capacity is sure to fill the pool.
  const enough = 4 * pool.capacity + 64;
  const skipped = Math.max(0, uncertain - enough);
  const due = last - gone - skipped;

  // Past 2⁵³ the numbers of the particles run together, so the count of tries has its own bound.
  const tries = Math.min(due, enough + pool.capacity);
  let tried = 0;
  while (tried < tries && pool.count < pool.capacity) {
    const serial = gone + skipped + ++tried;
    // With many births to a flick, the oldest would otherwise round to the instant of their death.
    const age = Math.min(ageOf(stream, serial), longest - 1);
    const sample = sampleParticle(effect, stream.seed, serial | 0, pool.internal.sample);
    internal.lastDeath = Math.max(internal.lastDeath, time - age + sample.lifetime);
    if (age >= sample.lifetime) continue;
    const back = age < step ? age / step : 1;
    for (let k = 0; k < 3; k++) launch.origin[k] = position[k] + (previous[k] - position[k]) * back;
    addParticle(pool, launch, sample, age, slot);
  }
  pool.dropped += skipped + due - tried;
}

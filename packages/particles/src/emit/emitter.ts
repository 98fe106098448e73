import { createEventQueue, type EventQueue, toFlicks, type Vec3 } from '@hillock/core';
import { checkNumber, copyOf, type Unlocked } from '@hillock/core/internal';
import type { ReadonlyVec3, ReadonlyVec4 } from 'gl-matrix';
import { checkEffect } from '../effect/check';
import { writeColor } from '../effect/color';
import { withDefaults } from '../effect/defaults';
import { type Recipe, toRecipe } from '../effect/effect';
import type { EffectOptions } from '../effect/options';
import { number } from '../effect/rules';
import { checkPoint, MAX_RATE } from '../limits';
import { createLaunch, type Launch, setAxes } from '../pool/launch';
import type { Traits } from '../pool/traits';
import { changeRate, createStreams, rewindStream, type Streams } from './streams';

/** An effect, and the size of the emitter's event queue. */
export interface EmitterOptions extends EffectOptions {
  /** Default: 128. */
  readonly maxEvents?: number;
}

/** `finished`: the emitter has ended and its last particle has died. */
export interface EmitterEvent {
  readonly type: 'finished';
}

/** A running effect that feeds a pool. */
export interface Emitter {
  /** Where it will be at the end of the next step. */
  readonly position: Readonly<Vec3>;
  /** Particles a second. */
  readonly rate: number;
  /** Whether it has ended and its last particle has died. */
  readonly finished: boolean;
  readonly events: EventQueue<EmitterEvent>;
  /** Not API: it may change in any release. */
  readonly internal: EmitterInternal;
}

/** Times are in flicks since the effect began. */
export interface EmitterInternal {
  readonly recipe: Recipe;
  readonly traits: Traits | undefined;
  readonly launch: Launch;
  readonly streams: Streams;
  readonly ratePerDistance: number;
  /** Where it was at the end of the last step. */
  readonly previous: Float64Array;
  readonly inheritVelocity: number;
  readonly prewarm: number;
  readonly duration: number;
  /** Whether it has had a step. */
  started: boolean;
  time: number;
  /** Nothing is born after this. */
  end: number;
  lastDeath: number;
}

/** Creates an emitter from an effect: a preset, a parsed file or options written in place. */
export function createEmitter(options: EmitterOptions): Emitter {
  checkEffect('createEmitter', options, { maxEvents: number(1, 1_000_000, true) });
  const effect = withDefaults(options);
  const recipe = toRecipe(effect);
  const launch = createLaunch();
  setAxes('createEmitter', launch.axes, recipe.direction);
  launch.tint.set(recipe.tint);
  launch.scale = recipe.scale;
  const position = copyOf(recipe.position);
  const drift = recipe.velocity.map((part) => part * recipe.scale);
  const anchor = effect.space === 'local' ? { position, axes: launch.axes, drift } : undefined;
  const prewarm = toFlicks(effect.prewarm);
  const duration = toFlicks(findDuration(options));
  return {
    position,
    rate: options.rate ?? 0,
    finished: false,
    events: createEventQueue(options.maxEvents),
    internal: {
      recipe,
      traits: anchor && recipe.traits ? { ...recipe.traits, anchor } : recipe.traits,
      launch,
      streams: createStreams(options, recipe.seed),
      ratePerDistance: options.ratePerDistance ?? 0,
      previous: recipe.position.slice(),
      inheritVelocity: effect.inheritVelocity,
      prewarm,
      duration,
      started: false,
      time: prewarm,
      end: duration,
      lastDeath: 0,
    },
  };
}

function findDuration(options: EffectOptions): number {
  const { loop, duration, rate, ratePerDistance, bursts = [] } = options;
  if (loop) return Infinity;
  if (duration !== undefined) return duration;
  if (rate || ratePerDistance || bursts.length === 0) return Infinity;
  return Math.max(...bursts.map(({ time = 0 }) => time));
}

/** Sends the emitter to `position` over the next step, leaving an even trail on the way. */
export function moveEmitter(emitter: Emitter, position: ReadonlyVec3): void {
  checkPoint('moveEmitter', 'position', position);
  for (let k = 0; k < 3; k++) (emitter.position as Vec3)[k] = position[k];
}

/** Puts the emitter at `position` at once, with no trail and no velocity to inherit. */
export function teleportEmitter(emitter: Emitter, position: ReadonlyVec3): void {
  checkPoint('teleportEmitter', 'position', position);
  for (let k = 0; k < 3; k++) {
    (emitter.position as Vec3)[k] = emitter.internal.previous[k] = position[k];
  }
}

/** Points the shape's axis along `direction`, of any length. Zero leaves it as it was. */
export function aimEmitter(emitter: Emitter, direction: ReadonlyVec3): void {
  setAxes('aimEmitter', emitter.internal.launch.axes, direction);
}

/** Sets the RGB or RGBA tint of the particles still to come. */
export function tintEmitter(emitter: Emitter, tint: ReadonlyVec3 | ReadonlyVec4): void {
  writeColor('tintEmitter', 'tint', tint, emitter.internal.launch.tint, 0);
}

/** Changes the particles a second, keeping the progress towards the next one. 0 pauses them. */
export function setEmitterRate(emitter: Emitter, rate: number): void {
  checkNumber('setEmitterRate', 'rate', rate, 0, MAX_RATE);
  if (rate === emitter.rate) return;
  const { internal } = emitter;
  // Before the first step, the new rate applies to the pre-warming too.
  if (internal.started) changeRate(internal.streams.steady, internal, rate);
  else internal.streams.steady.rate = rate;
  (emitter as Unlocked<Emitter>).rate = rate;
}

/** Ends the emission. The emitter finishes when its last particle has died. */
export function stopEmitter({ internal }: Emitter): void {
  // An emitter that has not had a step gives nothing, not even a burst at time 0.
  internal.end = Math.min(internal.end, internal.started ? internal.time : -1);
}

/** Plays the effect again from its start, where the emitter is now and at its present rate. */
export function restartEmitter(emitter: Emitter): void {
  const { internal } = emitter;
  (emitter as Unlocked<Emitter>).finished = false;
  // Particles of the last run may still be alive, and `finished` waits for them too.
  internal.lastDeath += internal.prewarm - internal.time;
  internal.started = false;
  internal.time = internal.prewarm;
  internal.end = internal.duration;
  for (const stream of internal.streams.all) rewindStream(stream);
  if (internal.streams.trail) internal.streams.trail.rate = 0;
  teleportEmitter(emitter, emitter.position);
}

import { createEventQueue, type EventQueue, toFlicks, type Vec3 } from '@hillock/core';
import { checkNumber, copyOf, MAX_EVENTS, setVector, type Unlocked } from '@hillock/core/internal';
import type { ReadonlyVec3, ReadonlyVec4 } from 'gl-matrix';
import { copyEffect } from '../effect/check';
import { writeColor } from '../effect/color';
import { compileEffect } from '../effect/compile';
import { defaultEffectOptions } from '../effect/defaults';
import type { EffectOptions } from '../effect/options';
import { number } from '../effect/rules';
import { checkPoint, particlesLimits } from '../limits';
import type { Traits } from '../pool/traits';
import { createLaunch, type Launch, setAxes } from './launch';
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
  /** The effect's, with an anchor if it is in local space. */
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
  const copy = copyEffect('createEmitter', options, { maxEvents: number(1, MAX_EVENTS, true) });
  const { space, prewarm, inheritVelocity } = { ...defaultEffectOptions, ...copy };
  const effect = compileEffect(copy);
  const launch = createLaunch(effect);
  const position = copyOf(effect.position);
  const drift = effect.velocity.map((part) => part * effect.scale);
  const anchor = { position, axes: launch.axes, drift };
  const duration = toFlicks(findDuration(copy));
  return {
    position,
    rate: options.rate ?? 0,
    finished: false,
    events: createEventQueue(options.maxEvents),
    internal: {
      traits: effect.traits && space === 'local' ? { ...effect.traits, anchor } : effect.traits,
      launch,
      streams: createStreams(copy, effect.seed),
      ratePerDistance: options.ratePerDistance ?? 0,
      previous: effect.position.slice(),
      inheritVelocity,
      prewarm: toFlicks(prewarm),
      duration,
      started: false,
      time: toFlicks(prewarm),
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
  setVector(emitter.position as Vec3, position);
}

/** Puts the emitter at `position` at once, with no trail and no velocity to inherit. */
export function teleportEmitter(emitter: Emitter, position: ReadonlyVec3): void {
  checkPoint('teleportEmitter', 'position', position);
  setVector(emitter.position as Vec3, position);
  emitter.internal.previous.set(position);
}

/** Points the shape's axis along `direction`, of any length. Zero leaves it as it was. */
export function aimEmitter(emitter: Emitter, direction: ReadonlyVec3): void {
  checkPoint('aimEmitter', 'direction', direction);
  setAxes(emitter.internal.launch.axes, direction);
}

/** Sets the RGB or RGBA tint of the particles still to come. */
export function tintEmitter(emitter: Emitter, tint: ReadonlyVec3 | ReadonlyVec4): void {
  writeColor('tintEmitter', 'tint', tint, emitter.internal.launch.tint, 0);
}

/** Changes the particles a second, keeping the progress towards the next one. 0 pauses them. */
export function setEmitterRate(emitter: Emitter, rate: number): void {
  checkNumber('setEmitterRate', 'rate', rate, 0, particlesLimits.rate);
  if (rate === emitter.rate) return;
  const { internal } = emitter;
  // Before the first step, the new rate applies to the pre-warming too.
  if (internal.started) changeRate(internal.streams.steady, rate);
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
  for (const stream of internal.streams.all) rewindStream(stream, internal.prewarm);
  if (internal.streams.trail) internal.streams.trail.rate = 0;
  teleportEmitter(emitter, emitter.position);
}

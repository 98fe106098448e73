// The pool
export {
  clearParticles,
  createParticles,
  type Particles,
  type ParticlesOptions,
  stepParticles,
} from './pool';
export { type ParticleOptions, spawnParticle } from './spawn';

// Emitters
export {
  aimEmitter,
  createEmitter,
  type Emitter,
  type EmitterEvent,
  type EmitterOptions,
  moveEmitter,
  restartEmitter,
  setEmitterRate,
  stopEmitter,
  teleportEmitter,
  tintEmitter,
} from './emitter';
export { stepEmitter } from './emission';

// Effects, and bursts of them
export { createEffect, type Effect } from './effect/effect';
export type {
  EffectBurst,
  EffectColor,
  EffectOptions,
  EffectRange,
  EffectShape,
} from './effect/options';
export { defaultEffectOptions } from './effect/defaults';
export { parseEffect } from './effect/parse';
export { type BurstOptions, spawnBurst } from './burst';
export {
  confettiPreset,
  dustPreset,
  explosionPreset,
  muzzleFlashPreset,
  smokePreset,
  snowSprayPreset,
  sparksPreset,
} from './presets';

// Drawing
export { getParticleBounds, getParticleVelocity, type ParticleBounds } from './queries';
export { sortParticles } from './sort';

export { particlesLimits } from './limits';
export {
  drainEvents,
  type EventQueue,
  type FormatError,
  isFormatError,
  type Vec3,
} from '@hillock/core';

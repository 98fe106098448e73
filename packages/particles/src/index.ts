// The pool
export {
  clearParticles,
  createParticles,
  type Particles,
  type ParticlesOptions,
} from './pool/state';
export { stepParticles } from './pool/update';
export { type ParticleOptions, spawnParticle } from './pool/spawn';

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
} from './emit/emitter';
export { stepEmitter } from './emit/emission';

// Effects, and bursts of them
export { createEffect, type Effect } from './effect/effect';
export type {
  EffectBurst,
  EffectColor,
  EffectOptions,
  EffectPlane,
  EffectRange,
  EffectShape,
  EffectTurbulence,
} from './effect/options';
export { defaultEffectOptions } from './effect/defaults';
export { parseEffect } from './effect/parse';
export { type BurstOptions, spawnBurst } from './emit/burst';
export {
  confettiPreset,
  dustPreset,
  explosionPreset,
  muzzleFlashPreset,
  smokePreset,
  snowSprayPreset,
  sparksPreset,
} from './effect/presets';

// Drawing
export { getParticleBounds, getParticleVelocity, type ParticleBounds } from './pool/queries';
export { sortParticles } from './pool/sort';

export { particlesLimits } from './limits';
export {
  drainEvents,
  type EventQueue,
  type FormatError,
  isFormatError,
  type Vec3,
} from '@hillock/core';

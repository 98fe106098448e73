export { createParticleObject, disposeParticleObject, type ParticleObject } from './object';
export type { ParticleObjectOptions } from './settings';

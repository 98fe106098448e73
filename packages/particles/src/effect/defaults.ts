import { deepFreeze } from '@hillock/core/internal';
import type { EffectOptions } from './options';

/** The keys that are needed, that follow from others, or that do nothing when left out. */
type WithoutDefault =
  | 'name'
  | 'lifetime'
  | 'rate'
  | 'ratePerDistance'
  | 'bursts'
  | 'turbulence'
  | 'planes'
  | 'duration'
  | 'endColor'
  | 'endSize'
  | 'gradient'
  | 'palette'
  | 'sizeCurve';

type Defaults = Required<Omit<EffectOptions, WithoutDefault>>;

/** What an effect has when it leaves a key out. `spawnParticle` has the same for the keys it shares. */
export const defaultEffectOptions: Defaults = /* @__PURE__ */ deepFreeze<Defaults>({
  version: 2,
  loop: false,
  prewarm: 0,
  seed: 0,
  position: [0, 0, 0],
  direction: [0, 1, 0],
  scale: 1,
  space: 'world',
  shape: { type: 'point' },
  speed: 0,
  velocity: [0, 0, 0],
  inheritVelocity: 0,
  acceleration: [0, 0, 0],
  drag: 0,
  rotation: 0,
  spin: 0,
  startColor: [1, 1, 1, 1],
  tint: [1, 1, 1, 1],
  intensity: 1,
  startSize: 1,
  frame: 0,
  frameCount: 1,
  frameRate: 0,
});

/** An effect with its defaults filled in. */
export type FullEffectOptions = EffectOptions & Defaults;

import type { ReadonlyVec3, ReadonlyVec4 } from 'gl-matrix';

/** A number, or `[min, max]` for each particle to draw its own. */
export type EffectRange = number | readonly [min: number, max: number];

/** RGBA from 0 to 1, RGB (opaque), or `'#rrggbb'` with optional alpha and its short forms. */
export type EffectColor = ReadonlyVec4 | ReadonlyVec3 | string;

/** Where particles start, and which way `speed` sends them. The axis is the effect's `direction`. */
export type EffectShape =
  /** From one point, in every direction. */
  | { readonly type: 'point' }
  /** From inside a box whose y is the axis, along the axis. */
  | { readonly type: 'box'; readonly size: ReadonlyVec3 }
  /** From inside a ball, or only from its `surface`, outwards. */
  | { readonly type: 'sphere'; readonly radius: number; readonly surface?: boolean }
  /** From a disc (by default a point), at up to `angle` radians from the axis. */
  | { readonly type: 'cone'; readonly angle: number; readonly radius?: number }
  /** From a circle round the axis, outwards at `angle` radians from it (by default square to it). */
  | { readonly type: 'ring'; readonly radius: number; readonly angle?: number };

/** Particles born together. */
export interface EffectBurst {
  /** Seconds from the start of the effect, or of each loop. Default: 0. */
  readonly time?: number;
  readonly count: number;
}

/** An endless flat surface in world space. Particles meet it only from the side that it faces. */
export interface EffectPlane {
  /** The way that it faces, of any length but zero. Default: up. */
  readonly normal?: ReadonlyVec3;
  /** Any point on it. Default: the world's origin. */
  readonly point?: ReadonlyVec3;
  /** Default: `'bounce'`. A particle whose bounces die away stays where it lands. */
  readonly onHit?: 'bounce' | 'die';
  /** The share of its speed into the plane that a particle leaves with, 0 to 1. Default: 0.5. */
  readonly bounce?: number;
  /** The share of its speed along the plane that each bounce takes, 0 to 1. Default: 0.2. */
  readonly friction?: number;
}

/** Swirling air, which pushes neighbours the same way. */
export interface EffectTurbulence {
  /** The furthest that it takes a particle from its path. */
  readonly strength: number;
  /** How wide a swirl is. Default: 2. */
  readonly wavelength?: number;
  /** How many times a second the swirls turn over. Default: 0.5. */
  readonly frequency?: number;
}

/** An effect as plain data: the contents of an effect file. It needs a rate or `bursts`. */
export interface EffectOptions {
  /** The version of the file format. */
  readonly version?: 1 | 2;
  /** For people and tools. It has no effect. */
  readonly name?: string;

  /** Particles a second. Particle n, counting from 1, is born at n / `rate`. */
  readonly rate?: number;
  /** Particles for each unit of length that the emitter travels, on top of `rate`. */
  readonly ratePerDistance?: number;
  readonly bursts?: readonly EffectBurst[];
  /** Seconds of emission. Default: for ever with a rate, and otherwise until the last burst. */
  readonly duration?: number;
  /** Starts again after each `duration`. Default: false. */
  readonly loop?: boolean;
  /** Seconds that have already passed when the effect starts. Default: 0. */
  readonly prewarm?: number;
  /** The same seed gives the same particles. Default: 0. */
  readonly seed?: number | string;

  /** Default: the origin. */
  readonly position?: ReadonlyVec3;
  /** The axis of the shape, of any length but zero. Default: up. */
  readonly direction?: ReadonlyVec3;
  /** Multiplies the shape, the sizes, `speed`, `velocity`, `acceleration` and `turbulence`. Default: 1. */
  readonly scale?: number;
  /** In `'local'` space, live particles move and turn with their emitter. Default: `'world'`. */
  readonly space?: 'world' | 'local';
  /** Default: a point. */
  readonly shape?: EffectShape;

  /** Seconds, above 0. */
  readonly lifetime: EffectRange;
  /** Along the way that the shape sends each particle. Default: 0. */
  readonly speed?: EffectRange;
  /** Added in world space, whatever the direction. Default: zero. */
  readonly velocity?: ReadonlyVec3;
  /** The share of a moving emitter's velocity that its particles take. Default: 0. */
  readonly inheritVelocity?: number;
  /** In world space. Default: zero. */
  readonly acceleration?: ReadonlyVec3;
  /** Air resistance: left alone, speed falls by a factor of e every 1 / `drag` seconds. Default: 0. */
  readonly drag?: EffectRange;
  readonly turbulence?: EffectTurbulence;
  /** Up to 8 surfaces to bounce or die on. They need `'world'` space. */
  readonly planes?: readonly EffectPlane[];
  /** Radians at birth, anticlockwise on screen. Default: 0. */
  readonly rotation?: EffectRange;
  /** Radians a second. Default: 0. */
  readonly spin?: EffectRange;

  /** Default: white. */
  readonly startColor?: EffectColor;
  /** Default: `startColor`. */
  readonly endColor?: EffectColor;
  /** Multiplies the colour. Each stop's time is a share of the lifetime, from 0 to 1. */
  readonly gradient?: readonly (readonly [time: number, color: EffectColor])[];
  /** Each particle's colour is multiplied by one of these, picked at random. */
  readonly palette?: readonly EffectColor[];
  /** Multiplies the colour. Default: white. */
  readonly tint?: EffectColor;
  /** Multiplies red, green and blue, past 1 for bloom. Default: 1. */
  readonly intensity?: number;

  /** Default: 1. */
  readonly startSize?: EffectRange;
  /** Default: the particle's own start size. */
  readonly endSize?: EffectRange;
  /** Multiplies the size. Each stop's time is a share of the lifetime, from 0 to 1. */
  readonly sizeCurve?: readonly (readonly [time: number, factor: number])[];

  /** The first sprite-sheet cell. A range includes both ends. Default: 0. */
  readonly frame?: EffectRange;
  /** How many cells each particle plays through. Default: 1. */
  readonly frameCount?: number;
  /** Cells a second, looping. The default, 0, plays them once over the lifetime. */
  readonly frameRate?: number;
}

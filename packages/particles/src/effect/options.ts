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

/** An effect as plain data: the contents of an effect file. It needs a `rate` or `bursts`. */
export interface EffectOptions {
  /** The version of the file format. Default: 1. */
  readonly version?: 1;
  /** For people and tools. It has no effect. */
  readonly name?: string;

  /** Particles a second. Particle n, counting from 1, is born at n / `rate`. */
  readonly rate?: number;
  readonly bursts?: readonly EffectBurst[];
  /** Seconds of emission. Default: for ever with a `rate`, and otherwise until the last burst. */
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
  /** Multiplies the shape, the sizes, `speed`, `velocity` and `acceleration`. Default: 1. */
  readonly scale?: number;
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

import { createRandom, toFlicks, toSeconds } from '@hillock/core';
import { clamp, nextUint32 } from '@hillock/core/internal';
import { vec3 } from 'gl-matrix';
import { MAX_BURST_COUNT } from '../limits';
import { type Plane, packStops, type Traits } from '../pool/traits';
import { checkEffect } from './check';
import { toRgba } from './color';
import { type FullEffectOptions, withDefaults } from './defaults';
import type { EffectColor, EffectOptions, EffectPlane, EffectRange, EffectShape } from './options';

/** An effect that has been checked and made ready for `spawnBurst`. Any number of pools can share it. */
export interface Effect {
  /** How many particles `spawnBurst` makes unless told: its bursts' total, or a lifetime's worth of its rate. */
  readonly count: number;
  /** Not API: it may change in any release. */
  readonly internal: Recipe;
}

/** `[min, max − min]`. */
type Span = Float64Array;

/** How to make one particle, with every default filled in and one shape of object for all effects. */
export interface Recipe {
  readonly seed: number;
  readonly position: Float64Array;
  readonly direction: Float64Array;
  readonly scale: number;
  readonly tint: Float64Array;
  readonly shape: Shape;
  /** In flicks. */
  readonly lifetime: Span;
  readonly speed: Span;
  readonly velocity: Float64Array;
  readonly acceleration: Float64Array;
  readonly startColor: Float64Array;
  readonly endColor: Float64Array;
  readonly palette: Float64Array;
  readonly startSize: Span;
  readonly endSize: Span | undefined;
  readonly hasExtras: boolean;
  readonly drag: Span;
  readonly rotation: Span;
  readonly spin: Span;
  readonly frame: Span;
  readonly frameCount: number;
  readonly frameRate: number;
  readonly traits: Traits | undefined;
}

export interface Shape {
  readonly type: EffectShape['type'];
  readonly size: Float64Array;
  readonly radius: number;
  readonly surface: boolean;
  /** Of the angle from the axis. */
  readonly cosine: number;
}

/** Checks an effect and prepares it for `spawnBurst`. Make it once and keep it. */
export function createEffect(options: EffectOptions): Effect {
  checkEffect('createEffect', options);
  const recipe = toRecipe(withDefaults(options));
  const { bursts, rate = 0 } = options;
  const meanLifetime = toSeconds(recipe.lifetime[0] + recipe.lifetime[1] / 2);
  // A hair under, because 100 × 1.1 is a little over 110 in binary.
  const steadyCount = Math.ceil(rate * meanLifetime * (1 - 1e-12));
  const count = bursts?.length
    ? bursts.reduce((sum, burst) => sum + burst.count, 0)
    : Math.min(steadyCount, MAX_BURST_COUNT);
  return { count, internal: recipe };
}

/** `options` must have been checked. */
export function toRecipe(options: FullEffectOptions): Recipe {
  const { startColor, endColor = startColor, intensity, endSize, palette = [] } = options;
  const { drag, rotation, spin, frame, frameCount, frameRate } = options;
  const traits = toTraits(options);
  const extras = [drag, rotation, spin, frame, frameCount - 1];
  return {
    seed: nextUint32(createRandom(options.seed)) >> 2,
    position: Float64Array.from(options.position),
    direction: Float64Array.from(options.direction),
    scale: options.scale,
    tint: Float64Array.from(toRgba(options.tint)),
    shape: toShape(options.shape),
    lifetime: toLifetimeSpan(options.lifetime),
    speed: toSpan(options.speed),
    velocity: Float64Array.from(options.velocity),
    acceleration: Float64Array.from(options.acceleration),
    startColor: brighten(startColor, intensity),
    endColor: brighten(endColor, intensity),
    palette: Float64Array.from(palette.flatMap(toRgba)),
    startSize: toSpan(options.startSize),
    endSize: endSize === undefined ? undefined : toSpan(endSize),
    hasExtras: traits !== undefined || extras.some((extra) => extra !== 0),
    drag: toSpan(drag),
    rotation: toSpan(rotation),
    spin: toSpan(spin),
    frame: toSpan(frame),
    frameCount,
    frameRate,
    traits,
  };
}

/** At least a flick, so that every particle is seen, and finite, so that the span is a number. */
function toLifetimeSpan(range: EffectRange): Span {
  const [min, max] = typeof range === 'number' ? [range, range] : range;
  const toLifetime = (seconds: number): number => clamp(toFlicks(seconds), 1, Number.MAX_VALUE);
  return toSpan([toLifetime(min), toLifetime(max)]);
}

function brighten(color: EffectColor, intensity: number): Float64Array {
  const [red, green, blue, alpha] = toRgba(color);
  return Float64Array.of(red * intensity, green * intensity, blue * intensity, alpha);
}

function toTraits(options: FullEffectOptions): Traits | undefined {
  const { gradient, sizeCurve, planes = [], turbulence, space } = options;
  const isPlain = !gradient && !sizeCurve && planes.length === 0 && !turbulence;
  if (isPlain && space === 'world') return undefined;
  const { strength = 0, wavelength = 2, frequency = 0.5 } = turbulence ?? {};
  return {
    gradient: packStops(gradient?.map(([time, color]) => [time, ...toRgba(color)]) ?? []),
    sizeCurve: packStops(sizeCurve?.map(([time, factor]) => [time, factor]) ?? []),
    planes: planes.map(toPlane),
    turbulence: strength > 0 ? { strength, wavelength, frequency } : undefined,
    anchor: undefined,
  };
}

function toPlane(options: EffectPlane): Plane {
  const { point = [0, 0, 0], onHit, bounce = 0.5, friction = 0.2 } = options;
  const normal = Float64Array.from(options.normal ?? [0, 1, 0]);
  vec3.normalize(normal, normal);
  return { normal, offset: vec3.dot(normal, point), kills: onHit === 'die', bounce, friction };
}

function toSpan(range: EffectRange): Span {
  return typeof range === 'number'
    ? Float64Array.of(range, 0)
    : Float64Array.of(range[0], range[1] - range[0]);
}

function toShape(shape: EffectShape): Shape {
  const angle = 'angle' in shape ? shape.angle : undefined;
  return {
    type: shape.type,
    size: Float64Array.from(shape.type === 'box' ? shape.size : []),
    radius: ('radius' in shape && shape.radius) || 0,
    surface: shape.type === 'sphere' && shape.surface === true,
    cosine: angle === undefined ? 0 : Math.cos(angle),
  };
}

import { createRandom, toFlicks } from '@hillock/core';
import { clamp, nextUint32 } from '@hillock/core/internal';
import { vec3 } from 'gl-matrix';
import { type Plane, packStops, type Traits } from '../pool/traits';
import { toRgba } from './color';
import { defaultEffectOptions, type FullEffectOptions } from './defaults';
import type { EffectColor, EffectOptions, EffectPlane, EffectRange, EffectShape } from './options';

/** The numbers from `min` to `min + width`. */
export interface Span {
  readonly min: number;
  readonly width: number;
}

/** How to make one particle, with every default filled in and one shape of object for all effects. */
export interface CompiledEffect {
  /** 30 bits, as `deriveSeed` gives. */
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
  readonly palette: readonly Float64Array[];
  readonly startSize: Span;
  readonly endSize: Span;
  /** Whether its particles need the second pass of a step, for any of the fields below. */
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

/** `given` is what `copyEffect` returned. */
export function compileEffect(given: EffectOptions): CompiledEffect {
  const options: FullEffectOptions = { ...defaultEffectOptions, ...given };
  const { startColor, endColor = startColor, intensity, palette = ['#fff'] } = options;
  const { startSize, endSize = startSize } = options;
  const { drag, rotation, spin, frame, frameCount, frameRate } = options;
  const traits = toTraits(options);
  const isPlain = [drag, rotation, spin, frame].every((value) => value === 0) && frameCount === 1;
  return {
    seed: nextUint32(createRandom(options.seed)) >> 2,
    position: Float64Array.from(options.position),
    direction: Float64Array.from(options.direction),
    scale: options.scale,
    tint: Float64Array.from(toRgba(options.tint)),
    shape: toShape(options.shape),
    lifetime: toSpan(options.lifetime, toLifetime),
    speed: toSpan(options.speed),
    velocity: Float64Array.from(options.velocity),
    acceleration: Float64Array.from(options.acceleration),
    startColor: brighten(startColor, intensity),
    endColor: brighten(endColor, intensity),
    palette: palette.map((color) => Float64Array.from(toRgba(color))),
    startSize: toSpan(startSize),
    endSize: toSpan(endSize),
    hasExtras: !isPlain || traits !== undefined,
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
function toLifetime(seconds: number): number {
  return clamp(toFlicks(seconds), 1, Number.MAX_VALUE);
}

function brighten(color: EffectColor, intensity: number): Float64Array {
  const [red, green, blue, alpha] = toRgba(color);
  return Float64Array.of(red * intensity, green * intensity, blue * intensity, alpha);
}

function toTraits(options: FullEffectOptions): Traits | undefined {
  const { gradient, sizeCurve, planes = [], turbulence, space } = options;
  const hasNone = !gradient && !sizeCurve && planes.length === 0 && !turbulence;
  if (hasNone && space === 'world') return undefined;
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

function toSpan(range: EffectRange, convert: (end: number) => number = Number): Span {
  const [min, max] = typeof range === 'number' ? [range, range] : range;
  return { min: convert(min), width: convert(max) - convert(min) };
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

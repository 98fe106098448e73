// What is random about one particle of an effect.
import type { CompiledEffect, Shape, Span } from '../effect/compile';
import { fillRandoms } from './random';

/** What each of a particle's random numbers decides. Only extras use those from `Drag` on. */
export enum Random {
  ShapeHeight,
  ShapeTurn,
  ShapeDepth,
  Lifetime,
  Speed,
  Size,
  Palette,
  Drag,
  Rotation,
  Spin,
  Frame,
  Count,
}

export interface Sample {
  /** By `Random`, each from 0 to 1. */
  readonly randoms: Float64Array;
  /** Where it starts and which way it goes, in a shape whose axis is y. */
  readonly offset: Float64Array;
  readonly heading: Float64Array;
  /** In flicks. */
  lifetime: number;
}

export function createSample(): Sample {
  const randoms = new Float64Array(Random.Count);
  return { randoms, offset: new Float64Array(3), heading: new Float64Array(3), lifetime: 0 };
}

/** Particle `serial` of the stream or the burst that has `seed`. */
export function sampleParticle(
  effect: CompiledEffect,
  seed: number,
  serial: number,
  out: Sample,
): Sample {
  fillRandoms(seed, serial, effect.hasExtras ? Random.Count : Random.Drag, out.randoms);
  out.lifetime = Math.round(pick(effect.lifetime, out.randoms[Random.Lifetime]));
  sampleShape(effect.shape, out);
  return out;
}

export function pick(span: Span, share: number): number {
  return span.min + span.width * share;
}

/** Sets an evenly spread offset and heading. */
function sampleShape(shape: Shape, { randoms, offset, heading }: Sample): void {
  const { type, radius, cosine } = shape;
  const height = randoms[Random.ShapeHeight];
  const turn = randoms[Random.ShapeTurn];
  const depth = randoms[Random.ShapeDepth];
  if (type === 'box') {
    offset[0] = (height - 0.5) * shape.size[0];
    offset[1] = (turn - 0.5) * shape.size[1];
    offset[2] = (depth - 0.5) * shape.size[2];
    heading[0] = heading[2] = 0;
    heading[1] = 1;
    return;
  }

  // Equal bands of a sphere's height have equal areas, so an even height gives an even heading.
  const lowest = type === 'cone' ? cosine : -1;
  const up = type === 'ring' ? cosine : 1 - height * (1 - lowest);
  const out = Math.sqrt(1 - up * up);
  const x = Math.cos(turn * 2 * Math.PI);
  const z = Math.sin(turn * 2 * Math.PI);
  heading[0] = x * out;
  heading[1] = up;
  heading[2] = z * out;

  let across = radius;
  let along = 0;
  if (type === 'cone') across *= Math.sqrt(depth);
  if (type === 'sphere') {
    const distance = shape.surface ? radius : radius * Math.cbrt(depth);
    across = distance * out;
    along = distance * up;
  }
  offset[0] = x * across;
  offset[1] = along;
  offset[2] = z * across;
}

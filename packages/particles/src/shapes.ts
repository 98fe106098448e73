import type { Shape } from './effect/effect';
import { Draw, Launch } from './launch';

/** Writes an evenly spread offset and heading into `launch`. The shape's axis is y. */
export function sampleShape(shape: Shape, launch: Float64Array): void {
  const { type, radius, cosine } = shape;
  const first = launch[Draw.Shape];
  const second = launch[Draw.Shape + 1];
  const third = launch[Draw.Shape + 2];
  if (type === 'box') {
    launch[Launch.Offset] = (first - 0.5) * shape.size[0];
    launch[Launch.Offset + 1] = (second - 0.5) * shape.size[1];
    launch[Launch.Offset + 2] = (third - 0.5) * shape.size[2];
    launch[Launch.Heading] = launch[Launch.Heading + 2] = 0;
    launch[Launch.Heading + 1] = 1;
    return;
  }

  // Equal bands of a sphere's height have equal areas, so an even height gives an even heading.
  const lowest = type === 'cone' ? cosine : -1;
  const up = type === 'ring' ? cosine : 1 - first * (1 - lowest);
  const out = Math.sqrt(1 - up * up);
  const x = Math.cos(second * 2 * Math.PI);
  const z = Math.sin(second * 2 * Math.PI);
  launch[Launch.Heading] = x * out;
  launch[Launch.Heading + 1] = up;
  launch[Launch.Heading + 2] = z * out;

  let across = radius;
  let along = 0;
  if (type === 'cone') across *= Math.sqrt(third);
  if (type === 'sphere') {
    const distance = shape.surface ? radius : radius * Math.cbrt(third);
    across = distance * out;
    along = distance * up;
  }
  launch[Launch.Offset] = x * across;
  launch[Launch.Offset + 1] = along;
  launch[Launch.Offset + 2] = z * across;
}

import { draw, FOR_SHAPE } from './chance';
import type { Shape } from './effect/effect';
import { HEADING, OFFSET } from './launch';

/** Writes an evenly spread offset and heading into `launch`. The shape's axis is y. */
export function sampleShape(shape: Shape, key: number, launch: Float64Array): void {
  const { type, radius, cosine } = shape;
  const first = draw(key, FOR_SHAPE);
  const second = draw(key, FOR_SHAPE + 1);
  const third = draw(key, FOR_SHAPE + 2);
  if (type === 'box') {
    launch[OFFSET] = (first - 0.5) * shape.size[0];
    launch[OFFSET + 1] = (second - 0.5) * shape.size[1];
    launch[OFFSET + 2] = (third - 0.5) * shape.size[2];
    launch[HEADING] = launch[HEADING + 2] = 0;
    launch[HEADING + 1] = 1;
    return;
  }

  // Equal bands of a sphere's height have equal areas, so an even height gives an even heading.
  const lowest = type === 'cone' ? cosine : -1;
  const up = type === 'ring' ? cosine : 1 - first * (1 - lowest);
  const out = Math.sqrt(1 - up * up);
  const x = Math.cos(second * 2 * Math.PI);
  const z = Math.sin(second * 2 * Math.PI);
  launch[HEADING] = x * out;
  launch[HEADING + 1] = up;
  launch[HEADING + 2] = z * out;

  let across = radius;
  let along = 0;
  if (type === 'cone') across *= Math.sqrt(third);
  if (type === 'sphere') {
    const distance = shape.surface ? radius : radius * Math.cbrt(third);
    across = distance * out;
    along = distance * up;
  }
  launch[OFFSET] = x * across;
  launch[OFFSET + 1] = along;
  launch[OFFSET + 2] = z * across;
}

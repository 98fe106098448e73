import type { Shape } from '../effect/effect';
import { Die } from '../pool/layout';

/** Writes an evenly spread offset and heading for one roll of the dice. The shape's axis is y. */
export function sampleShape(
  shape: Shape,
  dice: Float64Array,
  offset: Float64Array,
  heading: Float64Array,
): void {
  const { type, radius, cosine } = shape;
  const height = dice[Die.ShapeHeight];
  const turn = dice[Die.ShapeTurn];
  const depth = dice[Die.ShapeDepth];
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

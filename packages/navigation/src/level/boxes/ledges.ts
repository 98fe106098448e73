// A grown top reaches out over thin air. Where no other floor joins it, it is cut back to just inside the real edge.

import type { Vec3 } from '@hillock/core';
import { vec3 } from 'gl-matrix';
import { type Character, widthOf } from '../../character/character';
import { outlineOf } from '../../mesh/polygons';
import { stitch } from '../../mesh/stitch';
import { NONE } from '../../none';
import { boundsOf } from '../../shapes/bounds';
import { createBvh, queryBvh } from '../../shapes/bvh';
import { columnSpaces } from '../../shapes/clip';
import {
  edgesOf,
  levelDistance,
  type Outline,
  pointBetween,
  sideOf,
  WELD,
} from '../../shapes/outline';
import { CLEARANCE, type Cutter, type Floor, OVERHANG, subtract } from './floors';

/** What is left of the floors when their ledges are trimmed. They join across steps of `step`. */
export function trimLedges(
  floors: readonly Floor[],
  character: Character,
  step: number,
): Outline[] {
  const parts = floors.flatMap((floor) => floor.parts.map((outline) => ({ outline, floor })));
  const polygons = stitch(parts, step);
  const cutters = parts.flatMap(({ floor }, polygon) =>
    edgesOf(outlineOf(polygons, polygon))
      .filter((_, at) => polygons.twin[polygons.firstEdge[polygon] + at] === NONE)
      // An open edge that is not on the top's own outline was cut by a wall.
      .filter(([from, to]) => isOnRim(floor.outline, pointBetween(from, to, 0.5)))
      .map(([from, to]) => sweep(from, to, character)),
  );

  const bvh = createBvh(cutters.map(({ bounds }) => bounds));
  return parts.flatMap(({ outline }) => {
    const near = queryBvh(bvh, boundsOf(outline)).map((index) => cutters[index]);
    return subtract(outline, near);
  });
}

function isOnRim(outline: Outline, point: Vec3): boolean {
  return edgesOf(outline).some(
    ([from, to]) => sideOf(from, to, point) < 2 * WELD * levelDistance(from, to),
  );
}

/** The room that the overhang sweeps along a ledge. It spares the floor that the ledge looks down on. */
function sweep(from: Vec3, to: Vec3, character: Character): Cutter {
  const { size, stepHeight } = character;
  const halfX = (size[0] / 2) * OVERHANG + widthOf(character) * CLEARANCE;
  const halfZ = (size[2] / 2) * OVERHANG + widthOf(character) * CLEARANCE;
  const length = levelDistance(from, to);
  const [unitX, gradient, unitZ] = to.map((part, axis) => (part - from[axis]) / length);
  const below = stepHeight / 2 + 0.01;
  const above = Math.min(stepHeight + halfX + halfZ, size[1] * 0.9);

  const bounds = boundsOf([from, to]);
  vec3.subtract(bounds.min, bounds.min, [halfX, below, halfZ]);
  vec3.add(bounds.max, bounds.max, [halfX, above, halfZ]);
  const side = unitZ * from[0] - unitX * from[2];
  const thickness = Math.abs(unitZ) * halfX + Math.abs(unitX) * halfZ;
  const level = from[1] - gradient * (unitX * from[0] + unitZ * from[2]);
  const spaces = [
    { x: -unitZ, y: 0, z: unitX, offset: thickness - side },
    { x: unitZ, y: 0, z: -unitX, offset: thickness + side },
    ...columnSpaces(bounds),
    { x: 0, y: -1, z: 0, offset: -bounds.min[1] },
    { x: 0, y: 1, z: 0, offset: bounds.max[1] },
    { x: gradient * unitX, y: -1, z: gradient * unitZ, offset: below - level },
    { x: -gradient * unitX, y: 1, z: -gradient * unitZ, offset: above + level },
  ];
  return { spaces, bounds };
}

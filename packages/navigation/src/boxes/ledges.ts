// A grown top reaches out over thin air. Where no other floor joins it, it is cut back to just inside the real edge.

import { type Character, widthOf } from '../jumps/character';
import { stitch } from '../mesh/stitch';
import { NONE } from '../none';
import { cross, lengthOf } from '../plane';
import { boundsOf, createBvh, listNear } from '../shapes/bvh';
import { boxSpaces, type Outline, WELD } from '../shapes/outline';
import { CLEARANCE, type Cutter, type Floor, OVERHANG, subtract } from './floors';

/** What is left of the floors when their ledges are trimmed. They join across steps of `step`. */
export function trimLedges(
  floors: readonly Floor[],
  character: Character,
  step: number,
): Outline[] {
  const parts = floors.flatMap((floor) => floor.parts.map((outline) => ({ outline, floor })));
  const { firstEdge, twin, x, y, z } = stitch(parts, step);
  const cutters: Cutter[] = [];
  parts.forEach(({ floor }, polygon) => {
    for (let edge = firstEdge[polygon]; edge < firstEdge[polygon + 1]; edge++) {
      const end = edge + 1 < firstEdge[polygon + 1] ? edge + 1 : firstEdge[polygon];
      // An open edge that is not on the top's own outline was cut by a wall.
      const isLedge =
        twin[edge] === NONE &&
        isOnRim(floor.outline, (x[edge] + x[end]) / 2, (z[edge] + z[end]) / 2);
      if (!isLedge) continue;
      cutters.push(sweep([x[edge], y[edge], z[edge], x[end], y[end], z[end]], character));
    }
  });

  const bvh = createBvh(cutters.flatMap(({ bounds }) => bounds));
  return parts.flatMap(({ outline }) =>
    subtract(
      outline,
      listNear(bvh, boundsOf(outline)).map((index) => cutters[index]),
    ),
  );
}

function isOnRim(outline: Outline, x: number, z: number): boolean {
  for (let from = 0; from < outline.length; from += 3) {
    const to = (from + 3) % outline.length;
    const alongX = outline[to] - outline[from];
    const alongZ = outline[to + 2] - outline[from + 2];
    const aside = cross(alongX, alongZ, x - outline[from], z - outline[from + 2]);
    if (aside < 2 * WELD * lengthOf(alongX, alongZ)) return true;
  }
  return false;
}

/** The room that the overhang sweeps along a ledge. It spares the floor that the ledge looks down on. */
function sweep(ends: number[], character: Character): Cutter {
  const { size, stepHeight } = character;
  const [fromX, fromY, fromZ, toX, toY, toZ] = ends;
  const halfX = (size[0] / 2) * OVERHANG + widthOf(character) * CLEARANCE;
  const halfZ = (size[2] / 2) * OVERHANG + widthOf(character) * CLEARANCE;
  const length = lengthOf(toX - fromX, toZ - fromZ);
  const [unitX, unitZ, gradient] = [toX - fromX, toZ - fromZ, toY - fromY].map(
    (part) => part / length,
  );
  const below = stepHeight / 2 + 0.01;
  const above = Math.min(stepHeight + halfX + halfZ, size[1] * 0.9);

  const bounds = boundsOf(ends);
  const growth = [-halfX, -below, -halfZ, halfX, above, halfZ];
  for (let i = 0; i < 6; i++) bounds[i] += growth[i];
  const side = unitZ * fromX - unitX * fromZ;
  const thickness = Math.abs(unitZ) * halfX + Math.abs(unitX) * halfZ;
  const level = fromY - gradient * (unitX * fromX + unitZ * fromZ);
  const spaces = [
    { x: -unitZ, y: 0, z: unitX, offset: thickness - side },
    { x: unitZ, y: 0, z: -unitX, offset: thickness + side },
    ...boxSpaces(bounds, bounds.slice(3)),
    { x: gradient * unitX, y: -1, z: gradient * unitZ, offset: below - level },
    { x: -gradient * unitX, y: 1, z: -gradient * unitZ, offset: above + level },
  ];
  return { spaces, bounds };
}

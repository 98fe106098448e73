// Only types come from the root entry. Shared code would be split out of it, and that slows a step.
import { BufferAttribute, BufferGeometry, LineBasicMaterial, LineSegments } from 'three';
import type { BodyList } from '../bodies/crowd';

import type { Box, Slope } from '../level/box';
import type { Level } from '../level/level';

type Lines = LineSegments<BufferGeometry, LineBasicMaterial>;

const COLORS = {
  solid: [0.8, 0.8, 0.8],
  platform: [0.1, 0.8, 0.1],
  sensor: [1, 0.7, 0],
  grounded: [0.1, 0.5, 1],
  airborne: [0.9, 0.2, 0.9],
  contact: [1, 0.05, 0.05],
};

/** Creates lines to add to a scene and fill with `updatePhysicsLines`. */
export function createPhysicsLines(): LineSegments<BufferGeometry, LineBasicMaterial> {
  const lines = new LineSegments(
    new BufferGeometry(),
    new LineBasicMaterial({ vertexColors: true }),
  );
  lines.frustumCulled = false;
  return lines;
}

/** Outlines every box and body, and draws each contact's normal from its body's centre. */
export function updatePhysicsLines(lines: Lines, level: Level, bodies: BodyList = []): void {
  if (!lines?.isLineSegments || !level?.internal?.still || !Array.isArray(bodies)) {
    throw new TypeError('updatePhysicsLines: expected lines, a level and a list of bodies');
  }
  const { scenery, boxes, slots } = level.internal;
  let needed = (scenery.length + slots.count) * 24;
  for (const body of bodies) if (body) needed += 24 + body.contacts.length * 2;
  const { positions, colors } = reserve(lines.geometry, needed);
  let count = 0;

  function addPoint(x: number, y: number, z: number, color: number[]): void {
    positions.setXYZ(count, x, y, z);
    colors.setXYZ(count++, color[0], color[1], color[2]);
  }

  /** Bits 0 to 2 of `corner` choose the greater x, y and z. */
  function addCorner(bounds: number[], slope: Slope | null, corner: number, color: number[]): void {
    const isAtFoot = slope && Boolean((corner >> slope.axis) & 1) !== slope.gradient > 0;
    const y = bounds[corner & 2 && !isAtFoot ? 4 : 1];
    addPoint(bounds[corner & 1 ? 3 : 0], y, bounds[corner & 4 ? 5 : 2], color);
  }

  function addOutline(bounds: number[], slope: Slope | null, color: number[]): void {
    for (let corner = 0; corner < 8; corner++) {
      for (let bit = 1; bit < 8; bit *= 2) {
        if (corner & bit) continue;
        addCorner(bounds, slope, corner, color);
        addCorner(bounds, slope, corner | bit, color);
      }
    }
  }

  function addBox(box: Box | null): void {
    if (box) addOutline(box.bounds, box.slope, COLORS[box.kind]);
  }

  scenery.forEach(addBox);
  boxes.forEach(addBox);
  for (const body of bodies) {
    if (!body) continue;
    const [x, y, z] = body.position;
    const [width, height, depth] = body.size;
    const bounds = [x - width / 2, y, z - depth / 2, x + width / 2, y + height, z + depth / 2];
    addOutline(bounds, null, body.grounded ? COLORS.grounded : COLORS.airborne);
    for (const { normal } of body.contacts) {
      addPoint(x, y + height / 2, z, COLORS.contact);
      addPoint(x + normal[0], y + height / 2 + normal[1], z + normal[2], COLORS.contact);
    }
  }
  positions.needsUpdate = colors.needsUpdate = true;
  lines.geometry.setDrawRange(0, count);
}

/** Frees what the lines hold on the GPU. */
export function disposePhysicsLines(lines: Lines): void {
  lines.geometry.dispose();
  lines.material.dispose();
}

function reserve(
  geometry: BufferGeometry,
  points: number,
): { positions: BufferAttribute; colors: BufferAttribute } {
  if (!(geometry.getAttribute('position')?.count >= points)) {
    // Disposing frees the old buffers. The renderer uploads the new ones when it next draws.
    geometry.dispose();
    geometry.setAttribute('position', new BufferAttribute(new Float32Array(points * 6), 3));
    geometry.setAttribute('color', new BufferAttribute(new Float32Array(points * 6), 3));
  }
  return {
    positions: geometry.getAttribute('position') as BufferAttribute,
    colors: geometry.getAttribute('color') as BufferAttribute,
  };
}

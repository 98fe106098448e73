import type { Vec3 } from '@hillock/core';
import { BufferAttribute, BufferGeometry, LineBasicMaterial, LineSegments } from 'three';
import type { BodyList } from '../body/body';
import type { Piece } from '../level/piece';
import type { Level } from '../level/state';
import { cornersOf } from '../shapes/box';
import { placePoint } from '../shapes/rotation';
import { add, set, vector } from '../vectors';

type Lines = LineSegments<BufferGeometry, LineBasicMaterial>;

const COLORS = {
  solid: [0.8, 0.8, 0.8],
  platform: [0.1, 0.8, 0.1],
  sensor: [1, 0.7, 0],
  ladder: [0.6, 0.35, 0.1],
  grounded: [0.1, 0.5, 1],
  airborne: [0.9, 0.2, 0.9],
  contact: [1, 0.05, 0.05],
};

const EDGE_ENDS = [0, 1, 1, 2, 2, 0];

/** Creates lines to add to a scene and fill with `updatePhysicsLines`. */
export function createPhysicsLines(): LineSegments<BufferGeometry, LineBasicMaterial> {
  const lines = new LineSegments(
    new BufferGeometry(),
    new LineBasicMaterial({ vertexColors: true }),
  );
  lines.frustumCulled = false;
  return lines;
}

/** Outlines every box, triangle and body, and draws each contact's normal from its body's centre. */
export function updatePhysicsLines(lines: Lines, level: Level, bodies: BodyList = []): void {
  if (!lines?.isLineSegments || !level?.internal?.still || !Array.isArray(bodies)) {
    throw new TypeError('updatePhysicsLines: expected lines, a level and a list of bodies');
  }
  const pieces = [...level.internal.scenery, ...level.internal.pieces].filter(
    (piece) => piece !== null,
  );
  let needed = 0;
  for (const { mesh } of pieces) needed += mesh ? mesh.triangleCount * 6 : 24;
  for (const body of bodies) if (body) needed += 24 + body.contacts.length * 2;
  const { positions, colors } = reserve(lines.geometry, needed);
  const point = vector();
  let count = 0;

  function addPoint(at: Vec3, color: number[]): void {
    positions.setXYZ(count, at[0], at[1], at[2]);
    colors.setXYZ(count++, color[0], color[1], color[2]);
  }

  /** An edge joins each two corners whose numbers differ in one bit. */
  function addOutline(corners: readonly Vec3[], color: number[]): void {
    for (let corner = 0; corner < 8; corner++) {
      for (let bit = 1; bit < 8; bit *= 2) {
        if (corner & bit) continue;
        addPoint(corners[corner], color);
        addPoint(corners[corner | bit], color);
      }
    }
  }

  function addTriangles({ mesh, placement, center, kind }: Piece): void {
    if (!mesh || !placement) return;
    const { vertices } = mesh.internal;
    for (let triangle = 0; triangle < vertices.length; triangle += 9) {
      for (const corner of EDGE_ENDS) {
        const at = triangle + corner * 3;
        set(point, vertices[at], vertices[at + 1], vertices[at + 2]);
        addPoint(placePoint(point, placement.basis, center), COLORS[kind]);
      }
    }
  }

  for (const piece of pieces) {
    if (piece.mesh) addTriangles(piece);
    else addOutline(cornersOf(piece), COLORS[piece.kind]);
  }
  for (const body of bodies) {
    if (!body) continue;
    const [x, y, z] = body.position;
    const center: Vec3 = [x, y + body.size[1] / 2, z];
    const box = { center, size: body.size as Vec3, rotation: null, ramp: null };
    addOutline(cornersOf(box), body.grounded ? COLORS.grounded : COLORS.airborne);
    for (const { normal } of body.contacts) {
      addPoint(center, COLORS.contact);
      addPoint(add(point, center, normal), COLORS.contact);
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

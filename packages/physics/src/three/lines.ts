import { reject } from '@hillock/core/internal';
import { BufferAttribute, BufferGeometry, LineBasicMaterial, LineSegments } from 'three';
import { type BodyList, checkBodies } from '../body/body';
import { placeTriangle } from '../level/placement';
import { type Level, listPieces, stateOf } from '../level/state';
import type { Corners } from '../shapes/bounds';
import { createFrame, frameOf } from '../shapes/box';
import { add, vector } from '../vectors';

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

// The corners at the ends of each edge.
const NORMAL_EDGE = [0, 1];
const TRIANGLE_EDGES = [0, 1, 1, 2, 2, 0];
const BOX_EDGES = [0, 1, 0, 2, 0, 4, 1, 3, 1, 5, 2, 3, 2, 6, 3, 7, 4, 5, 4, 6, 5, 7, 6, 7];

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
  const fn = 'updatePhysicsLines';
  if (!lines?.isLineSegments) reject(fn, 'lines', 'from createPhysicsLines', lines, 'lines');
  const pieces = listPieces(stateOf(fn, level));
  checkBodies(fn, bodies);
  let needed = 0;
  for (const { mesh } of pieces)
    needed += mesh ? mesh.triangleCount * TRIANGLE_EDGES.length : BOX_EDGES.length;
  for (const body of bodies)
    if (body) needed += BOX_EDGES.length + body.contacts.length * NORMAL_EDGE.length;
  reserve(lines.geometry, needed);
  const { position: positions, color: colors } = lines.geometry.attributes;
  const frame = createFrame();
  const triangle: Corners = [];
  let count = 0;

  function addEdges(corners: Corners, ends: number[], color: number[]): void {
    for (const end of ends) {
      positions.setXYZ(count, corners[end * 3], corners[end * 3 + 1], corners[end * 3 + 2]);
      colors.setXYZ(count++, color[0], color[1], color[2]);
    }
  }

  for (const piece of pieces) {
    const { placement, kind } = piece;
    if (!placement) addEdges(frameOf(piece, frame).corners, BOX_EDGES, COLORS[kind]);
    for (let i = 0; placement && i < placement.mesh.order.length; i++) {
      addEdges(placeTriangle(triangle, placement, i), TRIANGLE_EDGES, COLORS[kind]);
    }
  }
  for (const body of bodies) {
    if (!body) continue;
    const center = vector(body.position);
    center[1] += body.size[1] / 2;
    const box = { center, size: vector(body.size), rotation: null, ramp: null };
    addEdges(
      frameOf(box, frame).corners,
      BOX_EDGES,
      body.grounded ? COLORS.grounded : COLORS.airborne,
    );
    for (const { normal } of body.contacts) {
      addEdges([...center, ...add(vector(), center, normal)], NORMAL_EDGE, COLORS.contact);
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

function reserve(geometry: BufferGeometry, points: number): void {
  if (geometry.getAttribute('position')?.count >= points) return;
  // Disposing frees the old buffers. The renderer uploads the new ones when it next draws.
  geometry.dispose();
  geometry.setAttribute('position', new BufferAttribute(new Float32Array(points * 6), 3));
  geometry.setAttribute('color', new BufferAttribute(new Float32Array(points * 6), 3));
}

import type { Refusal } from '@hillock/core';
import { checkList, reject } from '@hillock/core/internal';
import { BufferGeometry, Float32BufferAttribute, LineBasicMaterial, LineSegments } from 'three';
import type { NavLink } from '../mesh/links';
import { meshOf, type NavMesh } from '../mesh/nav-mesh';
import { heightAt } from '../mesh/points';
import type { Polygons } from '../mesh/polygons';
import { NONE } from '../none';
import { pointBetween } from '../shapes/outline';

type Lines = LineSegments<BufferGeometry, LineBasicMaterial>;
type Point = readonly number[];

const COLORS = {
  rim: [0, 0.75, 1],
  seam: [0, 0.2, 0.4],
  area: [0.5, 0.25, 1],
  closed: [1, 0.03, 0.03],
  jump: [1, 0.65, 0],
  drop: [0.1, 0.85, 0.15],
  other: [1, 0.15, 0.8],
  route: [1, 1, 1],
};

/** Lines float this many metres over the ground, so that it does not hide them. */
const LIFT = 0.1;
const ARC_SEGMENTS = 10;
/** An edge over uneven ground is drawn in parts of this many metres. */
const DRAPE = 0.5;

/** Creates lines to add to a scene. They show `navMesh`, or else nothing until they are updated. */
export function createNavMeshLines(navMesh?: NavMesh): Lines {
  const lines = new LineSegments(
    new BufferGeometry(),
    new LineBasicMaterial({ vertexColors: true }),
  );
  lines.frustumCulled = false;
  if (navMesh !== undefined) updateNavMeshLines(lines, navMesh);
  return lines;
}

/** Draws the polygons, the links and any `routes` that were found. Call it when a door or a route has changed. */
export function updateNavMeshLines(
  lines: Lines,
  navMesh: NavMesh,
  routes: readonly ({ readonly points: readonly Point[] } | Refusal<string>)[] = [],
): void {
  const fn = 'updateNavMeshLines';
  if (!lines?.isLineSegments) reject(fn, 'lines', 'lines from createNavMeshLines', lines, 'lines');
  const { polygons, costs, members, usable } = meshOf(fn, navMesh);
  checkList(fn, 'routes', routes);
  const positions: number[] = [];
  const colors: number[] = [];
  function addPath(points: readonly Point[], color: number[]): void {
    for (let i = 1; i < points.length; i++) {
      for (const [x, y, z] of [points[i - 1], points[i]]) positions.push(x, y + LIFT, z);
      colors.push(...color, ...color);
    }
  }

  const { twin, owner, neighbor } = polygons;
  const inArea = new Set(members.flatMap((area) => area.polygons));
  for (let edge = 0; edge < twin.length; edge++) {
    if (twin[edge] > edge) continue;
    const sides = [owner[edge], neighbor[edge]];
    let color = twin[edge] === NONE ? COLORS.rim : COLORS.seam;
    if (sides.some((polygon) => inArea.has(polygon))) color = COLORS.area;
    if (sides.some((polygon) => costs[polygon] === Infinity)) color = COLORS.closed;
    addPath(traceEdge(polygons, edge), color);
  }
  navMesh.links.forEach((link, index) => {
    const color = link.kind === 'jump' || link.kind === 'drop' ? COLORS[link.kind] : COLORS.other;
    addPath(traceLink(link), usable[index] ? color : COLORS.closed);
  });
  for (const route of routes) if (!('reason' in route)) addPath(route.points, COLORS.route);

  // Disposing frees the old buffers. The renderer uploads the new ones when it next draws.
  lines.geometry.dispose();
  lines.geometry.setAttribute('position', new Float32BufferAttribute(positions, 3));
  lines.geometry.setAttribute('color', new Float32BufferAttribute(colors, 3));
}

/** Frees what the lines hold on the GPU. */
export function disposeNavMeshLines(lines: Lines): void {
  lines.geometry.dispose();
  lines.material.dispose();
}

function traceEdge(polygons: Polygons, edge: number): Point[] {
  const { x, z, next, owner, firstDetail } = polygons;
  const [alongX, alongZ] = [x[next[edge]] - x[edge], z[next[edge]] - z[edge]];
  const isUneven = firstDetail[owner[edge] + 1] > firstDetail[owner[edge]];
  const parts = isUneven ? Math.ceil(Math.hypot(alongX, alongZ) / DRAPE) : 1;
  return Array.from({ length: parts + 1 }, (_, part) => {
    const [atX, atZ] = [x[edge] + (alongX * part) / parts, z[edge] + (alongZ * part) / parts];
    return [atX, heightAt(polygons, owner[edge], atX, atZ), atZ];
  });
}

/** A jump or a drop is drawn as an arc, though not its true one, and any other link straight. */
function traceLink({ kind, from, to }: NavLink): Point[] {
  if (kind !== 'jump' && kind !== 'drop') return [from, to];
  const bulge = Math.abs(to[1] - from[1]) + (kind === 'jump' ? 3 : 0);
  return Array.from({ length: ARC_SEGMENTS + 1 }, (_, segment) => {
    const share = segment / ARC_SEGMENTS;
    const point = pointBetween(from, to, share);
    point[1] += bulge * share * (1 - share);
    return point;
  });
}

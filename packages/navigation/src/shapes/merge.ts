// Joins convex polygons into fewer, larger ones, after Hertel and Mehlhorn. A search is then shorter.
import type { Vec3 } from '@hillock/core';
import { edgesOf, levelDistance, type Outline, sideOf, WELD } from './outline';

/** A corner this near the line between its neighbours, in metres, is no corner. */
const STRAIGHT = 1e-6;

/** Edges are matched by their ends, rounded to this many steps a metre. */
const KEY_STEPS = 65_536;

/** Merges the pairs that share a whole edge, lie in one plane and are convex together. */
export function mergeOutlines(outlines: readonly Outline[]): Outline[] {
  const kept = new Set<Outline>();
  const byEdge = new Map<string, { outline: Outline; at: number }>();

  function findMerge(outline: Outline): Outline | null {
    for (const [at, [from, to]] of edgesOf(outline).entries()) {
      const other = byEdge.get(keyOf(to, from));
      if (!other || !kept.has(other.outline)) continue;
      const merged = straighten([
        ...startAfter(outline, at),
        ...startAfter(other.outline, other.at),
      ]);
      if (!merged || !isFlat(merged)) continue;
      kept.delete(other.outline);
      return merged;
    }
    return null;
  }

  for (const given of outlines) {
    let outline = straighten(given) ?? given;
    for (let merged = findMerge(outline); merged; merged = findMerge(outline)) outline = merged;
    kept.add(outline);
    for (const [at, [from, to]] of edgesOf(outline).entries())
      byEdge.set(keyOf(from, to), { outline, at });
  }
  return [...kept];
}

function keyOf(from: Vec3, to: Vec3): string {
  return [...from, ...to].map((part) => Math.round(part * KEY_STEPS)).join();
}

/** The corners from the end of the edge at `at`, round to just before its start. */
function startAfter(outline: Outline, at: number): Outline {
  return [...outline.slice(at + 1), ...outline.slice(0, at)];
}

/** The outline without its straight corners, or null if it is not convex. */
function straighten(outline: Outline): Outline | null {
  const corners: Vec3[] = [];
  let before = outline[outline.length - 1];
  for (const [corner, after] of edgesOf(outline)) {
    const bulge = sideOf(before, corner, after);
    const tolerance = STRAIGHT * levelDistance(before, after);
    if (bulge < -tolerance) return null;
    if (bulge <= tolerance) continue;
    corners.push(corner);
    before = corner;
  }
  return corners.length >= 3 ? corners : null;
}

/** Whether the rest of the corners lie in the plane of the first three. */
function isFlat([a, b, c, ...rest]: Outline): boolean {
  const area = sideOf(a, b, c);
  return rest.every((corner) => {
    const rise =
      (sideOf(a, corner, c) * (b[1] - a[1]) + sideOf(a, b, corner) * (c[1] - a[1])) / area;
    return Math.abs(a[1] + rise - corner[1]) <= WELD;
  });
}

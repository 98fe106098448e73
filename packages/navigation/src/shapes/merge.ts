// Joins convex polygons into fewer, larger ones, after Hertel and Mehlhorn. A search is then shorter.

import { cross, lengthOf } from '../plane';
import type { Outline } from './outline';

/** A corner this near the line between its neighbours, in metres, is no corner. */
const STRAIGHT = 1e-6;

/** Merges the pairs that share a whole edge, lie in one plane and are convex together. */
export function mergeOutlines(outlines: readonly Outline[]): Outline[] {
  const kept = new Set<Outline>();
  const byEdge = new Map<string, { outline: Outline; at: number }>();

  function findMerge(outline: Outline): Outline | null {
    for (let at = 0; at < outline.length; at += 3) {
      const other = byEdge.get(keyOf(outline, (at + 3) % outline.length, at));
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
    for (let at = 0; at < outline.length; at += 3) {
      byEdge.set(keyOf(outline, at, (at + 3) % outline.length), { outline, at });
    }
  }
  return [...kept];
}

function keyOf(outline: Outline, from: number, to: number): string {
  const ends = [...outline.slice(from, from + 3), ...outline.slice(to, to + 3)];
  return ends.map((number) => Math.round(number * 65536)).join();
}

/** The corners from the end of the edge at `at`, round to just before its start. */
function startAfter(outline: Outline, at: number): Outline {
  return [...outline.slice(at + 3), ...outline.slice(0, at)];
}

/** The outline without its straight corners, or null if it is not convex. */
function straighten(outline: Outline): Outline | null {
  const result: Outline = [];
  for (let at = 0, before = outline.length - 3; at < outline.length; at += 3) {
    const after = (at + 3) % outline.length;
    const chordX = outline[after] - outline[before];
    const chordZ = outline[after + 2] - outline[before + 2];
    const bulge = cross(
      outline[at] - outline[before],
      outline[at + 2] - outline[before + 2],
      chordX,
      chordZ,
    );
    const tolerance = STRAIGHT * lengthOf(chordX, chordZ);
    if (bulge < -tolerance) return null;
    if (bulge <= tolerance) continue;
    result.push(...outline.slice(at, at + 3));
    before = at;
  }
  return result.length >= 9 ? result : null;
}

function isFlat(outline: Outline): boolean {
  const [x, y, z] = outline;
  const [ax, ay, az, bx, by, bz] = outline.slice(3, 9).map((part, at) => part - outline[at % 3]);
  const area = cross(ax, az, bx, bz);
  for (let at = 9; at < outline.length; at += 3) {
    const a = cross(outline[at] - x, outline[at + 2] - z, bx, bz) / area;
    const b = cross(ax, az, outline[at] - x, outline[at + 2] - z) / area;
    if (!(Math.abs(y + a * ay + b * by - outline[at + 1]) <= 1e-4)) return false;
  }
  return true;
}

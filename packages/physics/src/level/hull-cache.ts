// A hull is worked out when something first meets its part. A box then keeps its own. Those of all a
// mesh's triangles would take ten times its memory, so a level keeps the latest, each placed by hash.
import type { Corners } from '../shapes/bounds';
import { createFrame, type Frame, setBoxHull } from '../shapes/box';
import { createHull, type Hull } from '../shapes/hull';
import { setTriangleHull } from '../shapes/triangle';
import type { Piece } from './piece';
import { type Placement, placeTriangle } from './placement';

export interface HullCache {
  /** Empty until the first triangle is asked for. */
  entries: (Entry | null)[];
  /** The latest of the placements' stamps. */
  lastStamp: number;
  /** Scratch. */
  corners: Corners;
  frame: Frame;
}

interface Entry {
  stamp: number;
  triangle: number;
  hull: Hull;
}

const ENTRIES = 2048;

export function createHullCache(): HullCache {
  return { entries: [], lastStamp: 0, corners: [0.5], frame: createFrame() };
}

/** The hull of a part. That of a triangle lasts only until the next call. */
export function hullOf(cache: HullCache, piece: Piece, triangle: number): Hull {
  if (piece.placement) return hullOfTriangle(cache, piece.placement, triangle);
  piece.hull ??= createHull();
  return piece.hull.end > 0 ? piece.hull : setBoxHull(piece.hull, piece, piece.bounds, cache.frame);
}

function hullOfTriangle(cache: HullCache, placement: Placement, triangle: number): Hull {
  if (cache.entries.length === 0) cache.entries = new Array(ENTRIES).fill(null);
  const { stamp } = placement;
  const place = (triangle + Math.imul(stamp, 0x9e3779b1)) & (ENTRIES - 1);
  cache.entries[place] ??= { stamp: 0, triangle, hull: createHull() };
  const entry = cache.entries[place];
  if (entry.stamp !== stamp || entry.triangle !== triangle) {
    setTriangleHull(entry.hull, placeTriangle(cache.corners, placement, triangle));
    entry.stamp = stamp;
    entry.triangle = triangle;
  }
  return entry.hull;
}

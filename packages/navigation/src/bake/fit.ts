// Recast keeps a disc away from walls, and looks for headroom over its middle. A body is a box, and
// on stairs or a slope it rests on the highest ground under any part of it. So this takes the place of
// Recast's erosion: it keeps the spans on which the whole box fits. A box is a row of rows, so one pass
// runs along x, and a second along z over the results of the first.
import type { RecastCompactHeightfield } from 'recast-navigation';
import { NONE } from '../none';
import { NO_FLOOR, PLATFORM_FLOOR, readSpans, SOLID_FLOOR, type Spans, STEEP } from './spans';
import type { Voxels } from './voxels';

/** What a body would find with its middle on each span. At a wall or a ledge, it has no height. */
type Room = Pick<Spans, 'floor' | 'ceiling'>;

/** Takes the area off each span on which the body does not fit. Returns whether any is left. */
export function keepWhereBodyFits(field: RecastCompactHeightfield, voxels: Voxels): boolean {
  if (field.spanCount() === 0) return false;
  const spans = readSpans(field);
  const [minusX, plusZ, plusX, minusZ] = spans.neighbors;
  for (let span = 0; span < spans.areas.length; span++) {
    if (spans.areas[span] !== STEEP) continue;
    const isStep =
      isInStep(spans, span, [minusX, plusX], voxels) ||
      isInStep(spans, span, [minusZ, plusZ], voxels);
    if (!isStep) spans.ceiling[span] = spans.floor[span];
  }

  if (spans.areas.includes(PLATFORM_FLOOR)) partFromPlatforms(spans, voxels);
  const rows = widen(spans, minusX, plusX, voxels.reachX);
  const [back, forth] = [minusZ, plusZ].map((way) => joinRows(way, minusX, plusX, voxels.reachX));
  const { floor, ceiling } = widen(rows, back, forth, voxels.reachZ);
  let isAnyLeft = false;
  for (let span = 0; span < floor.length; span++) {
    const area = ceiling[span] - floor[span] >= voxels.height ? SOLID_FLOOR : NO_FLOOR;
    if (area !== spans.areas[span]) field.raw.set_areas(span, area);
    isAnyLeft ||= area !== NO_FLOOR;
  }
  return isAnyLeft;
}

/** Steep ground is passed only as the front of a step: with floor close by on both sides, in one step's height. */
function isInStep(spans: Spans, span: number, ways: Int32Array[], voxels: Voxels): boolean {
  const { floor, areas } = spans;
  let lowest = floor[span];
  let highest = lowest;
  let left = voxels.stepRun;
  for (const way of ways) {
    for (let at = span; areas[at] === STEEP; left--) {
      at = way[at];
      if (at < 0 || left < 0) return false;
      lowest = Math.min(lowest, floor[at]);
      highest = Math.max(highest, floor[at]);
    }
  }
  return highest - lowest <= voxels.climb;
}

/** A body does not step up onto a platform, but walks through it. */
function partFromPlatforms({ floor, areas, neighbors }: Spans, { slopeClimb }: Voxels): void {
  for (const way of neighbors) {
    way.forEach((other, span) => {
      if (other < 0 || Math.abs(floor[other] - floor[span]) <= slopeClimb) return;
      if (areas[floor[other] > floor[span] ? other : span] === PLATFORM_FLOOR) way[span] = NONE;
    });
  }
}

/** A row leads on along `way` only if all of it does: the side of a ramp is a step at one end only. */
function joinRows(way: Int32Array, back: Int32Array, forth: Int32Array, reach: number): Int32Array {
  const joined = way.slice();
  for (let span = 0; span < way.length; span++) {
    if (way[span] >= 0) continue;
    for (let step = 0, at = back[span]; step < reach && at >= 0; step++, at = back[at])
      joined[at] = NONE;
    for (let step = 0, at = forth[span]; step < reach && at >= 0; step++, at = forth[at])
      joined[at] = NONE;
  }
  return joined;
}

/** The highest floor and the lowest ceiling within `reach` spans, in two opposite directions. */
function widen(room: Room, back: Int32Array, forth: Int32Array, reach: number): Room {
  const floor = room.floor.slice();
  const ceiling = room.ceiling.slice();
  for (let span = 0; span < floor.length; span++) {
    let highest = floor[span];
    let lowest = ceiling[span];
    for (let step = 0, a = span, b = span; step < reach && lowest > highest; step++) {
      a = back[a];
      b = forth[b];
      if (a < 0 || b < 0) lowest = highest;
      else {
        highest = Math.max(highest, room.floor[a], room.floor[b]);
        lowest = Math.min(lowest, room.ceiling[a], room.ceiling[b]);
      }
    }
    floor[span] = highest;
    ceiling[span] = lowest;
  }
  return { floor, ceiling };
}

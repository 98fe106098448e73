// Recast keeps a disc away from walls, and looks for headroom over its middle. A body is a box, and
// on stairs or a slope it rests on the highest ground under any part of it. So this takes the place of
// Recast's erosion: it keeps the spans on which the whole box fits. A box is a row of rows, so one pass
// runs along x, and a second along z over the results of the first.
import { Raw, type RecastCompactHeightfield } from 'recast-navigation';
import type { Voxels } from './voxels';

/** Recast's area ids. Where spans merge, the greater wins. */
export const NO_FLOOR = 0;
export const PLATFORM_FLOOR = 62;
export const SOLID_FLOOR = 63;

/** Recast's numbers for the four directions. */
const MINUS_X = 0;
const PLUS_Z = 1;
const PLUS_X = 2;
const MINUS_Z = 3;
const NOT_CONNECTED = 63;
/** Headroom is counted no higher. */
const MAX_HEADROOM = 255;

/** What a body would find with its middle on each span. */
interface Room {
  readonly floor: Int32Array;
  /** At or under `floor` where there is a wall or a ledge. */
  readonly ceiling: Int32Array;
}

/** Takes the area off each span on which the body does not fit. Returns whether any is left. */
export function keepWhereBodyFits(
  field: RecastCompactHeightfield,
  voxels: Voxels,
  hasPlatforms: boolean,
): boolean {
  const count = field.spanCount();
  if (count === 0) return false;
  const { room, neighbors } = readSpans(field, hasPlatforms);
  const rows = widen(room, neighbors[MINUS_X], neighbors[PLUS_X], voxels.reachX);
  const { floor, ceiling } = widen(rows, neighbors[MINUS_Z], neighbors[PLUS_Z], voxels.reachZ);
  let isAnyLeft = false;
  for (let span = 0; span < count; span++) {
    const fits = ceiling[span] - floor[span] >= voxels.height;
    if (!fits || hasPlatforms) field.raw.set_areas(span, fits ? SOLID_FLOOR : NO_FLOOR);
    isAnyLeft ||= fits;
  }
  return isAnyLeft;
}

/**
 * Reads `rcCompactCell` (24 bits of first span, 8 of count) and `rcCompactSpan` (16 of y, 16 of
 * region, 6 for each of four neighbours, 8 of headroom) in place: a call for each would be far slower.
 */
function readSpans(
  field: RecastCompactHeightfield,
  hasPlatforms: boolean,
): { room: Room; neighbors: Int32Array[] } {
  const { HEAPU32, getPointer } = Raw.Module;
  const [width, count] = [field.width(), field.spanCount()];
  const cellCount = width * field.height();
  const cells = new Uint32Array(HEAPU32.buffer, getPointer(field.raw.get_cells(0)), cellCount);
  const spans = new Uint32Array(HEAPU32.buffer, getPointer(field.raw.get_spans(0)), count * 2);
  const steps = [-1, width, 1, -width];
  const neighbors = steps.map(() => new Int32Array(count));
  const floor = new Int32Array(count);
  const ceiling = new Int32Array(count);

  for (let cell = 0; cell < cellCount; cell++) {
    const first = cells[cell] & 0xffffff;
    const last = first + (cells[cell] >>> 24) - 1;
    for (let span = last; span >= first; span--) {
      const packed = spans[span * 2 + 1];
      floor[span] = spans[span * 2] & 0xffff;
      ceiling[span] = floor[span] + (packed >>> 24);
      const isUnderPlatform =
        hasPlatforms &&
        span < last &&
        field.raw.get_areas(span + 1) === PLATFORM_FLOOR &&
        floor[span + 1] - ceiling[span] < MAX_HEADROOM / 8;
      if (isUnderPlatform) ceiling[span] = ceiling[span + 1];
      else if (packed >>> 24 === MAX_HEADROOM) ceiling[span] += MAX_HEADROOM;
      for (let direction = 0; direction < 4; direction++) {
        const layer = (packed >>> (direction * 6)) & NOT_CONNECTED;
        neighbors[direction][span] =
          layer === NOT_CONNECTED ? -1 : (cells[cell + steps[direction]] & 0xffffff) + layer;
      }
    }
  }
  return { room: { floor, ceiling }, neighbors };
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

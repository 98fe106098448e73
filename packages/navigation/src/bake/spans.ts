// Recast's open spans, read in place: a call into WebAssembly for each field would be far slower.
import { Raw, type RecastCompactHeightfield } from 'recast-navigation';
import { NONE } from '../none';

/** Recast's area ids. Where spans merge at one height, the greater wins. */
export const NO_FLOOR = 0;
export const STEEP = 61;
export const PLATFORM_FLOOR = 62;
export const SOLID_FLOOR = 63;

/** Heights are in layers. */
export interface Spans {
  readonly floor: Int32Array;
  readonly ceiling: Int32Array;
  readonly areas: Uint8Array;
  /** The span that each is joined to towards −x, +z, +x and −z, or `NONE`. */
  readonly neighbors: readonly Int32Array[];
}

/** Masks of the fields of Recast's structs. */
const FIRST_SPAN = 0xffffff;
const SPAN_Y = 0xffff;
const NOT_CONNECTED = 63;
/** Headroom is counted no higher. */
const MAX_HEADROOM = 255;
/** A platform's span is thinner than this, unless it has merged with a solid. */
const THIN = 32;

/**
 * `rcCompactCell` is 24 bits of first span and 8 of count. `rcCompactSpan` is 16 bits of y, 16 of
 * region, 6 for each of four neighbours, and 8 of headroom.
 */
export function readSpans(field: RecastCompactHeightfield): Spans {
  const { HEAPU32, getPointer } = Raw.Module;
  const [width, count] = [field.width(), field.spanCount()];
  const cellCount = width * field.height();
  const cells = new Uint32Array(HEAPU32.buffer, getPointer(field.raw.get_cells(0)), cellCount);
  const spans = new Uint32Array(HEAPU32.buffer, getPointer(field.raw.get_spans(0)), count * 2);
  const steps = [-1, width, 1, -width];
  const neighbors = steps.map(() => new Int32Array(count));
  const floor = new Int32Array(count);
  const ceiling = new Int32Array(count);
  const areas = new Uint8Array(count);

  for (let cell = 0; cell < cellCount; cell++) {
    const first = cells[cell] & FIRST_SPAN;
    const last = first + (cells[cell] >>> 24) - 1;
    for (let span = last; span >= first; span--) {
      const packed = spans[span * 2 + 1];
      const headroom = packed >>> 24;
      areas[span] = field.raw.get_areas(span);
      floor[span] = spans[span * 2] & SPAN_Y;
      ceiling[span] = floor[span] + (headroom === MAX_HEADROOM ? 2 * headroom : headroom);
      // A platform is no ceiling.
      const isUnderPlatform =
        span < last && areas[span + 1] === PLATFORM_FLOOR && floor[span + 1] - ceiling[span] < THIN;
      if (isUnderPlatform) ceiling[span] = ceiling[span + 1];
      for (let direction = 0; direction < 4; direction++) {
        const layer = (packed >>> (direction * 6)) & NOT_CONNECTED;
        neighbors[direction][span] =
          layer === NOT_CONNECTED ? NONE : (cells[cell + steps[direction]] & FIRST_SPAN) + layer;
      }
    }
  }
  return { floor, ceiling, areas, neighbors };
}

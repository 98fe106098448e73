// The ground as a wide unit meets it. Each cell stands for the square of cells that the unit covers
// from there: it is blocked if any of them is, costs what the costliest does, and has all their bans.
// So every search serves every width. A footprint of width 1 is a copy, in which a search may block cells.
import {
  BLOCKED,
  bansAt,
  createTerrain,
  editsSince,
  type Terrain,
  toCell,
  writeBans,
  writeCell,
} from './terrain';

export interface Footprint {
  readonly terrain: Terrain;
  /** The revision of the source that it matches. */
  revision: number;
}

interface Source {
  readonly terrain: Terrain;
  readonly footprints: Map<number, Footprint>;
}

/** Stands for a blocked cell while the greatest cost is sought. */
const IMPASSABLE = 0x10000;

/** The terrain for a unit of `width`, brought up to date. With `isCopy`, never the grid's own. */
export function terrainFor(
  { terrain, footprints }: Source,
  width: number,
  isCopy = false,
): Terrain {
  if (width === 1 && !isCopy) return terrain;
  // All units that are too wide for the grid meet the same ground.
  const side = Math.min(width, terrain.width + 1, terrain.height + 1);
  let footprint = footprints.get(side);
  if (!footprint) {
    footprint = { terrain: createTerrain(terrain.width, terrain.height), revision: -Infinity };
    footprints.set(side, footprint);
  }
  if (footprint.revision === terrain.revision) return footprint.terrain;

  const edits = editsSince(terrain, footprint.revision);
  if (edits && edits.length * 4 * side * side < terrain.costs.length) {
    for (const cell of edits) {
      const [right, bottom] = toCell(terrain, cell);
      const [left, top] = [Math.max(0, right - side + 1), Math.max(0, bottom - side + 1)];
      updateArea(terrain, footprint.terrain, side, { left, top, right, bottom });
    }
  } else {
    const area = { left: 0, top: 0, right: terrain.width - 1, bottom: terrain.height - 1 };
    updateArea(terrain, footprint.terrain, side, area);
  }
  footprint.revision = terrain.revision;
  return footprint.terrain;
}

/** Works out the cells of an area, both bounds included. */
function updateArea(
  source: Terrain,
  target: Terrain,
  side: number,
  { left, top, right, bottom }: Record<'left' | 'top' | 'right' | 'bottom', number>,
): void {
  const columns = right - left + side;
  const costs = new Int32Array(columns * (bottom - top + side)).fill(IMPASSABLE);
  const bans = new Uint8Array(costs.length);
  for (let y = top; y < Math.min(bottom + side, source.height); y++) {
    for (let x = left; x < Math.min(right + side, source.width); x++) {
      const at = (y - top) * columns + x - left;
      costs[at] = source.costs[y * source.width + x] || IMPASSABLE;
      bans[at] = bansAt(source, y * source.width + x);
    }
  }
  // Each pass doubles the run of cells that an entry stands for: along the rows, then down.
  for (const stride of [1, columns]) {
    for (let run = 1; run < side; run *= 2) {
      const offset = Math.min(run, side - run) * stride;
      for (let at = 0; at + offset < costs.length; at++) {
        costs[at] = Math.max(costs[at], costs[at + offset]);
        bans[at] |= bans[at + offset];
      }
    }
  }
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const at = (y - top) * columns + x - left;
      writeCell(target, y * source.width + x, costs[at] === IMPASSABLE ? BLOCKED : costs[at]);
      writeBans(target, y * source.width + x, bans[at]);
    }
  }
}

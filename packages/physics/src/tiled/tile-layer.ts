import { getOrCreate } from '../lists';
import { type Mergeable, mergeTiles } from '../tiles/merge';
import { allowedMerges } from '../tiles/options';
import { spend, tiledLimits } from './format/budget';
import { textOf } from './format/element';
import { readPatches } from './format/tile-data';
import { ID_BITS } from './format/tilesets';
import type { Point } from './geometry/outline';
import type { Layer } from './layers';
import { addPart, cutTile, getTile, type Part, type Reading, sizeWhenFlipped } from './reading';
import { findRole } from './roles';

/** What collides in a cell, from the cell's top left corner. */
interface Stamp extends Mergeable {
  readonly parts: readonly Part[];
}

export function addTileLayer(reading: Reading, layer: Layer, isInfinite: boolean): void {
  const { grid, budget } = reading;
  const patches = readPatches(layer, isInfinite, budget);
  const room = tiledLimits.boxes - budget.boxes;
  const blocks = mergeTiles(patches, createStamper(reading, layer), room);
  const count = blocks.reduce((sum, block) => sum + block.tile.parts.length, 0);
  if (count > room) spend(budget, 'boxes', count, layer);

  for (const { tile, column, row, columns, rows } of blocks) {
    const [wider, taller] = [(columns - 1) * grid[0], (rows - 1) * grid[1]];
    const at: Point = [
      layer.offset[0] + column * grid[0] + wider / 2,
      layer.offset[1] + row * grid[1] + taller / 2,
    ];
    for (const { figure, options } of tile.parts) {
      const stretched = { ...figure, width: figure.width + wider, height: figure.height + taller };
      addPart(reading, { figure: stretched, options }, at, layer);
    }
  }
}

/** Gives a function from a global id to its stamp. Tiles that collide alike share one, and so merge. */
function createStamper(reading: Reading, layer: Layer): (gid: number) => Stamp | null {
  const byGid = new Map<number, Stamp | null>();
  const byParts = new Map<string, Stamp>();
  const roles = [...reading.roles.byName.values()];

  function stampOf(gid: number): Stamp | null {
    const parts = cutCell(reading, layer, gid);
    if (parts.length === 0) return null;
    const key = JSON.stringify(
      parts.map(({ figure, options }) => [figure, roles.indexOf(options)]),
    );
    return getOrCreate(byParts, key, () => ({ parts, ...findMerges(reading, parts) }));
  }

  return (gid) => (gid & ID_BITS ? getOrCreate(byGid, gid, stampOf) : null);
}

function cutCell(reading: Reading, layer: Layer, gid: number): Part[] {
  const { grid } = reading;
  const tile = getTile(reading, reading.tilesets, gid, layer.role, layer);
  const size =
    textOf(tile.tileset, 'tilerendersize') === 'grid' ? grid : sizeWhenFlipped(tile, gid);
  const role = findRole(reading.roles, tile.class, layer.role);
  // A tile of another size than the grid's keeps the bottom left corner of its cell.
  const place = (points: Point[]): Point[] => points.map(([x, y]) => [x, y + grid[1] - size[1]]);
  return cutTile(reading, { tile, gid, size, role }, place, layer);
}

/** Upright rectangles merge in a direction in which each of them reaches across a whole cell. */
function findMerges({ grid, world }: Reading, parts: readonly Part[]): Mergeable {
  let [mergesAcross, mergesDown] = [true, true];
  for (const { figure, options } of parts) {
    const isUpright = !figure.isTriangle && figure.axis[1] === 0;
    const allowed = allowedMerges(options, world.plane);
    mergesAcross &&= allowed.mergesAcross && isUpright && figure.width >= grid[0];
    mergesDown &&= allowed.mergesDown && isUpright && figure.height >= grid[1];
  }
  return { mergesAcross, mergesDown };
}

// How finely a level is cut into voxels, and into which tiles.
import { maxGradientOf, widthOf } from '../character/character';
import { refuseLevel } from '../level/finish';
import type { LevelSettings } from '../level/options';
import { type Bounds, sizeOf } from '../shapes/bounds';

export interface Voxels {
  /** In metres. */
  readonly cellSize: number;
  readonly cellHeight: number;
  /** The level's lowest point. */
  readonly bottom: number;
  /** The rest are in cells. How far a body's middle keeps from walls and ledges, along x and z. */
  readonly reachX: number;
  readonly reachZ: number;
  readonly height: number;
  readonly climb: number;
  /** The most that a slope climbs from one cell to the next. */
  readonly slopeClimb: number;
  /** The longest that the sloping front of a step may be. */
  readonly stepRun: number;
  /** What a tile sees of its neighbours. */
  readonly border: number;
}

/** A tile's least x and z and its extent, in cells from the origin. */
export interface Tile {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly rows: number;
}

/** About ten seconds' work. */
const MAX_CELLS = 32_000_000;
const TILE_CELLS = 384;
const MAX_REACH = 128;
/** Recast holds a height in 13 bits, and headroom in 8. */
const MAX_LAYERS = 8000;
const LAYERS_A_BODY = 128;
const FEWEST_LAYERS_A_BODY = 5;

/** Cells across a body's width, and the most cells that a level may then have. */
const FINENESS = [
  { across: 10, cells: 250_000 },
  { across: 8, cells: 300_000 },
  { across: 6, cells: 2_000_000 },
];
const COARSEST = 4;

/** Chooses the voxels, or refuses a level that is too large for them. */
export function planVoxels(settings: LevelSettings, bounds: Bounds, given?: number): Voxels {
  const { character } = settings;
  const [extentX, extentY, extentZ] = sizeOf(bounds);
  const { size, stepHeight } = character;
  const width = widthOf(character);
  const cellsAt = (cellSize: number): number => (extentX / cellSize + 1) * (extentZ / cellSize + 1);
  const fineness = FINENESS.find(({ across, cells }) => cellsAt(width / across) <= cells);
  const cellSize = given ?? width / (fineness?.across ?? COARSEST);

  const longest = Math.max(size[0], size[2]) / 2;
  const fits = (cell: number): boolean => cellsAt(cell) <= MAX_CELLS && longest / cell < MAX_REACH;
  if (!fits(cellSize)) {
    let enough = cellSize;
    while (!fits(enough)) enough = Number((enough * 1.1).toPrecision(2));
    const tried = Number(cellSize.toPrecision(3));
    refuseLevel(settings, bounds, `a cellSize of ${tried} is too fine, and ${enough} would do`);
  }
  const thinnest = Math.max(size[1] / LAYERS_A_BODY, extentY / MAX_LAYERS);
  if (thinnest > size[1] / FEWEST_LAYERS_A_BODY) {
    const most = MAX_LAYERS / FEWEST_LAYERS_A_BODY;
    refuseLevel(settings, bounds, `a level may be at most ${most} times as tall as the character`);
  }

  // A step is a whole number of layers, so that one of just `stepHeight` is never rounded up.
  const cellHeight =
    stepHeight < thinnest ? thinnest : stepHeight / Math.floor(stepHeight / thinnest);
  // One cell more, since the outline is simplified by up to that much.
  const [reachX, reachZ] = [size[0], size[2]].map(
    (extent) => Math.ceil(extent / 2 / cellSize - 1e-6) + 1,
  );
  const slopeClimb = Math.ceil((cellSize * maxGradientOf(character)) / cellHeight) + 1;
  return {
    cellSize,
    cellHeight,
    bottom: bounds.min[1],
    reachX,
    reachZ,
    height: Math.ceil(size[1] / cellHeight - 1e-6),
    climb: Math.max(Math.ceil(stepHeight / cellHeight - 1e-6), slopeClimb),
    slopeClimb,
    stepRun: Math.ceil(stepHeight / cellSize) + 1,
    border: Math.max(reachX, reachZ) + Math.min(Math.ceil(stepHeight / cellSize), MAX_REACH) + 3,
  };
}

/** Tiles of equal size that cover `bounds`. */
export function listTiles({ min, max }: Bounds, { cellSize }: Voxels): Tile[] {
  const [across, down] = [0, 2].map((axis) => {
    const first = Math.floor(min[axis] / cellSize);
    const cells = Math.ceil(max[axis] / cellSize) - first + 1;
    const count = Math.ceil(cells / TILE_CELLS);
    const each = Math.ceil(cells / count);
    return Array.from({ length: count }, (_, index) => [first + index * each, each]);
  });
  return down.flatMap(([row, rows]) =>
    across.map(([column, columns]) => ({ column, row, columns, rows })),
  );
}

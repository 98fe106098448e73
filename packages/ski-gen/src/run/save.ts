// A save holds the recipe, the skier, and the few cells from which the rows around the skier grow
// again. Its size does not depend on how far the run has come.
import { defineFormat, type Format, type SavedFields, type SourceFields } from '@hillock/core';
import type { Unlocked } from '@hillock/core/internal';
import { skiGenLimits } from '../limits';
import { REACH, type Rows, restartRows, rowStart } from '../slope/rows';
import { type Course, checkRun, createCourse, firstRow, type Run, startRun } from './run';

// The bounds are the layout of version 1, and so are written out.
const SHARE = { type: 'f64', min: 0, max: 1 } as const;
const FRICTION = { type: 'f64', min: 0 } as const;
const TUNING = { type: 'f64', min: 0, max: 1000 } as const;

const FIELDS = {
  recipe: {
    constant: {
      fields: {
        width: { type: 'u16', min: 1, max: 1024 },
        seed: { list: 'i32', minLength: 4, maxLength: 4 },
        ground: 'u16',
        tiles: {
          list: {
            fields: { distribution: SHARE, forwardFriction: FRICTION, sidewayFriction: FRICTION },
          },
          minLength: 1,
          maxLength: 4096,
        },
        objects: {
          list: {
            fields: {
              distribution: SHARE,
              width: { type: 'f64', min: 0, max: 1024 },
              height: { type: 'f64', min: 0, max: 64 },
            },
          },
          maxLength: 4095,
        },
        gravity: TUNING,
        steering: TUNING,
        turnFriction: TUNING,
      },
    },
  },
  skier: {
    fields: {
      position: { type: 'vec2', min: 0 },
      velocity: { type: 'vec2', min: -1e4, max: 1e4 },
      heading: { type: 'f64', min: -1e6, max: 1e6 },
      turnRate: { type: 'f64', min: -1e4, max: 1e4 },
    },
  },
  distance: { type: 'f64', min: 0, max: 1e12 },
  crashed: 'bool',
  /** One `fringeCell` for each column, or none while the run still knows row 0. */
  fringe: { list: 'u16', maxLength: 1024 },
} as const;

type Saved = SavedFields<typeof FIELDS>;

/** The format of a run, to use as a field of `defineFormat`. */
export const runFormat: Format<Run, { readonly distance: number; readonly crashed: boolean }> =
  /* @__PURE__ */ defineFormat<typeof FIELDS, Run>({
    tag: 'SKIR',
    version: 1,
    name: 'Run',
    fields: FIELDS,
    capture,
    check,
    restore,
  });

/** The run as bytes: a view of `out` when it fits. They hold the mod's numbers, not its pictures. */
export function saveRun(run: Run, out?: Uint8Array): Uint8Array<ArrayBuffer> {
  checkRun('saveRun', run);
  return runFormat.save(run, out);
}

/** Reads a saved run, in place when given `into`. Bad bytes throw a `FormatError`. */
export function loadRun(bytes: Uint8Array, into?: Run): Run {
  if (into !== undefined) checkRun('loadRun', into, 'into');
  return runFormat.load(bytes, into);
}

function capture({ width, skier, distance, crashed, internal }: Run): SourceFields<typeof FIELDS> {
  const { rows } = internal;
  const first = firstRow(distance);
  const fringe: number[] = [];
  for (let x = 0; x < width && first > 0; x++) fringe.push(fringeCell(rows, first, x));
  return { recipe: rows.recipe, skier, distance, crashed, fringe };
}

function check({ recipe, skier, distance, fringe }: Saved): string | false {
  const { width, tiles, objects, ground } = recipe;
  const [x, y] = skier.position;
  if (tiles.length + objects.length > skiGenLimits.kinds) return 'there are too many kinds';
  if (x > width || y > distance || y < distance - skiGenLimits.climb)
    return 'the skier is off the slope';
  if (fringe.length !== (firstRow(distance) > 0 ? width : 0))
    return 'the rows do not fit the slope';
  const isUnknown = ground >= tiles.length || fringe.some((cell) => cell >> REACH >= tiles.length);
  return isUnknown && 'a tile is of no known kind';
}

function restore(saved: Saved, into: Run | undefined): Run {
  const run: Unlocked<Run> = into ?? startRun(saved.recipe);
  if (run.internal.rows.recipe !== saved.recipe) run.internal = createCourse(saved.recipe);
  const first = firstRow(saved.distance);
  if (!stillHolds(run.internal, first, saved.fringe)) regrow(run.internal, first, saved.fringe);

  const { skier } = run;
  for (let axis = 0; axis < 2; axis++) {
    (skier.position as [number, number])[axis] = saved.skier.position[axis];
    skier.velocity[axis] = saved.skier.velocity[axis];
  }
  skier.heading = saved.skier.heading;
  skier.turnRate = saved.skier.turnRate;
  run.width = saved.recipe.width;
  run.distance = saved.distance;
  run.crashed = saved.crashed;
  return run;
}

/** The tile above row `first`, then a bit for each of the three cells above that has an object. */
function fringeCell(rows: Rows, first: number, x: number): number {
  let cell = rows.tiles[rowStart(rows, first - 1) + x];
  for (let up = REACH; up > 0; up--) {
    cell = cell * 2 + (rows.objects[rowStart(rows, first - up) + x] ? 1 : 0);
  }
  return cell;
}

/** Whether the ring has the rows from `first` on, grown from the same cells. */
function stillHolds({ rows, origin }: Course, first: number, fringe: number[]): boolean {
  const isInRing =
    first >= origin && first <= rows.next && rows.next - first <= rows.capacity - REACH;
  return isInRing && fringe.every((cell, x) => cell === fringeCell(rows, first, x));
}

function regrow(course: Course, first: number, fringe: number[]): void {
  const { rows } = course;
  restartRows(rows, first);
  course.origin = first;
  for (const [x, cell] of fringe.entries()) {
    rows.tiles[rowStart(rows, first - 1) + x] = cell >> REACH;
    for (let up = REACH; up > 0; up--) {
      rows.objects[rowStart(rows, first - up) + x] = (cell >> (up - 1)) & 1;
    }
  }
}

import { createEventQueue, type EventQueue, type Vec2 } from '@hillock/core';
import {
  checkInteger,
  checkMaxEvents,
  type PassedKeys,
  reject,
  type Unlocked,
} from '@hillock/core/internal';
import { createRecipe, defaultSlopeOptions, type Recipe, type SlopeSource } from '../slope/recipe';
import { createRows, type Rows } from '../slope/rows';
import { readRow, type SlopeRow } from '../slope/slope';
import { type Grip, measureGrip } from './grip';

/** The options of `createRun`. */
export interface RunOptions extends SlopeSource {
  /** How many events the queue keeps. 128 by default. */
  maxEvents?: number;
}

/** The skier, who is a point. */
export interface Skier {
  /** Metres from the left edge, and from the top. */
  readonly position: Readonly<Vec2>;
  /** In m/s. The host may write its parts between steps, for a boost or a gust. */
  readonly velocity: Vec2;
  /** Radians from straight downhill, positive toward +x. Whole turns add up. The host may write it. */
  heading: number;
  /** In rad/s. The host may write it. */
  turnRate: number;
}

/** The run has ended. */
export interface RunEvent {
  readonly type: 'crashed';
  readonly cause: 'object' | 'edge';
  /** What was hit, as an index into `mod.objects`, or `null` at an edge. */
  readonly kind: number | null;
  readonly position: Vec2;
  /** In m/s, just before the crash. */
  readonly speed: number;
  readonly distance: number;
}

/** One ride down an endless slope. */
export interface Run {
  readonly width: number;
  readonly skier: Skier;
  /** The greatest y reached, in metres. */
  readonly distance: number;
  /** A crash ends the run: later steps change nothing. */
  readonly crashed: boolean;
  readonly events: EventQueue<RunEvent>;
  /** Not API: it may change in any release. */
  readonly internal: Course;
}

/** The slope under a run. Only the recipe and the rows just above `firstRow` are state. */
export interface Course {
  readonly rows: Rows;
  /** The row from which `rows` was last started. */
  origin: number;
  /** Half the width and half the height of the largest hitbox. */
  readonly reachX: number;
  readonly reachY: number;
  /** What each tile kind did in the last substep that was ridden on it. */
  readonly grips: Grip[];
  readonly inputKeys: PassedKeys;
}

/** A run reaches this y after three years at the speed limit, and goes no farther. */
export const BOTTOM = 1e12;

/** As far as a skier can climb, and then some to see and to be hit by. */
const ROWS_BEHIND = 320;
const ROWS_AHEAD = 256;
const ROWS_KEPT = 1024;

/** Puts a skier at rest at the top of the slope that `generateSlope` gives with `clearLane`. */
export function createRun(options: RunOptions): Run {
  const recipe = createRecipe('createRun', options, { maxEvents: true });
  checkMaxEvents('createRun', options.maxEvents);
  return startRun(recipe, options.maxEvents);
}

/**
 * Row `y` of the slope, from 320 rows above `run.distance` (but not above row 0) to 256 below it.
 * Given `out`, it overwrites that row and the objects in it.
 */
export function getRow(run: Run, y: number, out?: SlopeRow): SlopeRow {
  checkRun('getRow', run);
  checkInteger('getRow', 'y', y, firstRow(run.distance), Math.floor(run.distance) + ROWS_AHEAD);
  return readRow('getRow', run.internal.rows, y, out);
}

export function checkRun(fn: string, run: Run, name = 'run'): void {
  if (!run?.internal?.grips) reject(fn, name, 'a run', run, 'state');
}

export function startRun(recipe: Recipe, maxEvents?: number): Unlocked<Run> {
  // The middle of a cell: on the line between two, a skier would pass every narrow hitbox.
  const x = Math.floor(recipe.width / 2) + 0.5;
  return {
    width: recipe.width,
    skier: { position: [x, 0], velocity: [0, 0], heading: 0, turnRate: 0 },
    distance: 0,
    crashed: false,
    events: createEventQueue(maxEvents),
    internal: createCourse(recipe),
  };
}

export function createCourse(recipe: Recipe): Course {
  return {
    rows: createRows(recipe, { ...defaultSlopeOptions, clearLane: true }, ROWS_KEPT),
    origin: 0,
    reachX: Math.max(0, ...recipe.objects.map(({ width }) => width)) / 2,
    reachY: Math.max(0, ...recipe.objects.map(({ height }) => height)) / 2,
    grips: recipe.tiles.map((_, kind) => measureGrip(recipe, kind, 0)),
    inputKeys: [],
  };
}

/** The highest row that a run still knows. */
export function firstRow(distance: number): number {
  return Math.max(0, Math.floor(distance) - ROWS_BEHIND);
}

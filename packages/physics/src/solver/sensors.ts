import type { Vec3 } from '@hillock/core';
import { hullOf } from '../level/hull-cache';
import { type PartHit, WHOLE } from '../level/parts';
import { type BoxId, type Piece, rankOf, SENSOR } from '../level/piece';
import { giveBack, take, truncate } from '../lists';
import { isInside } from '../shapes/overlap';
import { STOPS, type Sweep, sweepHull } from '../shapes/sweep';
import { exactSweep, hullAt, partsAlong, partsAround } from './collide';
import type { Mover } from './mover';

/** Notes the sensors that the body is in, or that `step` takes it into before `hit`. */
export function senseAlong(mover: Mover, step: Vec3, hit: PartHit | null): void {
  const { nearby } = mover;
  if (!(nearby.kinds & SENSOR)) return;
  const sweep = exactSweep(mover, mover.position, step);
  if (hit) sweep.limit = hit.time;
  for (const i of partsAlong(mover, sweep)) {
    const piece = nearby.pieces[i];
    if (piece.kindBit !== SENSOR) continue;
    if (isInside(sweep, hullAt(mover, i))) addBySlot(mover.touched, piece.id);
    else senseCrossing(mover, sweep, piece);
  }
}

/** Notes a sensor if a sweep goes into it from outside. */
export function senseCrossing(mover: Mover, sweep: Sweep, sensor: Piece): void {
  const hit = take(mover.hits);
  const isCrossed =
    sweepHull(sweep, hullOf(mover.level.hulls, sensor, WHOLE), hit) & STOPS &&
    hit.rank < sweep.limit;
  giveBack(mover.hits);
  if (isCrossed) addBySlot(mover.touched, sensor.id);
}

/** Brings the body's `sensors`, `entered` and `exited` up to date at the end of a step. */
export function reportSensors(mover: Mover): void {
  const { touched, nearby } = mover;
  const { sensors, entered, exited } = mover.body;
  truncate(entered, 0);
  truncate(exited, 0);
  if (!(nearby.kinds & SENSOR) && sensors.length + touched.length === 0) return;

  // It has exited all that it was in or has touched, except those that it is in now.
  for (const id of sensors) addBySlot(exited, id);
  truncate(sensors, 0);
  const sweep = exactSweep(mover, mover.position);
  for (const i of partsAround(mover, sweep, SENSOR)) {
    addBySlot(sensors, nearby.pieces[i].id);
    addBySlot(touched, nearby.pieces[i].id);
  }
  for (const id of touched) if (addBySlot(exited, id)) entered.push(id);
  let kept = 0;
  for (const id of exited) if (!sensors.includes(id)) exited[kept++] = id;
  truncate(exited, kept);
}

/** Inserts `id` in order. Returns false if it is there already. */
function addBySlot(ids: BoxId[], id: BoxId): boolean {
  if (ids.includes(id)) return false;
  let at = ids.push(id) - 1;
  for (; at > 0 && rankOf(ids[at - 1]) > rankOf(id); at--) ids[at] = ids[at - 1];
  ids[at] = id;
  return true;
}

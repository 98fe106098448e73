import { touches } from '../level/parts';
import { type BoxId, type Piece, rankOf, SENSOR } from '../level/piece';
import { isInside } from '../shapes/overlap';
import { STOPS, sweepHull } from '../shapes/sweep';
import { truncate } from '../vectors';
import { partsAlong } from './collide';
import type { Mover } from './mover';

/** Notes the sensors that the body is in, or that its latest sweep goes into before its hit. */
export function senseAlong(mover: Mover): void {
  if (!(mover.body.internal.nearby.kinds & SENSOR)) return;
  mover.exactSweep.limit = mover.hit.piece ? mover.hit.time : 1;
  sense(mover);
}

/** Notes a sensor if the body's exact sweep goes into it from outside. */
export function senseCrossing(mover: Mover, sensor: Piece): void {
  const { exactSweep, trial } = mover;
  const isCrossed =
    sweepHull(exactSweep, sensor.hull, trial) & STOPS && trial.rank < exactSweep.limit;
  if (isCrossed) addBySlot(mover.touched, sensor.id);
}

/** Brings the body's `sensors`, `entered` and `exited` up to date at the end of a step. */
export function reportSensors(mover: Mover): void {
  const { touched, body, exactSweep } = mover;
  const sensors = body.sensors as BoxId[];
  const entered = body.entered as BoxId[];
  const exited = body.exited as BoxId[];
  truncate(entered, 0);
  truncate(exited, 0);
  if (!(body.internal.nearby.kinds & SENSOR) && sensors.length + touched.length === 0) return;

  exactSweep.limit = 0;
  // Everything that it was in or has touched is left, unless it turns out to be there still.
  for (let i = 0; i < sensors.length; i++) addBySlot(exited, sensors[i]);
  sense(mover);
  for (let i = 0; i < touched.length; i++) {
    if (addBySlot(exited, touched[i])) entered.push(touched[i]);
  }
  truncate(touched, 0);
  sense(mover);
  truncate(sensors, 0);
  let left = 0;
  for (let i = 0; i < exited.length; i++) {
    if (exited[i] === touched[sensors.length]) sensors.push(exited[i]);
    else exited[left++] = exited[i];
  }
  truncate(exited, left);
}

function sense(mover: Mover): void {
  const parts = partsAlong(mover, mover.exactSweep);
  for (let i = 0; i < parts.pieces.length; i++) {
    const piece = parts.pieces[i];
    if (piece.kindBit !== SENSOR || !touches(parts, i, mover.region)) continue;
    if (isInside(mover.exactSweep, piece.hull)) addBySlot(mover.touched, piece.id);
    else senseCrossing(mover, piece);
  }
}

/** Inserts `id` in order. Returns false if it is there already. */
function addBySlot(ids: BoxId[], id: BoxId): boolean {
  if (ids.includes(id)) return false;
  let at = ids.push(id) - 1;
  for (; at > 0 && rankOf(ids[at - 1]) > rankOf(id); at--) ids[at] = ids[at - 1];
  ids[at] = id;
  return true;
}

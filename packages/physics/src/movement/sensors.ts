import { type BoxId, rankOf, SENSOR } from '../level/box';
import { isInside, sweepAgainst } from '../level/probe';
import { truncate, zero } from '../vectors';
import { type Mover, nearBoxes } from './mover';

/** Notes the sensors that the body is in, or goes into before the current leg's hit. */
export function senseAlong(mover: Mover): void {
  const { probe } = mover;
  const boxes = nearBoxes(mover);
  const time = probe.hit ? probe.hitTime : 1;
  for (let i = 0; i < boxes.length; i++) {
    const box = boxes[i];
    if (box.kindBit !== SENSOR) continue;
    const isCrossed = sweepAgainst(probe, box) && probe.entry < time;
    if (isCrossed || (probe.lag === 0 && isInside(probe, box))) addBySlot(mover.touched, box.id);
  }
}

/** Brings the body's `sensors`, `entered` and `exited` up to date at the end of a step. */
export function reportSensors(mover: Mover): void {
  const { probe, touched, body } = mover;
  const sensors = body.sensors as BoxId[];
  const entered = body.entered as BoxId[];
  const exited = body.exited as BoxId[];
  truncate(entered, 0);
  truncate(exited, 0);
  if (!mover.sensing && sensors.length === 0) return;

  // Everything that it was in or has touched is left, unless it turns out to be there still.
  for (let i = 0; i < sensors.length; i++) addBySlot(exited, sensors[i]);
  zero(probe.motion);
  probe.hit = null;
  senseAlong(mover);
  for (let i = 0; i < touched.length; i++) {
    if (addBySlot(exited, touched[i])) entered.push(touched[i]);
  }
  truncate(touched, 0);
  senseAlong(mover);
  truncate(sensors, 0);
  let left = 0;
  for (let i = 0; i < exited.length; i++) {
    if (exited[i] === touched[sensors.length]) sensors.push(exited[i]);
    else exited[left++] = exited[i];
  }
  truncate(exited, left);
}

/** Inserts `id` in order. Returns false if it is there already. */
function addBySlot(ids: BoxId[], id: BoxId): boolean {
  if (ids.includes(id)) return false;
  let at = ids.push(id) - 1;
  for (; at > 0 && rankOf(ids[at - 1]) > rankOf(id); at--) ids[at] = ids[at - 1];
  ids[at] = id;
  return true;
}

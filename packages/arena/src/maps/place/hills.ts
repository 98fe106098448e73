import type { Vec3 } from '@hillock/core';
import { findRoom, heightSpan, type Survey, spreadOut, standAt } from './survey';

export interface Hills {
  readonly size: Vec3;
  /** The ground under the middle of each. The first is where the hill starts. */
  readonly grounds: Vec3[];
}

const WIDTHS = [5, 4, 3, 2];
const COUNT = 8;
const THICKNESS = 0.3;
/** The ground under a hill may rise by the first of these, in metres, or by the second if need be. */
const RISES = [0.45, 1.2];
/** A width must fit on this share of the field, and on this share of the heights that 3 m fits on. */
const LEAST_SHARE = 0.08;
const LEAST_HEIGHTS = 0.6;

/** Level places that are far apart, on as many storeys as there are. */
export function placeHills(
  survey: Survey,
  field: readonly Vec3[],
  marked: Vec3[],
  given: number | undefined,
): Hills {
  const widths = given === undefined ? WIDTHS : [given];
  const sizeOf = (width: number): Vec3 => [width, THICKNESS, width];
  const narrowest = widths[widths.length - 1];
  const fitsAt = (point: Vec3, width: number, rise: number): boolean => {
    const room = findRoom(survey, point, width);
    return room !== null && heightSpan(room) <= rise;
  };
  if (marked.length > 0) {
    const width = widths.find((each) => marked.every((point) => fitsAt(point, each, RISES[1])));
    return { size: sizeOf(width ?? narrowest), grounds: marked };
  }

  const choose = (places: readonly Vec3[], width: number): Hills => ({
    size: sizeOf(width),
    grounds: [places[0], ...spreadOut(places, COUNT - 1, [places[0]], 1.5 * width)],
  });
  const heights = heightSpan([field[0], ...field.filter((point) => fitsAt(point, 3, RISES[1]))]);
  for (const rise of RISES) {
    for (const width of widths) {
      const places = field.filter((point) => fitsAt(point, width, rise));
      const isTooRare = places.length < field.length * LEAST_SHARE;
      if (isTooRare || heightSpan(places) < heights * LEAST_HEIGHTS - 1) continue;
      const hills = choose(places, width);
      if (hills.grounds.length >= 3) return hills;
    }
  }
  return choose(field, narrowest);
}

/** The centre of a hill whose top is just above the highest of the ground under it. */
export function raiseHill(survey: Survey, ground: Vec3, [width]: Vec3): Vec3 {
  const room = findRoom(survey, ground, width) ?? findRoom(survey, ground, 2) ?? [ground];
  return [ground[0], Math.max(...room.map((point) => standAt(survey, point)[1])), ground[2]];
}

import { toFlicks } from '@hillock/core';
import { checkList, checkNumber, checkSlips, checkString } from '@hillock/core/internal';
import { HALF_FLICK, type WrapMode } from './wrap';

/** A named moment of a clip, such as a footstep. */
export interface ClipMarker {
  readonly name: string;
  /** Seconds, from 0 to the clip's duration. */
  readonly time: number;
}

/** What a player can play: a clip, a sprite clip, a track or anything else with a length. */
export interface Playable {
  readonly duration: number;
  readonly wrap: WrapMode;
  readonly markers?: readonly ClipMarker[];
}

/** Markers in order of time, and where each is on a playhead's timeline, in flicks. */
export interface MarkerTable {
  readonly markers: readonly ClipMarker[];
  readonly positions: Float64Array;
}

/** Checks and copies markers, and sorts them by time. Ties keep their order. */
export function copyMarkers(
  fn: string,
  markers: readonly ClipMarker[],
  duration: number,
): ClipMarker[] {
  checkList(fn, 'markers', markers);
  // A duration read from a file is a 32-bit float, so 0.7 is a little past the end of 0.7.
  const latest = duration * (1 + 1e-7) + HALF_FLICK;
  const copies = Array.from(markers, (marker, i) => {
    checkSlips(fn, `markers[${i}]`, marker, { name: 0, time: 0 });
    const { name, time } = marker;
    checkString(fn, `markers[${i}].name`, name);
    checkNumber(fn, `markers[${i}].time`, time, 0, time <= latest ? latest : duration);
    return { name, time };
  });
  return copies.sort((a, b) => a.time - b.time);
}

/** Places the sorted markers of a clip on a timeline that is `stretch` times as long. */
export function placeMarkers(
  markers: readonly ClipMarker[],
  duration: number,
  stretch = 1,
): MarkerTable {
  const place = ({ time }: ClipMarker): number => toFlicks(Math.min(time, duration) * stretch);
  return { markers, positions: Float64Array.from(markers, place) };
}

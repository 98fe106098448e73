import { toFlicks, toSeconds } from '@hillock/core';
import {
  checkInteger,
  checkKeys,
  checkList,
  checkNumber,
  checkObject,
  checkSlips,
  checkString,
  type Keys,
  reject,
} from '@hillock/core/internal';
import type { ClipMarker, Playable } from '../markers';
import { checkWrap, MAX_DURATION, type WrapMode } from '../wrap';

/** What `createSpriteClip` takes. */
export interface SpriteClipOptions {
  /** Seconds that each frame shows. */
  readonly durations: ArrayLike<number>;
  /** The number that `spriteFrameAt` gives for each, such as its place in a sheet. 0, 1, 2… by default. */
  readonly frames?: ArrayLike<number>;
  /** `'repeat'` by default. */
  readonly wrap?: WrapMode;
  /** Named moments for a clip player to report. `frame` counts along `durations`. */
  readonly markers?: readonly { readonly name: string; readonly frame: number }[];
}

/** A run of frames, each with its own duration. It is the options for one like it too. */
export interface SpriteClip {
  /** Seconds from the start of the first frame to the end of the last. */
  readonly duration: number;
  readonly frameCount: number;
  readonly durations: readonly number[];
  /** What `spriteFrameAt` gives for each frame. */
  readonly frames: readonly number[];
  readonly wrap: WrapMode;
  /** In order of time. */
  readonly markers: readonly (ClipMarker & { readonly frame: number })[];
  /** Not API: it may change in any release. */
  readonly internal: {
    /** When each frame ends, in flicks. */
    ends: Float64Array;
  };
}

const OPTIONS: Keys<SpriteClipOptions> = { durations: 0, frames: 0, wrap: 0, markers: 0 };

/** Creates a sprite clip of at least one frame. */
export function createSpriteClip(options: SpriteClipOptions): SpriteClip {
  const fn = 'createSpriteClip';
  checkObject(fn, 'options', options);
  // On anything but a clip, `duration` is a slip for `durations`.
  const derived = isSpriteClip(options) && { duration: 0, frameCount: 0, internal: 0 };
  checkKeys(fn, 'options', options, { ...OPTIONS, ...derived }, { loop: 'wrap' });
  const { durations, wrap = 'repeat', markers = [] } = options;
  checkWrap(fn, wrap);
  const ends = sumDurations(fn, durations);
  const frameCount = ends.length;
  const duration = toSeconds(ends[frameCount - 1]);

  const { frames = Array.from(ends.keys()) } = options;
  checkObject(fn, 'frames', frames);
  if (frames.length !== frameCount) {
    reject(fn, 'frames.length', `${frameCount}, as for durations`, frames.length);
  }

  checkList(fn, 'markers', markers);
  const timed = Array.from(markers, (marker, i) => {
    checkSlips(fn, `markers[${i}]`, marker, { name: 0, frame: 0 });
    const frame = checkInteger(fn, `markers[${i}].frame`, marker.frame, 0, frameCount - 1);
    const name = checkString(fn, `markers[${i}].name`, marker.name);
    return { name, time: toSeconds(startOf(ends, frame)), frame };
  });
  return {
    duration,
    frameCount,
    durations: Array.from(durations),
    frames: Array.from(frames, (frame, i) => checkInteger(fn, `frames[${i}]`, frame, 0, 2 ** 32)),
    wrap,
    markers: timed.sort((a, b) => a.frame - b.frame),
    internal: { ends },
  };
}

/**
 * The frame that shows at `time` seconds. A boundary belongs to the later frame.
 * `wrap` replaces the clip's own. A ping-pong shows its end frames once: 0 1 2 1 0 1 2 1.
 */
export function spriteFrameAt(clip: SpriteClip, time: number, wrap: WrapMode = clip.wrap): number {
  checkNumber('spriteFrameAt', 'time', time);
  checkWrap('spriteFrameAt', wrap);
  const { ends } = clip.internal;
  const length = ends[ends.length - 1];
  let flicks = toFlicks(time);
  if (wrap !== 'clamp') {
    const period = wrap === 'repeat' ? length : length + lengthOfWayBack(ends);
    if (!Number.isSafeInteger(flicks)) flicks = toFlicks(time % toSeconds(period));
    flicks -= Math.floor(flicks / period) * period;
    // The way back starts from the last flick of the last frame but one.
    if (flicks >= length) flicks = ends[ends.length - 2] - 1 - (flicks - length);
  }
  return clip.frames[findFrame(ends, flicks)];
}

export function isSpriteClip(clip: object): clip is SpriteClip {
  return 'frameCount' in clip && 'internal' in clip;
}

/**
 * A playhead that turned at the ends of a sprite clip would show the end frames twice. So a
 * ping-pong is played as one loop, there and back, with each inner marker on both ways.
 */
export function getSpriteTimeline(
  clip: SpriteClip,
  wrap: WrapMode,
  markers: readonly ClipMarker[] = clip.markers,
): Required<Playable> {
  if (wrap !== 'ping-pong') return { duration: clip.duration, wrap, markers };
  const { ends } = clip.internal;
  const length = ends[ends.length - 1];
  const onWayBack = markers.flatMap(({ name, time }) => {
    const frame = findFrame(ends, toFlicks(time));
    if (frame === 0 || frame === ends.length - 1) return [];
    const start = length + ends[ends.length - 2] - ends[frame];
    return { name, time: toSeconds(start + toFlicks(time) - startOf(ends, frame)) };
  });
  return {
    duration: toSeconds(length + lengthOfWayBack(ends)),
    wrap: 'repeat',
    markers: [...markers, ...onWayBack.sort((a, b) => a.time - b.time)],
  };
}

function sumDurations(fn: string, durations: ArrayLike<number>): Float64Array {
  checkObject(fn, 'durations', durations);
  const ends = new Float64Array(checkInteger(fn, 'durations.length', durations.length, 1, 2 ** 24));
  let total = 0;
  for (let i = 0; i < ends.length; i++) {
    total += checkNumber(fn, `durations[${i}]`, durations[i]);
    ends[i] = toFlicks(total);
    if (ends[i] <= startOf(ends, i)) {
      reject(fn, `durations[${i}]`, 'above 0, by a flick or more', durations[i]);
    }
  }
  checkNumber(fn, 'the sum of durations', total, 0, MAX_DURATION);
  return ends;
}

function startOf(ends: Float64Array, frame: number): number {
  return frame > 0 ? ends[frame - 1] : 0;
}

/** The flicks that every frame but the first and the last takes. */
function lengthOfWayBack(ends: Float64Array): number {
  return ends.length > 2 ? ends[ends.length - 2] - ends[0] : 0;
}

function findFrame(ends: Float64Array, flicks: number): number {
  let low = 0;
  for (let high = ends.length - 1; low < high; ) {
    const middle = (low + high) >>> 1;
    if (ends[middle] <= flicks) low = middle + 1;
    else high = middle;
  }
  return low;
}

import { toFlicks, toSeconds } from '@hillock/core';
import { checkInteger, checkList, checkNumber, checkObject, reject } from '@hillock/core/internal';
import { type ClipMarker, copyMarkers } from './markers';
import { checkWrap, MAX_DURATION, type WrapMode } from './wrap';

/** What `createSpriteClip` takes. */
export interface SpriteClipOptions {
  /** Seconds that each frame shows. */
  readonly durations: ArrayLike<number>;
  /** `'repeat'` by default. */
  readonly wrap?: WrapMode;
  /** Named moments for a clip player to report, each at the start of a frame. */
  readonly markers?: readonly { readonly name: string; readonly frame: number }[];
}

/** A run of frames, each with its own duration. */
export interface SpriteClip {
  readonly duration: number;
  readonly frameCount: number;
  readonly wrap: WrapMode;
  /** In order of time. */
  readonly markers: readonly ClipMarker[];
  /** Not API: it may change in any release. */
  readonly internal: { ends: Float64Array };
}

/** Creates a sprite clip of at least one frame. */
export function createSpriteClip(options: SpriteClipOptions): SpriteClip {
  const fn = 'createSpriteClip';
  checkObject(fn, 'options', options);
  const { durations, wrap = 'repeat', markers = [] } = options;
  checkWrap(fn, wrap);
  checkObject(fn, 'durations', durations);
  const frameCount = checkInteger(fn, 'durations.length', durations.length, 1, 0xffffffff);

  const ends = new Float64Array(frameCount);
  let total = 0;
  for (let i = 0; i < frameCount; i++) {
    total += checkNumber(fn, `durations[${i}]`, durations[i]);
    ends[i] = toFlicks(total);
    if (ends[i] <= (i > 0 ? ends[i - 1] : 0)) {
      reject(fn, `durations[${i}]`, 'above 0, by a flick or more', durations[i]);
    }
  }
  checkNumber(fn, 'the sum of durations', total, 0, MAX_DURATION);
  const duration = toSeconds(ends[frameCount - 1]);

  checkList(fn, 'markers', markers);
  const timed = Array.from(markers, (marker, i) => {
    checkObject(fn, `markers[${i}]`, marker);
    const frame = checkInteger(fn, `markers[${i}].frame`, marker.frame, 0, frameCount - 1);
    return { name: marker.name, time: frame > 0 ? toSeconds(ends[frame - 1]) : 0 };
  });
  return {
    duration,
    frameCount,
    wrap,
    markers: copyMarkers(fn, timed, duration),
    internal: { ends },
  };
}

/**
 * The index of the frame at `time` seconds. A boundary belongs to the later frame.
 * `wrap` replaces the clip's own.
 */
export function spriteFrameAt(clip: SpriteClip, time: number, wrap: WrapMode = clip.wrap): number {
  checkNumber('spriteFrameAt', 'time', time);
  checkWrap('spriteFrameAt', wrap);
  const { ends } = clip.internal;
  const length = ends[ends.length - 1];
  let flicks = toFlicks(time);
  if (wrap !== 'clamp') {
    const period = wrap === 'repeat' ? length : 2 * length;
    if (!Number.isSafeInteger(flicks)) flicks = toFlicks(time % toSeconds(period));
    flicks -= Math.floor(flicks / period) * period;
    if (flicks > length) flicks = period - flicks;
  }

  let low = 0;
  for (let high = ends.length - 1; low < high; ) {
    const middle = (low + high) >>> 1;
    if (ends[middle] <= flicks) low = middle + 1;
    else high = middle;
  }
  return low;
}

import { type EventQueue, toFlicks, toSeconds } from '@hillock/core';
import {
  checkDt,
  checkKeys,
  checkNumber,
  checkObject,
  type Keys,
  type Unlocked,
} from '@hillock/core/internal';
import type { Clip } from '../clips/clip';
import {
  type ClipMarker,
  copyMarkers,
  type MarkerTable,
  type Playable,
  placeMarkers,
} from '../markers';
import {
  clearMotion,
  createRootMotion,
  measureAdvance,
  type RootMotion,
} from '../root-motion/measure';
import { getSpriteTimeline, isSpriteClip } from '../sprite/clip';
import { checkWrap, MAX_DURATION, type WrapMode } from '../wrap';
import { createOutbox, type Listener } from './events';
import {
  advancePlayhead,
  createPlayhead,
  MAX_SPEED,
  type Playhead,
  placePlayhead,
} from './playhead';

/** Options of `createClipPlayer`. */
export interface ClipPlayerOptions {
  /** 1 by default. Negative plays backwards. */
  readonly speed?: number;
  /** Where to start. By default the start, or the end for a negative speed. */
  readonly time?: number;
  /** These two replace the clip's own. */
  readonly wrap?: WrapMode;
  readonly markers?: readonly ClipMarker[];
  readonly maxEvents?: number;
}

/** What a player reports. */
export type ClipPlayerEvent =
  | { readonly type: 'marker'; readonly name: string; readonly time: number }
  | { readonly type: 'finished' };

/** The playback of one clip. It keeps the time, and the host samples the clip at that time. */
export interface ClipPlayer<Source extends Playable = Clip> {
  readonly clip: Source;
  readonly wrap: WrapMode;
  /** From −1,000 to 1,000. The host may write it: 0 pauses, and negative plays backwards. */
  speed: number;
  /** Seconds from 0 to the clip's duration. On the way back of a sprite's ping-pong it counts on. */
  readonly time: number;
  /** Whether a clamped clip has reached the end that it was heading for. */
  readonly finished: boolean;
  /** How the last step moved the character, if the clip has a `rootPath`. */
  readonly rootMotion: Readonly<RootMotion>;
  readonly events: EventQueue<ClipPlayerEvent>;
  /** Not API: it may change in any release. */
  readonly internal: { head: Playhead; table: MarkerTable; listener: Listener };
}

const KEYS: Keys<ClipPlayerOptions> = { speed: 0, time: 0, wrap: 0, markers: 0, maxEvents: 0 };

/** Creates a player. */
export function createClipPlayer<Source extends Playable>(
  clip: Source,
  options: ClipPlayerOptions = {},
): ClipPlayer<Source> {
  const fn = 'createClipPlayer';
  checkObject(fn, 'clip', clip);
  checkKeys(fn, 'options', options, KEYS, { loop: 'wrap', timescale: 'speed' });
  const duration = checkNumber(fn, 'clip.duration', clip.duration, 0, MAX_DURATION);
  const { speed = 1, wrap = clip.wrap, markers = clip.markers ?? [], maxEvents } = options;
  const { time = speed < 0 ? duration : 0 } = options;
  checkNumber(fn, 'speed', speed, -MAX_SPEED, MAX_SPEED);
  checkWrap(fn, wrap);
  const outbox = createOutbox(fn, maxEvents);

  const marked = copyMarkers(fn, markers, duration);
  const timeline = isSpriteClip(clip)
    ? getSpriteTimeline(clip, wrap, marked)
    : { duration, wrap, markers: marked };
  const player: ClipPlayer<Source> = {
    clip,
    wrap,
    speed,
    time: 0,
    finished: false,
    rootMotion: createRootMotion(),
    events: outbox.events as EventQueue<ClipPlayerEvent>,
    internal: {
      head: createPlayhead(toFlicks(timeline.duration), timeline.wrap),
      table: placeMarkers(timeline.markers, timeline.duration),
      listener: { outbox, origin: {} },
    },
  };
  seek(fn, player, time);
  return player;
}

/** Plays on by `dt`. Each marker that it reaches fires, once for each pass. */
export function stepClipPlayer(player: ClipPlayer<Playable>, dt: number): void {
  checkDt('stepClipPlayer', dt);
  const { head, table, listener } = player.internal;
  head.speed = checkNumber('stepClipPlayer', 'speed', player.speed, -MAX_SPEED, MAX_SPEED);
  listener.outbox.stepEvents = 0;
  advancePlayhead(head, toFlicks(dt), table, listener);
  publish(player);
  measureAdvance(player.clip, head, player.rootMotion);
}

/** Jumps to `time` seconds and fires nothing. A marker at that very time fires as play goes on. */
export function seekClipPlayer(player: ClipPlayer<Playable>, time: number): void {
  seek('seekClipPlayer', player, time);
}

function seek(fn: string, player: ClipPlayer<Playable>, time: number): void {
  placePlayhead(player.internal.head, toFlicks(checkNumber(fn, 'time', time, -1e15, 1e15)));
  clearMotion(player.rootMotion);
  publish(player);
}

function publish(player: ClipPlayer<Playable>): void {
  const { position, finished } = player.internal.head;
  const { duration } = player.clip;
  const shown: Unlocked<typeof player> = player;
  shown.time = position === toFlicks(duration) ? duration : toSeconds(position);
  shown.finished = finished;
}

import {
  checkInteger,
  checkList,
  checkNumber,
  checkObject,
  checkOneOf,
  checkString,
  reject,
} from '@hillock/core/internal';
import { type Curves, type PlacedTrack, packCurves, sampleCurves, VALUE_SIZES } from './curves';
import { type ClipMarker, copyMarkers } from './markers';
import { MAX_JOINTS, POSE_STRIDE, type Pose } from './pose';
import { checkTrack, type Track } from './track';
import { checkWrap, type Instant, MAX_DURATION, type WrapMode, wrapInstant } from './wrap';

/** A track that drives one property of one joint. */
export interface ClipChannel {
  readonly joint: number;
  readonly property: 'translation' | 'rotation' | 'scale';
  readonly track: Track;
}

/** A `'scalar'` track that drives the weight of one morph target. */
export interface MorphChannel {
  /** The weight's index. */
  readonly target: number;
  readonly track: Track;
}

/** Where a clip takes the whole character. `extractRootMotion` makes it. */
export interface RootPath {
  /** A `'vec3'` track of the point that the character turns about. */
  readonly position: Track;
  /** A `'scalar'` track of radians turned to the left, not wrapped to one turn. */
  readonly yaw: Track;
}

/** What `createClip` takes. A clip is one too, so `createClip({ ...clip, markers })` adds markers. */
export interface ClipOptions {
  readonly channels: readonly ClipChannel[];
  readonly morphs?: readonly MorphChannel[];
  readonly markers?: readonly ClipMarker[];
  /** `'repeat'` by default. */
  readonly wrap?: WrapMode;
  /** Seconds. By default, the end of the longest track. */
  readonly duration?: number;
  readonly name?: string;
  readonly rootPath?: RootPath | null;
}

/** Tracks that play together. It never changes, so any number of characters can share it. */
export interface Clip extends Required<ClipOptions> {
  /** The fewest joints that a pose for this clip can have. */
  readonly jointCount: number;
  /** The fewest morph weights that it needs. */
  readonly morphCount: number;
  /** Not API: it may change in any release. */
  readonly internal: { time: number; jointCurves: Curves[]; morphCurves: Curves[] };
}

/** Options of `sampleClip` and `sampleMorphWeights`. */
export interface SampleClipOptions {
  /** Replaces the clip's own. */
  readonly wrap?: WrapMode;
}

const PROPERTY_OFFSETS = { translation: 0, rotation: 3, scale: 7 } as const;

/** Creates a clip. It wraps as a whole, with its tracks clamped. */
export function createClip(options: ClipOptions): Clip {
  const fn = 'createClip';
  checkObject(fn, 'options', options);
  const { channels, morphs = [], markers = [] } = options;
  const { wrap = 'repeat', name = '', rootPath = null } = options;
  checkWrap(fn, wrap);
  checkString(fn, 'name', name);
  checkList(fn, 'channels', channels);
  checkList(fn, 'morphs', morphs);
  if (rootPath !== null) {
    checkTrack(fn, 'rootPath.position', rootPath.position, 'vec3');
    checkTrack(fn, 'rootPath.yaw', rootPath.yaw, 'scalar');
  }
  const jointTracks = Array.from(channels, placeChannel);
  const morphTracks = Array.from(morphs, placeMorph);
  checkDistinct('channels', jointTracks);
  checkDistinct('morphs', morphTracks);

  const { duration = largest([...jointTracks, ...morphTracks], ({ track }) => track.duration) } =
    options;
  checkNumber(fn, 'duration', duration, 0, MAX_DURATION);
  return {
    name,
    duration,
    wrap,
    channels: channels.map(({ joint, property, track }) => ({ joint, property, track })),
    morphs: morphs.map(({ target, track }) => ({ target, track })),
    markers: copyMarkers(fn, markers, duration),
    rootPath: rootPath && { position: rootPath.position, yaw: rootPath.yaw },
    jointCount: largest(channels, ({ joint }) => joint + 1),
    morphCount: largest(morphs, ({ target }) => target + 1),
    internal: { time: 0, jointCurves: pack(jointTracks), morphCurves: pack(morphTracks) },
  };
}

/** Writes the clip at `time` seconds into `pose`. What has no channel is left as it is. */
export function sampleClip(
  clip: Clip,
  time: number,
  pose: Pose,
  options?: SampleClipOptions,
): void {
  checkClip('sampleClip', 'clip', clip);
  clip.internal.time = checkNumber('sampleClip', 'time', time);
  checkRoom('sampleClip', 'pose', pose, clip.jointCount * POSE_STRIDE);
  wrapInstant(clip.internal, clip, wrapOf('sampleClip', clip, options));
  sampleAll(clip.internal.jointCurves, clip.internal, pose);
}

/** Writes the clip's morph weights at `time` seconds. What has no track is left as it is. */
export function sampleMorphWeights(
  clip: Clip,
  time: number,
  weights: Float32Array | number[],
  options?: SampleClipOptions,
): void {
  checkClip('sampleMorphWeights', 'clip', clip);
  clip.internal.time = checkNumber('sampleMorphWeights', 'time', time);
  checkRoom('sampleMorphWeights', 'weights', weights, clip.morphCount);
  wrapInstant(clip.internal, clip, wrapOf('sampleMorphWeights', clip, options));
  sampleAll(clip.internal.morphCurves, clip.internal, weights);
}

export function sampleAll(groups: Curves[], at: Instant, out: Float32Array | number[]): void {
  for (let i = 0; i < groups.length; i++) sampleCurves(groups[i], at, out);
}

export function checkClip(fn: string, name: string, clip: Clip): void {
  if (!clip?.internal?.jointCurves) reject(fn, name, 'a clip', clip, 'clip');
}

export function checkRoom(fn: string, name: string, out: ArrayLike<number>, length: number): void {
  if (!(out?.length >= length)) reject(fn, `${name}.length`, `at least ${length}`, out?.length);
}

/** The largest measure of any item, or 0. */
export function largest<T>(items: readonly T[], measure: (item: T) => number): number {
  return items.reduce((most, item) => Math.max(most, measure(item)), 0);
}

function wrapOf(fn: string, clip: Clip, options: SampleClipOptions | undefined): WrapMode {
  return options?.wrap === undefined ? clip.wrap : checkWrap(fn, options.wrap);
}

function placeChannel(channel: ClipChannel, index: number): PlacedTrack {
  const name = `channels[${index}]`;
  checkObject('createClip', name, channel);
  const { joint, property, track } = channel;
  checkInteger('createClip', `${name}.joint`, joint, 0, MAX_JOINTS - 1);
  checkOneOf('createClip', `${name}.property`, property, Object.keys(PROPERTY_OFFSETS));
  checkTrack('createClip', `${name}.track`, track, property === 'rotation' ? 'quat' : 'vec3');
  return { track, offset: joint * POSE_STRIDE + PROPERTY_OFFSETS[property] };
}

function placeMorph(morph: MorphChannel, index: number): PlacedTrack {
  const name = `morphs[${index}]`;
  checkObject('createClip', name, morph);
  checkInteger('createClip', `${name}.target`, morph.target, 0, MAX_JOINTS - 1);
  checkTrack('createClip', `${name}.track`, morph.track, 'scalar');
  return { track: morph.track, offset: morph.target };
}

function checkDistinct(name: string, placed: PlacedTrack[]): void {
  const firstUse = new Map<number, number>();
  for (const [index, { offset }] of placed.entries()) {
    if (firstUse.has(offset)) {
      const earlier = `${name}[${firstUse.get(offset)}]`;
      throw new RangeError(`createClip: ${name}[${index}] drives the same value as ${earlier}`);
    }
    firstUse.set(offset, index);
  }
}

/** Groups tracks by their key times. All that never change go in one group of one key. */
function pack(placed: PlacedTrack[]): Curves[] {
  const groups = new Map<string, PlacedTrack[]>();
  for (const item of placed) {
    const { interpolation, times } = item.track;
    const key = isConstant(item.track) ? '' : interpolation + (times as Float64Array).join();
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return Array.from(groups, ([key, group]) =>
    key === ''
      ? packCurves(new Float64Array(1), 'step', group)
      : packCurves(group[0].track.times as Float64Array, group[0].track.interpolation, group),
  );
}

function isConstant({ type, interpolation, values }: Track): boolean {
  const size = VALUE_SIZES[type];
  const repeatsFirst = (value: number, i: number): boolean => value === values[i % size];
  return interpolation !== 'cubic' && (values as Float64Array).every(repeatsFirst);
}

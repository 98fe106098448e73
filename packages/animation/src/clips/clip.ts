import {
  checkInteger,
  checkKeys,
  checkList,
  checkNumber,
  checkOneOf,
  checkSlips,
  checkString,
  type Keys,
  reject,
  show,
} from '@hillock/core/internal';
import { largest } from '../lists';
import { type ClipMarker, copyMarkers } from '../markers';
import {
  checkRoom,
  MAX_JOINTS,
  POSE_STRIDE,
  type Pose,
  ROTATION,
  SCALE,
  TRANSLATION,
} from '../poses/pose';
import { checkLayout, findJoint, type Joint, pickLayout, type RigLayout } from '../rig/rig';
import { checkTrack, type Track } from '../tracks/track';
import { checkWrap, MAX_DURATION, type WrapMode, wrapTime } from '../wrap';
import { type Curves, type PlacedTrack, packTracks, sampleCurves } from './curves';

/** A track that drives one property of one joint. */
export interface ClipChannel<Key extends Joint = number> {
  readonly joint: Key;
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
  /** A joint may be a name if there is a `rig`. */
  readonly channels: readonly ClipChannel<Joint>[];
  readonly morphs?: readonly MorphChannel[];
  readonly markers?: readonly ClipMarker[];
  /** `'repeat'` by default. */
  readonly wrap?: WrapMode;
  /** Seconds. By default, the end of the longest track. */
  readonly duration?: number;
  readonly name?: string;
  readonly rootPath?: RootPath | null;
  /** The rig that its joints are numbered for. With one, it plays on other rigs by name. */
  readonly rig?: RigLayout | null;
}

/** Tracks that play together. It never changes, so any number of characters can share it. */
export interface Clip extends Required<ClipOptions> {
  readonly channels: readonly ClipChannel[];
  /** The fewest joints that a pose for this clip can have. */
  readonly jointCount: number;
  /** The fewest morph weights that it needs. */
  readonly morphCount: number;
  /** Not API: it may change in any release. */
  readonly internal: { jointCurves: Curves[]; morphCurves: Curves[] };
}

/** Options of `sampleClip` and `sampleMorphWeights`. */
export interface SampleClipOptions {
  /** Replaces the clip's own. */
  readonly wrap?: WrapMode;
}

export const PROPERTY_OFFSETS = { translation: TRANSLATION, rotation: ROTATION, scale: SCALE };

const KEYS: Keys<Clip> = {
  channels: 0,
  morphs: 0,
  markers: 0,
  wrap: 0,
  duration: 0,
  name: 0,
  rootPath: 0,
  rig: 0,
  jointCount: 0,
  morphCount: 0,
  internal: 0,
};
const OTHER_NAMES = { loop: 'wrap', tracks: 'channels', events: 'markers' };
const SAMPLE_KEYS: Keys<SampleClipOptions> = { wrap: 0 };

/** Creates a clip. It wraps as a whole, with its tracks clamped. */
export function createClip(options: ClipOptions): Clip {
  const fn = 'createClip';
  checkKeys(fn, 'options', options, KEYS, OTHER_NAMES);
  const { morphs = [], markers = [], rig = null } = options;
  const { wrap = 'repeat', name = '', rootPath = null } = options;
  checkWrap(fn, wrap);
  checkString(fn, 'name', name);
  checkList(fn, 'channels', options.channels);
  checkList(fn, 'morphs', morphs);
  if (rig !== null) checkLayout(fn, 'rig', rig);
  if (rootPath !== null) {
    checkKeys(fn, 'rootPath', rootPath, { position: 0, yaw: 0 });
    checkTrack(fn, 'rootPath.position', rootPath.position, 'vec3');
    checkTrack(fn, 'rootPath.yaw', rootPath.yaw, 'scalar');
  }
  const channels = Array.from(options.channels, (channel, i) => copyChannel(channel, i, rig));
  const jointTracks = channels.map(({ joint, property, track }) => ({
    track,
    offset: joint * POSE_STRIDE + PROPERTY_OFFSETS[property],
  }));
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
    channels,
    morphs: morphs.map(({ target, track }) => ({ target, track })),
    markers: copyMarkers(fn, markers, duration),
    rootPath: rootPath && { position: rootPath.position, yaw: rootPath.yaw },
    rig: rig && pickLayout(rig),
    jointCount: largest(channels, ({ joint }) => joint + 1),
    morphCount: largest(morphs, ({ target }) => target + 1),
    internal: { jointCurves: packTracks(jointTracks), morphCurves: packTracks(morphTracks) },
  };
}

/** Writes the clip at `time` seconds into `pose`. What has no channel is left as it is. */
export function sampleClip(
  clip: Clip,
  time: number,
  pose: Pose,
  options?: SampleClipOptions,
): void {
  const wrapped = checkAndWrap('sampleClip', clip, time, options);
  checkPoseFits('sampleClip', 'pose', pose, clip);
  sampleCurves(clip.internal.jointCurves, wrapped, pose);
}

/** Writes the clip's morph weights at `time` seconds. What has no track is left as it is. */
export function sampleMorphWeights(
  clip: Clip,
  time: number,
  weights: Float32Array | number[],
  options?: SampleClipOptions,
): void {
  const wrapped = checkAndWrap('sampleMorphWeights', clip, time, options);
  checkRoom('sampleMorphWeights', 'weights', weights, clip.morphCount);
  sampleCurves(clip.internal.morphCurves, wrapped, weights);
}

export function checkClip(fn: string, name: string, clip: Clip): void {
  if (!clip?.internal?.jointCurves) reject(fn, name, 'a clip', clip, 'clip');
}

/** A pose of another size than the clip's rig is that of another rig, whose numbers differ. */
export function checkPoseFits(fn: string, name: string, pose: ArrayLike<number>, clip: Clip): void {
  if (clip.rig === null) checkRoom(fn, name, pose, clip.jointCount * POSE_STRIDE);
  else if (pose?.length !== clip.rig.names.length * POSE_STRIDE) refusePose(fn, name, pose, clip);
}

function refusePose(fn: string, name: string, pose: ArrayLike<number>, clip: Clip): never {
  checkRoom(fn, name, pose, 0);
  throw new RangeError(
    `${fn}: the clip ${show(clip.name)} is for a rig of ${clip.rig?.names.length} joints, and ` +
      `${name} has ${pose.length / POSE_STRIDE}. bindClip(clip, rig) matches them by name.`,
  );
}

function checkAndWrap(fn: string, clip: Clip, time: number, options?: SampleClipOptions): number {
  checkClip(fn, 'clip', clip);
  checkNumber(fn, 'time', time);
  // A player may stand in for the options.
  if (options !== undefined && !(options as Clip)?.internal) {
    checkKeys(fn, 'options', options, SAMPLE_KEYS, OTHER_NAMES);
  }
  return wrapTime(
    time,
    clip.duration,
    options ? checkWrap(fn, options.wrap ?? clip.wrap) : clip.wrap,
  );
}

function copyChannel(
  channel: ClipChannel<Joint>,
  index: number,
  rig: RigLayout | null,
): ClipChannel {
  const fn = 'createClip';
  const name = `channels[${index}]`;
  checkSlips(fn, name, channel, { joint: 0, property: 0, track: 0 });
  const { property, track } = channel;
  const joint = rig
    ? findJoint(fn, `${name}.joint`, rig, channel.joint)
    : checkInteger(fn, `${name}.joint`, channel.joint as number, 0, MAX_JOINTS - 1);
  checkOneOf(fn, `${name}.property`, property, Object.keys(PROPERTY_OFFSETS));
  checkTrack(fn, `${name}.track`, track, property === 'rotation' ? 'quat' : 'vec3');
  return { joint, property, track };
}

function placeMorph(morph: MorphChannel, index: number): PlacedTrack {
  const name = `morphs[${index}]`;
  checkSlips('createClip', name, morph, { target: 0, track: 0 });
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

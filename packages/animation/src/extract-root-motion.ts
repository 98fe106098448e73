import {
  checkBoolean,
  checkInteger,
  checkList,
  checkObject,
  checkOneOf,
  reject,
} from '@hillock/core/internal';
import { type Clip, type ClipChannel, checkClip, createClip } from './clip';
import { MAX_JOINTS } from './pose';
import { createTrack, sampleQuat, type Track } from './track';

/** Options of `extractRootMotion`. Axes are those of the joint's parent. */
export interface RootMotionOptions {
  /** The joint that carries the motion. */
  readonly joint?: number;
  /** Which parts of its translation move the character. The rest stay in the pose. */
  readonly axes?: readonly ('x' | 'y' | 'z')[];
  /** Whether its turning about Y turns the character. It needs both `'x'` and `'z'`. */
  readonly turn?: boolean;
}

const AXES = ['x', 'y', 'z'] as const;

/** A cubic rotation is cut into this many straight pieces a key to take its turning out. */
const CUBIC_PIECES = 16;

/** A copy of a clip that plays on the spot, with the motion that it lost as its `rootPath`. */
export function extractRootMotion(clip: Clip, options: RootMotionOptions = {}): Clip {
  const fn = 'extractRootMotion';
  checkClip(fn, 'clip', clip);
  checkObject(fn, 'options', options);
  const { joint = 0, axes = ['x', 'z'], turn = false } = options;
  checkInteger(fn, 'joint', joint, 0, MAX_JOINTS - 1);
  checkList(fn, 'axes', axes);
  for (const [i, axis] of axes.entries()) checkOneOf(fn, `axes[${i}]`, axis, AXES);
  const isTaken = AXES.map((axis) => axes.includes(axis));
  if (checkBoolean(fn, 'turn', turn) && !(isTaken[0] && isTaken[2])) {
    reject(fn, 'axes', 'a list with "x" and "z" when turn is true', axes, 'object');
  }
  if (clip.rootPath) reject(fn, 'clip.rootPath', 'null', clip.rootPath, 'object');

  const channelOf = (property: string): ClipChannel | undefined =>
    clip.channels.find((channel) => channel.joint === joint && channel.property === property);
  const moving = channelOf('translation');
  const turning = turn ? channelOf('rotation') : undefined;
  if (!moving && !turning) reject(fn, 'joint', 'one that the clip moves', joint);

  const [position, stillPosition] = moving
    ? splitTranslation(moving.track, isTaken)
    : [createTrack({ type: 'vec3', times: [0], values: [0, 0, 0] })];
  const [yaw, stillRotation] = turning
    ? splitRotation(turning.track)
    : [createTrack({ type: 'scalar', times: [0], values: [0] })];
  const channels = clip.channels.map((channel) => {
    const still = (channel === moving && stillPosition) || (channel === turning && stillRotation);
    return still ? { ...channel, track: still } : channel;
  });
  return createClip({ ...clip, channels, rootPath: { position, yaw } });
}

function splitTranslation(track: Track, isTaken: boolean[]): [taken: Track, left: Track] {
  // The first key's value, with flat tangents if it has any.
  const isCubic = track.interpolation === 'cubic';
  const first = (i: number): number =>
    isCubic ? (Math.floor(i / 3) % 3 === 1 ? track.values[3 + (i % 3)] : 0) : track.values[i % 3];
  const keep = (taken: boolean): Track => {
    const values = Array.from(track.values, (v, i) => (isTaken[i % 3] === taken ? v : first(i)));
    return createTrack({ ...track, values });
  };
  return [keep(true), keep(false)];
}

function splitRotation(source: Track): [yaw: Track, left: Track] {
  const track = createTrack({ ...source, wrap: 'clamp' });
  const isCubic = track.interpolation === 'cubic';
  const times = isCubic ? subdivide(track.times) : Array.from(track.times);
  const [x0, y0, z0, w0] = sampleQuat(track, 0);
  const yaws: number[] = [];
  const values: number[] = [];
  for (const time of times) {
    const [x, y, z, w] = sampleQuat(track, time);
    // The twist about Y of the rotation since the first key, by the short way from the last yaw.
    const twist =
      2 * Math.atan2(y * w0 - w * y0 + x * z0 - z * x0, w * w0 + x * x0 + y * y0 + z * z0);
    const yaw = twist + 2 * Math.PI * Math.round(((yaws.at(-1) ?? 0) - twist) / (2 * Math.PI));
    const sine = Math.sin(-yaw / 2);
    const cosine = Math.cos(yaw / 2);
    yaws.push(yaw);
    values.push(cosine * x + sine * z, cosine * y + sine * w);
    values.push(cosine * z - sine * x, cosine * w - sine * y);
  }
  const interpolation = isCubic ? 'linear' : track.interpolation;
  return [
    createTrack({ type: 'scalar', times, values: yaws, interpolation }),
    createTrack({ type: 'quat', times, values, interpolation }),
  ];
}

function subdivide(times: ArrayLike<number>): number[] {
  const pieces = new Set<number>();
  for (let key = 1; key < times.length; key++) {
    for (let i = 0; i < CUBIC_PIECES; i++) {
      pieces.add(times[key - 1] + ((times[key] - times[key - 1]) * i) / CUBIC_PIECES);
    }
  }
  return [...pieces.add(times[times.length - 1])];
}

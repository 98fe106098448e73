import { checkList, checkObject, reject } from '@hillock/core/internal';
import type { AnimationClip, Interpolant, KeyframeTrack, Mesh, Object3D } from 'three';
import { type Clip, type ClipChannel, createClip, type MorphChannel } from '../clip';
import { pickTarget } from '../rig';
import { createTrack, type TrackOptions } from '../track';
import type { ThreeRig } from './rig';

type Keys = Required<Pick<TrackOptions, 'times' | 'values' | 'interpolation'>>;

/** What three.js has on every track, and leaves out of its types. */
interface Sampled {
  createInterpolant: (() => Interpolant) & { isInterpolantFactoryMethodGLTFCubicSpline?: boolean };
}

// The values of three.js's constants, so that this module needs only its types.
const INTERPOLATE_DISCRETE = 2300;
const INTERPOLATE_LINEAR = 2301;
const ADDITIVE_BLEND_MODE = 2501;

/** Straight pieces a second, and the fewest a key, for curves that have no form of ours. */
const RESAMPLE_RATE = 240;
const MIN_PIECES = 128;

const PROPERTIES = { position: 'translation', quaternion: 'rotation', scale: 'scale' } as const;

/** `node.property`, `.bones[node].property`, or `node.morphTargetInfluences[target]`. */
const TRACK_NAME =
  /^(?:[^/:]*[/:])*(.*?)(?:\.bones\[(.+)\])?\.(position|quaternion|scale|morphTargetInfluences)(?:\[(.+)\])?$/;

/**
 * Converts a clip for a rig. Tracks of other properties, and of objects that the rig does not
 * have, are left out.
 */
export function fromThreeClip(source: AnimationClip, rig: ThreeRig): Clip {
  const fn = 'fromThreeClip';
  checkList(fn, 'clip.tracks', source?.tracks);
  checkObject(fn, 'rig', rig);
  checkList(fn, 'rig.objects', rig.objects);
  if (source.blendMode === ADDITIVE_BLEND_MODE) {
    reject(fn, 'clip.blendMode', 'normal: play it on an additive layer instead', source.blendMode);
  }
  const channels: ClipChannel[] = [];
  const morphs: MorphChannel[] = [];
  for (const track of source.tracks) {
    const [, node, bone, property, part] = TRACK_NAME.exec(track.name) ?? [];
    const joint = property ? findJoint(rig.objects, bone ?? node) : -1;
    if (joint < 0) continue;
    if (property === 'morphTargetInfluences') {
      morphs.push(...convertMorphs(readKeys(track), rig, joint, part));
    } else if (part === undefined) {
      channels.push({
        joint,
        property: PROPERTIES[property as keyof typeof PROPERTIES],
        track: createTrack({
          ...readKeys(track),
          type: property === 'quaternion' ? 'quat' : 'vec3',
        }),
      });
    } else {
      reject(fn, 'a track', `for the whole of ${property}`, track.name, 'string');
    }
  }
  const duration = source.duration >= 0 ? source.duration : undefined;
  return createClip({ name: source.name, duration, channels, morphs });
}

function findJoint(objects: Object3D[], name: string): number {
  if (name === '' || name === '.') return 0;
  return objects.findIndex((object) => object.name === name || object.uuid === name);
}

function convertMorphs(keys: Keys, rig: ThreeRig, joint: number, part?: string): MorphChannel[] {
  const { offset = 0, count = 0 } = rig.morphs.find((morph) => morph.joint === joint) ?? {};
  const channel = (target: number, values: ArrayLike<number>): MorphChannel => ({
    target: offset + target,
    track: createTrack({ ...keys, values, type: 'scalar' }),
  });
  if (part === undefined) {
    return Array.from({ length: count }, (_, i) => channel(i, pickTarget(keys.values, i, count)));
  }
  const target = (rig.objects[joint] as Mesh).morphTargetDictionary?.[part] ?? Number(part);
  return target >= 0 && target < count ? [channel(target, keys.values)] : [];
}

function readKeys(track: KeyframeTrack): Keys {
  // Of the keys at time 0, only the last is ever seen.
  const first = Math.max(0, track.times.lastIndexOf(0));
  const keys = {
    times: separateTimes(track.times.subarray(first)),
    values: track.values.slice(first * track.getValueSize()),
  };
  if ((track as unknown as Sampled).createInterpolant.isInterpolantFactoryMethodGLTFCubicSpline) {
    return { ...keys, interpolation: 'cubic' };
  }
  const mode = track.getInterpolation();
  if (mode === INTERPOLATE_DISCRETE) return { ...keys, interpolation: 'step' };
  return mode === INTERPOLATE_LINEAR ? { ...keys, interpolation: 'linear' } : resample(track);
}

/** three.js allows two keys at one time, for a jump. The first moves a nanosecond earlier. */
function separateTimes(source: ArrayLike<number>): number[] {
  const times = Array.from(source);
  for (let i = times.length - 2; i >= 0; i--) {
    if (source[i] === source[i + 1]) times[i] = times[i + 1] - 1e-9;
  }
  return times;
}

function resample(track: KeyframeTrack): Keys {
  const interpolant = (track as unknown as Sampled).createInterpolant();
  const times = [track.times[0]];
  for (let key = 1; key < track.times.length; key++) {
    const start = track.times[key - 1];
    const interval = track.times[key] - start;
    const pieces = interval > 0 ? Math.max(MIN_PIECES, Math.ceil(interval * RESAMPLE_RATE)) : 0;
    for (let i = 1; i <= pieces; i++) times.push(start + (interval * i) / pieces);
  }
  const values = times.flatMap((time) => Array.from(interpolant.evaluate(time)));
  return { times, values, interpolation: 'linear' };
}

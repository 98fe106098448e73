import {
  checkBoolean,
  checkKeys,
  checkList,
  checkObject,
  reject,
  show,
} from '@hillock/core/internal';
import type {
  AnimationClip,
  Bone,
  Interpolant,
  KeyframeTrack,
  Mesh,
  Object3D,
  SkinnedMesh,
} from 'three';
import { BIND_KEYS, type BindClipOptions, refuseMissing } from '../clips/bind';
import { type Clip, type ClipChannel, createClip, type MorphChannel } from '../clips/clip';
import { pickTarget } from '../rig/rig';
import { subdivide } from '../tracks/keys';
import { createTrack, type TrackOptions } from '../tracks/track';
import { isBone, type ThreeRig } from './rig';

type Keyframes = Required<Pick<TrackOptions, 'times' | 'values' | 'interpolation'>>;

/** What three.js has on every track, and leaves out of its types. */
interface Sampled {
  createInterpolant: (() => Interpolant) & { isInterpolantFactoryMethodGLTFCubicSpline?: boolean };
}

// The values of three.js's constants, so that this module needs only its types.
const INTERPOLATE_DISCRETE = 2300;
const INTERPOLATE_LINEAR = 2301;
const ADDITIVE_BLEND_MODE = 2501;

/** Straight pieces a second, and the fewest and most a key, for curves that have no form of ours. */
const RESAMPLE_RATE = 240;
const MIN_PIECES = 128;
const MAX_PIECES = 4096;

const PROPERTIES = { position: 'translation', quaternion: 'rotation', scale: 'scale' } as const;

/** `node.property`, `.bones[node].property`, or `node.morphTargetInfluences[target]`. */
const TRACK_NAME =
  /^(?:[^/:]*[/:])*(.*?)(?:\.bones\[(.+)\])?\.(position|quaternion|rotation|scale|morphTargetInfluences)(?:\[(.+)\])?$/;

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/**
 * Converts a clip for a rig. Tracks of other properties than transforms and morph weights are left
 * out. One that cannot be played, or is for an object that the rig lacks, is refused by name.
 */
export function fromThreeClip(
  source: AnimationClip,
  rig: ThreeRig,
  options: BindClipOptions = {},
): Clip {
  checkKeys('fromThreeClip', 'options', options, BIND_KEYS);
  return convertClip('fromThreeClip', source, rig, options.skipMissing ?? false);
}

export function convertClip(
  fn: string,
  source: AnimationClip,
  rig: ThreeRig,
  skipMissing: boolean,
): Clip {
  checkList(fn, 'clip.tracks', source?.tracks);
  checkObject(fn, 'rig', rig);
  checkList(fn, 'rig.objects', rig.objects);
  checkBoolean(fn, 'skipMissing', skipMissing);
  if (source.blendMode === ADDITIVE_BLEND_MODE) {
    reject(fn, 'clip.blendMode', 'normal: play it on an additive layer instead', source.blendMode);
  }
  const channels = new Map<string, ClipChannel>();
  const morphs = new Map<number, MorphChannel>();
  const missing: string[] = [];
  const findJoint = indexObjects(rig.objects);

  for (const track of source.tracks) {
    const [, node, bone, property, part] = TRACK_NAME.exec(track.name) ?? [];
    // A name may have dots in it, so `mesh.material.map.rotation` reads as an object's.
    if (!property || /\.(materials?|map)(\[.*\])?$/.test(node)) continue;
    try {
      const joint = findJoint(node, bone);
      if (joint === undefined) {
        missing.push(bone ?? node);
      } else if (property === 'morphTargetInfluences') {
        const found = convertMorphs(track, rig, joint, part);
        if (found.length === 0) missing.push(track.name);
        for (const morph of found) addOnce(morphs, morph.target, morph);
      } else {
        addOnce(channels, joint + property, convertChannel(track, joint, property, part));
      }
    } catch (error) {
      const problem = (error as Error).message.replace(/^createTrack: /, '');
      throw new RangeError(
        `${fn}: the track ${show(track.name)} of the clip ${show(source.name)}: ${problem}`,
      );
    }
  }
  if (missing.length > 0 && !skipMissing) {
    if (missing.every((name) => UUID.test(name))) refuseCopy(fn, source.name);
    refuseMissing(fn, source.name, missing);
  }
  const duration = source.duration >= 0 ? source.duration : undefined;
  return createClip({
    name: source.name,
    duration,
    rig,
    channels: [...channels.values()],
    morphs: [...morphs.values()],
  });
}

function refuseCopy(fn: string, clipName: string): never {
  throw new RangeError(
    `${fn}: the clip ${show(clipName)} finds its nameless joints by uuid, which a copy of a model ` +
      'does not keep. Give the copies fromThreeClip(clip, readThreeRig(original)).',
  );
}

/** Finds a track's object as the mixer does: the root, then the root's own bones, then all under it. */
function indexObjects(objects: Object3D[]): (node: string, bone?: string) => number | undefined {
  const jointOf = new Map(objects.map((object, joint) => [object, joint]));
  const bonesOf = (object?: Object3D): Bone[] | undefined =>
    (object as SkinnedMesh)?.skeleton?.bones;
  const byName = new Map<string, Object3D>();
  for (const object of [objects[0], ...(bonesOf(objects[0]) ?? []), ...objects].reverse()) {
    if (object) byName.set(object.name, object).set(object.uuid, object);
  }
  byName.set('', objects[0]).set('.', objects[0]);

  return (node, bone) => {
    const owner = byName.get(node);
    if (bone === undefined || !owner) return jointOf.get(owner as Object3D);
    // The mixer needs the skinned mesh itself for this form. Here a group round it will do.
    const bones = bonesOf(owner) ?? objects.filter(isBone);
    const found = bones.find(({ name }) => name === bone) ?? bonesOf(owner)?.[Number(bone)];
    return jointOf.get((found ?? (bonesOf(owner) ? undefined : byName.get(bone))) as Object3D);
  };
}

function addOnce<Key, Value>(map: Map<Key, Value>, key: Key, value: Value): void {
  if (map.has(key)) throw new RangeError('an earlier track drives the same value');
  map.set(key, value);
}

function convertChannel(
  track: KeyframeTrack,
  joint: number,
  property: string,
  part?: string,
): ClipChannel {
  if (property === 'rotation')
    throw new RangeError('Euler angles cannot be blended. Key the quaternion.');
  if (part !== undefined) throw new RangeError(`it must be for the whole of ${property}`);
  return {
    joint,
    property: PROPERTIES[property as keyof typeof PROPERTIES],
    track: createTrack({ ...readKeys(track), type: property === 'quaternion' ? 'quat' : 'vec3' }),
  };
}

function convertMorphs(
  track: KeyframeTrack,
  rig: ThreeRig,
  joint: number,
  part?: string,
): MorphChannel[] {
  const keys = readKeys(track);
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

function readKeys(track: KeyframeTrack): Keyframes {
  const keys = readAllKeys(track);
  // Play starts at 0, so of the keys up to then only the value at 0 is ever seen.
  const first = Array.from(keys.times).findLastIndex((time) => time <= 0);
  if (first < 0 || (first === 0 && keys.times[0] === 0))
    return { ...keys, times: separateTimes(keys.times) };
  const straight = keys.interpolation === 'cubic' ? resample(track) : keys;
  const later = Array.from(straight.times).filter((time) => time > 0);
  const start = Array.from((track as unknown as Sampled).createInterpolant().evaluate(0));
  const values = Array.from(straight.values).slice(
    (straight.times.length - later.length) * start.length,
  );
  return { ...straight, times: separateTimes([0, ...later]), values: [...start, ...values] };
}

function readAllKeys(track: KeyframeTrack): Keyframes {
  const keys = { times: track.times, values: track.values };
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

function resample(track: KeyframeTrack): Keyframes {
  const interpolant = (track as unknown as Sampled).createInterpolant();
  const times = subdivide(track.times, (interval) =>
    Math.min(Math.max(MIN_PIECES, Math.ceil(interval * RESAMPLE_RATE)), MAX_PIECES),
  );
  const values = times.flatMap((time) => Array.from(interpolant.evaluate(time)));
  return { times, values, interpolation: 'linear' };
}

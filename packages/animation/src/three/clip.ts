import {
  checkBoolean,
  checkKeys,
  checkList,
  checkObject,
  findSlip,
  reject,
  show,
} from '@hillock/core/internal';
import type { AnimationClip, Bone, KeyframeTrack, Mesh, Object3D, SkinnedMesh } from 'three';
import { BIND_KEYS, type BindClipOptions, refuseMissing } from '../clips/bind';
import { type Clip, type ClipChannel, createClip, type MorphChannel } from '../clips/clip';
import { pickTarget } from '../rig/rig';
import { createTrack } from '../tracks/track';
import { readKeyframes } from './keyframes';
import { isBone, type ThreeRig } from './rig';

/** The value of three.js's constant, so that this module needs only its types. */
const ADDITIVE_BLEND_MODE = 2501;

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
    if (!property) checkSpelling(fn, track.name);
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

/** A track of some other property is left out, but not one that was meant for one of ours. */
function checkSpelling(fn: string, trackName: string): void {
  const [, property = ''] = /^[^.]*\.(\w+)$/.exec(trackName) ?? [];
  const known = [...Object.keys(PROPERTIES), 'morphTargetInfluences'];
  const meant = findSlip(property, known, { translation: 'position' });
  if (meant)
    throw new RangeError(`${fn}: the track ${show(trackName)}: did you mean ${show(meant)}?`);
}

function refuseCopy(fn: string, clipName: string): never {
  throw new RangeError(
    `${fn}: the clip ${show(clipName)} finds its nameless joints by uuid, which a copy of a model ` +
      'does not keep. Give the copies fromThreeClip(clip, readThreeRig(original)).',
  );
}

/** Finds a track's object as the mixer does: the root, then the root's own bones, then all under it. */
function indexObjects(objects: Object3D[]): (node: string, bone?: string) => number | undefined {
  const jointOf = new Map<Object3D | undefined, number>(
    objects.map((object, joint) => [object, joint]),
  );
  const bonesOf = (object?: Object3D): Bone[] | undefined =>
    (object as SkinnedMesh)?.skeleton?.bones;
  const byName = new Map<string, Object3D>();
  for (const object of [objects[0], ...(bonesOf(objects[0]) ?? []), ...objects].reverse()) {
    if (object) byName.set(object.name, object).set(object.uuid, object);
  }
  byName.set('', objects[0]).set('.', objects[0]);

  return (node, bone) => {
    const owner = byName.get(node);
    if (bone === undefined || !owner) return jointOf.get(owner);
    // The mixer needs the skinned mesh itself for this form. Here a group round it will do.
    const own = bonesOf(owner);
    const named = (own ?? objects.filter(isBone)).find(({ name }) => name === bone);
    return jointOf.get(named ?? (own ? own[Number(bone)] : byName.get(bone)));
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
  const type = property === 'quaternion' ? 'quat' : 'vec3';
  const converted = createTrack({ ...readKeyframes(track), type });
  return { joint, property: PROPERTIES[property as keyof typeof PROPERTIES], track: converted };
}

function convertMorphs(
  track: KeyframeTrack,
  rig: ThreeRig,
  joint: number,
  part?: string,
): MorphChannel[] {
  const keys = readKeyframes(track);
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

import {
  checkBoolean,
  checkInteger,
  checkKeys,
  checkList,
  checkOneOf,
  type Keys,
  reject,
  show,
} from '@hillock/core/internal';
import { quat, vec3 } from 'gl-matrix';
import { bindToOwnRig } from '../clips/bind';
import { type Clip, type ClipChannel, checkClip, createClip, sampleClip } from '../clips/clip';
import { MAX_JOINTS } from '../poses/pose';
import { createMatrix, locateJoint, type Matrix } from '../rig/compose';
import {
  placeJoint,
  toLocalPoint,
  toLocalTurn,
  toLocalVector,
  toModelTurn,
  toModelVector,
} from '../rig/model-space';
import { checkRig, findJoint, type Joint, type JointRig } from '../rig/rig';
import { subdivide } from '../tracks/keys';
import { createTrack, mapTrack, samplePart, sampleQuat, type Track } from '../tracks/track';

/** Options of `extractRootMotion`. */
export interface RootMotionOptions {
  /** With a rig, axes and units are the model's. With none, they are those of the joint's parent. */
  readonly rig?: JointRig;
  /** The joint that carries the motion. By default the first that moves with a rig, and 0 with none. */
  readonly joint?: Joint;
  /** Which parts of its translation move the character: x and z by default. The rest stay in the pose. */
  readonly axes?: readonly ('x' | 'y' | 'z')[];
  /** Whether its turning about Y turns the character. It needs both `'x'` and `'z'`. */
  readonly turn?: boolean;
}

/** What of a track goes to the character, and what is left in the pose. */
interface Split {
  readonly taken: Track;
  readonly left: Track;
}

const FN = 'extractRootMotion';
const KEYS: Keys<RootMotionOptions> = { rig: 0, joint: 0, axes: 0, turn: 0 };
const AXES = ['x', 'y', 'z'] as const;

/** A cubic rotation is cut into this many straight pieces a key to take its turning out. */
const CUBIC_PIECES = 16;

/** A copy of a clip that plays on the spot, with the motion that it lost as its `rootPath`. */
export function extractRootMotion(source: Clip, options: RootMotionOptions = {}): Clip {
  checkClip(FN, 'clip', source);
  checkKeys(FN, 'options', options, KEYS, { bone: 'joint' });
  const { rig, axes = ['x', 'z'], turn = false } = options;
  if (rig !== undefined) checkRig(FN, 'rig', rig);
  checkList(FN, 'axes', axes);
  for (const [i, axis] of axes.entries()) checkOneOf(FN, `axes[${i}]`, axis, AXES);
  const isTaken = AXES.map((axis) => axes.includes(axis));
  if (checkBoolean(FN, 'turn', turn) && !(isTaken[0] && isTaken[2])) {
    reject(FN, 'axes', 'a list with "x" and "z" when turn is true', axes, 'object');
  }
  if (source.rootPath) reject(FN, 'clip.rootPath', 'null', source.rootPath, 'object');

  const clip = rig ? bindToOwnRig(FN, source, rig) : source;
  const joint = findCarrier(clip, options);
  const channelOf = (property: string): ClipChannel | undefined =>
    clip.channels.find((channel) => channel.joint === joint && channel.property === property);
  const moving = channelOf('translation');
  const turning = turn ? channelOf('rotation') : undefined;
  if (!moving && !turning) {
    const given = options.joint ?? joint;
    reject(FN, 'joint', 'one that the clip moves', given, typeof given);
  }
  if (moving && !rig && options.axes === undefined) checkTravelIsTaken(clip, moving.track);

  const [parent, spot] = rig ? placeCarrier(clip, rig, joint) : [createMatrix(), [0, 0, 0]];
  const moves = moving && splitTranslation(moving.track, isTaken, parent);
  const turns = turning && splitRotation(turning.track, parent);
  const channels = clip.channels.map((channel) => {
    const split = channel === moving ? moves : channel === turning ? turns : undefined;
    return split ? { ...channel, track: split.left } : channel;
  });
  const position = moves?.taken ?? createTrack({ type: 'vec3', times: [0], values: spot });
  const yaw = turns?.taken ?? createTrack({ type: 'scalar', times: [0], values: [0] });
  return createClip({ ...clip, channels, rootPath: { position, yaw } });
}

function findCarrier(clip: Clip, { rig, joint }: RootMotionOptions): number {
  const named = rig ?? clip.rig;
  if (joint !== undefined) {
    return named
      ? findJoint(FN, 'joint', named, joint)
      : checkInteger(FN, 'joint', joint as number, 0, MAX_JOINTS - 1);
  }
  const keyed = clip.channels
    .filter(({ property }) => property === 'translation')
    .sort((a, b) => a.joint - b.joint);
  if (!rig || keyed.length === 0) return 0;
  // Exporters key joints that never move, with a little noise.
  const ranges = keyed.map(({ track }) =>
    Math.hypot(...AXES.map((_, axis) => measureRange(track, axis))),
  );
  const widest = ranges.reduce((a, b) => Math.max(a, b));
  return keyed[ranges.findIndex((range) => range >= widest / 100)].joint;
}

/** An armature that lies on its back, as Mixamo's do, walks along its own y. */
function checkTravelIsTaken(clip: Clip, track: Track): void {
  const start = AXES.map((_, axis) => samplePart(track, 0, axis));
  const [x, y, z] = AXES.map((_, axis) => samplePart(track, clip.duration, axis) - start[axis]);
  const isTravel = Math.abs(y) > Math.max(measureRange(track, 1) / 2, Math.hypot(...start) / 20);
  if (!isTravel || Math.abs(y) < 5 * Math.hypot(x, z)) return;
  throw new RangeError(
    `${FN}: the clip ${show(clip.name)} travels along y of the joint's parent, and only x and z ` +
      "would be taken. Give the rig, to work in the model's space, or else the axes.",
  );
}

function measureRange(track: Track, axis: number): number {
  const values = track.times.map((time) => samplePart(track, time, axis));
  return values.reduce((a, b) => Math.max(a, b)) - values.reduce((a, b) => Math.min(a, b));
}

/** The matrix of the joint's parent, and where the joint is, as the clip starts. */
function placeCarrier(clip: Clip, rig: JointRig, joint: number): [parent: Matrix, spot: vec3] {
  const pose = Float32Array.from(rig.restPose);
  sampleClip(clip, 0, pose);
  return [placeJoint(rig, pose, rig.parents[joint]), locateJoint([0, 0, 0], rig, pose, joint)];
}

function splitTranslation(local: Track, isTaken: boolean[], parent: Matrix): Split {
  const track = mapTrack(local, (value, isTangent) =>
    isTangent ? toModelVector(value, parent, value) : vec3.transformMat4(value, value, parent),
  );
  // What is not kept stays at the first key's value, with flat tangents.
  const keep = (taken: boolean): Track =>
    mapTrack(track, (value, isTangent) =>
      value.map((part, axis) =>
        isTaken[axis] === taken ? part : isTangent ? 0 : samplePart(track, 0, axis),
      ),
    );
  const left = mapTrack(keep(false), (value, isTangent) =>
    (isTangent ? toLocalVector : toLocalPoint)(value, parent, value),
  );
  return { taken: keep(true), left };
}

function splitRotation(source: Track, parent: Matrix): Split {
  const track = createTrack({ ...source, wrap: 'clamp' });
  const isCubic = track.interpolation === 'cubic';
  const times = subdivide(track.times, () => (isCubic ? CUBIC_PIECES : 1));
  const fromFirst = quat.conjugate([0, 0, 0, 1], sampleQuat(track, 0));
  const yaws: number[] = [];
  const values = times.flatMap((time) => {
    const rotation = sampleQuat(track, time);
    const turn = quat.multiply([0, 0, 0, 1], rotation, fromFirst);
    // The twist about Y of the turn since the first key, by the short way from the last yaw.
    const twist = 2 * Math.atan2(toModelTurn(turn, parent, turn)[1], turn[3]);
    const yaw = twist + 2 * Math.PI * Math.round(((yaws.at(-1) ?? 0) - twist) / (2 * Math.PI));
    yaws.push(yaw);
    const undo = toLocalTurn(turn, parent, quat.setAxisAngle(turn, [0, 1, 0], -yaw));
    return [...quat.multiply(undo, undo, rotation)];
  });
  const interpolation = isCubic ? 'linear' : track.interpolation;
  return {
    taken: createTrack({ type: 'scalar', times, values: yaws, interpolation }),
    left: createTrack({ type: 'quat', times, values, interpolation }),
  };
}

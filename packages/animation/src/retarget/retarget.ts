import { checkKeys, clamp, type Keys, show } from '@hillock/core/internal';
import { bindToOwnRig } from '../clips/bind';
import {
  type Clip,
  type ClipChannel,
  checkClip,
  createClip,
  PROPERTY_OFFSETS,
  sampleClip,
} from '../clips/clip';
import { POSE_STRIDE } from '../poses/pose';
import { checkRig, type Joint, type JointRig } from '../rig/rig';
import { subdivide } from '../tracks/keys';
import { createTrack, mapTrack, VALUE_SIZES } from '../tracks/track';
import { compareBodies, scaleTravel } from './body';
import { type Pair, pairJoints } from './pairs';
import { createTransfer, transferPose } from './transfer';

/** Options of `retargetClip`. */
export interface RetargetOptions {
  /**
   * For joints of the source, the joint of the target that follows each, or `null` for none. Any
   * other joint is followed by the joint of the same name, whatever its namespace.
   */
  readonly names?: Readonly<Record<string, Joint | null>>;
}

const FN = 'retargetClip';
const KEYS: Keys<RetargetOptions> = { names: 0 };

/** Between keys the two rigs take different ways, so sparse keys are filled in up to this rate. */
const KEYS_A_SECOND = 24;
const MAX_PIECES = 48;

/** Seconds in which a step key makes its jump, among keys of other kinds. */
const JUMP_TIME = 1e-6;

/**
 * A clip of one rig, remade for another with other names, proportions, units, axes, facing or rest
 * pose. Each limb points where the source's does, and the hips travel in proportion to the legs.
 */
export function retargetClip(
  source: Clip,
  fromRig: JointRig,
  toRig: JointRig,
  options: RetargetOptions = {},
): Clip {
  checkClip(FN, 'clip', source);
  checkRig(FN, 'fromRig', fromRig);
  checkRig(FN, 'toRig', toRig);
  checkKeys(FN, 'options', options, KEYS, { map: 'names', bonemap: 'names' });
  const clip = bindToOwnRig(FN, source, fromRig);
  const pairs = pairJoints(fromRig, toRig, options.names ?? {});
  checkSomethingFollows(clip, fromRig, pairs, options.names !== undefined);
  const body = compareBodies(pairs, fromRig, toRig);
  const transfer = createTransfer([fromRig, toRig], pairs, body);

  const isStepped = clip.channels.every(({ track }) => track.interpolation === 'step');
  const interpolation = isStepped ? 'step' : 'linear';
  const times = listKeyTimes(clip, isStepped);
  const sampled = Float32Array.from(fromRig.restPose);
  const poses = times.map((time) => {
    sampleClip(clip, time, sampled, { wrap: 'clamp' });
    return transferPose(transfer, sampled);
  });
  const channelOf = ({ to: joint }: Pair, property: ClipChannel['property']): ClipChannel => {
    const type = property === 'rotation' ? 'quat' : 'vec3';
    const at = joint * POSE_STRIDE + PROPERTY_OFFSETS[property];
    const values = poses.flatMap((pose) => [...pose.subarray(at, at + VALUE_SIZES[type])]);
    return { joint, property, track: createTrack({ type, times, values, interpolation }) };
  };
  const { rootPath } = clip;
  return createClip({
    ...clip,
    morphs: [],
    rig: toRig,
    channels: [
      ...pairs.map((pair) => channelOf(pair, 'rotation')),
      ...body.movers.map((pair) => channelOf(pair, 'translation')),
    ],
    rootPath: rootPath && {
      yaw: rootPath.yaw,
      position: mapTrack(rootPath.position, (value) => scaleTravel(body, value)),
    },
  });
}

/** Two rigs may share a name such as `Armature` and nothing else. */
function checkSomethingFollows(clip: Clip, rig: JointRig, pairs: Pair[], hasNames: boolean): void {
  const followed = new Set(pairs.map(({ from }) => from));
  const driven = new Set(clip.channels.map(({ joint }) => joint));
  const count = [...driven].filter((joint) => followed.has(joint)).length;
  if (count >= Math.min(driven.size, hasNames ? 1 : 2)) return;
  const names = [...driven]
    .filter((joint) => !followed.has(joint))
    .slice(0, 30)
    .map((joint) => show(rig.names[joint] || joint));
  throw new RangeError(
    `${FN}: toRig lacks the joints that the clip ${show(clip.name)} drives: ${names.join(', ')}. ` +
      'Give names, as { fromName: toName }.',
  );
}

function listKeyTimes({ channels, duration }: Clip, isStepped: boolean): number[] {
  const times = new Set([0, duration]);
  for (const { track } of channels) {
    for (const time of track.times) {
      times.add(time);
      if (track.interpolation === 'step' && !isStepped) times.add(time - JUMP_TIME);
    }
  }
  const keys = [...times].filter((time) => time >= 0 && time <= duration).sort((a, b) => a - b);
  return subdivide(keys, (interval) =>
    isStepped ? 1 : clamp(Math.round(interval * KEYS_A_SECOND), 1, MAX_PIECES),
  );
}

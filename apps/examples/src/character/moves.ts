// The mannequin's clips. Each is a path for the hands and feet, which two-bone IK turns into keys.
import {
  type Clip,
  type ClipChannel,
  createClip,
  createTrack,
  getJointIndex,
  getJointPosition,
  type Pose,
  solveTwoBone,
} from '@hillock/animation';
import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import { mannequinRig as rig, SIDES } from './mannequin';

interface Gait {
  /** Metres a second, and seconds for a stride of both feet. */
  speed: number;
  duration: number;
  /** The share of a stride that a foot is down for. */
  stance: number;
  /** Metres: how high a foot lifts, how high the hips are, and how far they rise between steps. */
  lift: number;
  hips: number;
  bob: number;
  /** Radians that the body leans, and how far the elbows are bent, from 0 to 1. */
  lean: number;
  elbows: number;
}

const STAND: Gait = {
  speed: 0,
  duration: 3,
  stance: 1,
  lift: 0,
  hips: 0.965,
  bob: 0.004,
  lean: 0,
  elbows: 0,
};
export const WALK: Gait = {
  speed: 1.4,
  duration: 0.9,
  stance: 0.54,
  lift: 0.11,
  hips: 0.925,
  bob: -0.03,
  lean: 0.04,
  elbows: 0.1,
};
export const RUN: Gait = {
  speed: 4,
  duration: 0.62,
  stance: 0.3,
  lift: 0.3,
  hips: 0.9,
  bob: 0.035,
  lean: 0.18,
  elbows: 1,
};

const KEYS = 36;
const ANKLE_HEIGHT = 0.09;
const UP = new Vector3(0, 1, 0);

export const idle: Clip = bake(STAND.duration, (pose, phase) => stride(pose, phase, STAND, 0));

/** A walk and a run towards each of eight points of the compass. */
export const gaits: Clip[] = [WALK, RUN].flatMap((gait) =>
  Array.from({ length: 8 }, (_, i) =>
    bake(gait.duration, (pose, phase) => stride(pose, phase, gait, ((i - 3) * Math.PI) / 4)),
  ),
);

export const leap: Clip = bake(1, (pose) => {
  for (const [side, x] of SIDES) {
    reach(pose, `${side}-foot`, new Vector3(x * 0.12, 0.3 - x * 0.1, x * 0.22), [x * 0.2, 0.6, -2]);
    reach(pose, `${side}-hand`, new Vector3(x * 0.55, 1.3, -x * 0.15), [x, 0.5, 1]);
  }
});

/** `heading` is the way of travel, to the left of straight ahead. */
function stride(pose: Pose, phase: number, gait: Gait, heading: number): void {
  const travel = new Vector3(0, 0, -1).applyAxisAngle(UP, heading);
  // Going sideways, the hips turn along the way so that the legs do not cross, and the chest turns back.
  const twist = Math.sin(heading) * (travel.z > 0.1 ? 0.2 : 0.75);
  const swing = Math.cos(2 * Math.PI * phase) * Math.min(gait.speed, 1);
  pose[1] = gait.hips + gait.bob * Math.cos(4 * Math.PI * phase);
  turn(pose, 'hips', 0, twist - 0.08 * swing);
  turn(pose, 'spine', gait.lean * travel.z, -twist / 2);
  turn(pose, 'chest', 0, -twist / 2 + 0.16 * swing);
  turn(pose, 'head', -gait.lean * travel.z, -0.08 * swing);

  for (const [side, x] of SIDES) {
    // Each foot is under the hips at the same phase in every clip, so that any two blend.
    const own = phase + (x < 0 ? 0.75 : 0.25);
    const { along, height, pitch } = stepPath((own + gait.stance / 2) % 1, gait);
    const ankle = new Vector3(x * 0.11, ANKLE_HEIGHT + height, 0)
      .applyAxisAngle(UP, twist)
      .addScaledVector(travel, along);
    reach(
      pose,
      `${side}-foot`,
      ankle,
      new Vector3(x * 0.2, 0.6, -2).applyAxisAngle(UP, twist).toArray(),
    );
    level(pose, side, pitch, twist);

    const ahead = -x * swing * travel.z * 0.2;
    const shoulder = new Vector3(...getJointPosition(rig, pose, `${side}-arm`));
    const drop = MathUtils.lerp(0.51, 0.3, gait.elbows) - Math.max(ahead, 0) * 0.4;
    const hand = shoulder.add(new Vector3(x * 0.06, -drop, -0.04 - 0.1 * gait.elbows - ahead));
    reach(pose, `${side}-hand`, hand, [x * 0.6, 1, 2]);
  }
}

/** A foot from its landing on: it goes back at the speed of travel, then swings forwards. */
function stepPath(
  phase: number,
  { speed, duration, stance, lift }: Gait,
): Record<'along' | 'height' | 'pitch', number> {
  const length = speed * duration;
  if (phase < stance) return { along: length * (stance / 2 - phase), height: 0, pitch: 0 };
  const swung = (phase - stance) / (1 - stance);
  const overGround = MathUtils.lerp(swung, MathUtils.smoothstep(swung, 0, 1), 0.85);
  return {
    along: length * (stance / 2 - phase + overGround),
    height: lift * Math.sin(Math.PI * swung ** 0.8),
    pitch: -3 * lift * Math.sin(Math.PI * Math.min(swung * 1.25, 1)),
  };
}

function reach(pose: Pose, tip: string, target: Vector3, pole: number[]): void {
  solveTwoBone(rig, pose, { tip, target: target.toArray(), pole });
}

function turn(pose: Pose, joint: string, pitch: number, yaw: number): void {
  toQuaternion(pitch, yaw).toArray(pose, rotationAt(joint));
}

/** Gives a foot this pitch and yaw in the model's space, whatever its leg does. */
function level(pose: Pose, side: string, pitch: number, yaw: number): void {
  const leg = new Quaternion();
  for (const joint of ['hips', `${side}-thigh`, `${side}-shin`])
    leg.multiply(new Quaternion().fromArray(pose, rotationAt(joint)));
  leg
    .invert()
    .multiply(toQuaternion(pitch, yaw))
    .toArray(pose, rotationAt(`${side}-foot`));
}

function toQuaternion(pitch: number, yaw: number): Quaternion {
  return new Quaternion().setFromEuler(new Euler(pitch, yaw, 0, 'YXZ'));
}

function rotationAt(joint: string): number {
  return getJointIndex(rig, joint) * 10 + 3;
}

function bake(duration: number, shape: (pose: Pose, phase: number) => void): Clip {
  const times = Array.from({ length: KEYS + 1 }, (_, key) => (duration * key) / KEYS);
  const poses = times.map((time) => {
    const pose = rig.restPose.slice();
    shape(pose, time / duration);
    return pose;
  });
  const keysOf = (at: number, size: number): number[] =>
    poses.flatMap((pose) => [...pose.subarray(at, at + size)]);
  const channels = rig.names.map(
    (name, joint): ClipChannel => ({
      joint,
      property: 'rotation',
      track: createTrack({ type: 'quat', times, values: keysOf(rotationAt(name), 4) }),
    }),
  );
  const track = createTrack({ type: 'vec3', times, values: keysOf(0, 3) });
  return createClip({ rig, channels: [...channels, { joint: 0, property: 'translation', track }] });
}

// The robot: its joints, the boxes that hang on them, and how it moves. It fills a 1 m cube.
import {
  type AnimatorOptions,
  type ClipChannel,
  createBlendSpace,
  createClip,
  createRig,
  createTrack,
  type JointRig,
} from '@hillock/animation';
import {
  addNode,
  capturePrefab,
  createScene,
  type NodeId,
  type Prefab,
  type Vec3,
} from '@hillock/scene';

/** Each joint's name, its parent and its place there. */
const SKELETON = [
  ['hips', null, [0, 0.28, 0]],
  ['chest', 'hips', [0, 0, 0]],
  ['head', 'chest', [0, 0.42, 0]],
  ['left-leg', 'hips', [-0.19, 0.03, 0]],
  ['left-knee', 'left-leg', [0, -0.12, -0.06]],
  ['left-foot', 'left-knee', [0, -0.12, 0.06]],
  ['right-leg', 'hips', [0.19, 0.03, 0]],
  ['right-knee', 'right-leg', [0, -0.12, -0.06]],
  ['right-foot', 'right-knee', [0, -0.12, 0.06]],
  ['left-arm', 'chest', [-0.45, 0.33, 0]],
  ['gun-arm', 'chest', [0.45, 0.27, 0]],
] as const;
type Joint = (typeof SKELETON)[number][0];
const JOINTS = SKELETON.map(([name]) => name);

/** A part's name says what paints it: the player's colour, dark metal, pale shell, or a light. */
export const PAINTS = ['team', 'dark', 'shell', 'light'] as const;
type Paint = (typeof PAINTS)[number];

const PARTS: [Joint, Paint, at: Vec3, size: Vec3][] = [
  ['chest', 'team', [0, 0.2, 0], [0.74, 0.46, 0.6]],
  ['chest', 'dark', [0, 0.23, 0.35], [0.46, 0.32, 0.2]],
  ['chest', 'light', [0, 0.25, 0.45], [0.26, 0.07, 0.04]],
  ['head', 'shell', [0, 0.18, 0], [0.6, 0.38, 0.54]],
  ['head', 'team', [0, 0.36, 0.02], [0.18, 0.1, 0.56]],
  ['head', 'dark', [0, 0.18, -0.24], [0.48, 0.2, 0.1]],
  ['head', 'light', [-0.11, 0.18, -0.29], [0.09, 0.11, 0.03]],
  ['head', 'light', [0.11, 0.18, -0.29], [0.09, 0.11, 0.03]],
  ...(['left', 'right'] as const).flatMap((side): [Joint, Paint, Vec3, Vec3][] => [
    [`${side}-leg`, 'dark', [0, -0.05, -0.03], [0.18, 0.18, 0.2]],
    [`${side}-knee`, 'dark', [0, -0.05, 0.03], [0.16, 0.18, 0.17]],
    [`${side}-foot`, 'shell', [0, -0.01, -0.04], [0.26, 0.12, 0.36]],
  ]),
  ['left-arm', 'shell', [0, -0.13, 0], [0.17, 0.4, 0.2]],
  ['gun-arm', 'shell', [0, 0, -0.05], [0.2, 0.22, 0.36]],
];

/** These hang on `gun`, which the host turns to the pitch of the aim. */
const GUN_PARTS: [Paint, at: Vec3, size: Vec3][] = [
  ['dark', [-0.03, 0, -0.5], [0.19, 0.2, 0.66]],
  ['team', [-0.03, 0, -0.85], [0.25, 0.26, 0.14]],
];

export interface Robot {
  readonly prefab: Prefab;
  readonly rig: JointRig;
  readonly animations: AnimatorOptions;
}

const [X, Y, Z] = [0, 1, 2];

export function createRobot(): Robot {
  const scene = createScene();
  const root = addNode(scene, { name: 'robot' });
  const joints = {} as Record<Joint, NodeId>;
  for (const [name, parent, translation] of SKELETON) {
    joints[name] = addNode(scene, { name, parent: parent ? joints[parent] : root, translation });
  }
  for (const [joint, name, translation, scale] of PARTS) {
    addNode(scene, { name, parent: joints[joint], translation, scale });
  }
  const gun = addNode(scene, { name: 'gun', parent: joints['gun-arm'] });
  for (const [name, translation, scale] of GUN_PARTS) {
    addNode(scene, { name, parent: gun, translation, scale });
  }
  const rig = createRig(
    SKELETON.map(([name, parent, translation]) => ({ name, parent, translation })),
  );
  const animations = { restPose: rig.restPose, ...createMachines() };
  return { prefab: capturePrefab(scene, root), rig, animations };
}

function createMachines(): Omit<AnimatorOptions, 'restPose'> {
  const loop = (...channels: ClipChannel[]) => createClip({ channels });
  const once = (...channels: ClipChannel[]) => createClip({ wrap: 'clamp', channels });
  const idle = loop(
    shift('hips', Y, 2, [0, -0.025, 0]),
    swing('head', Y, 2, [0.08, -0.08, 0.08]),
    swing('left-arm', X, 2, [0.06, -0.06, 0.06]),
  );
  const run = loop(
    shift('hips', Y, 0.44, [0, 0.07, 0, 0.07, 0]),
    swing('left-leg', X, 0.44, [0.95, -0.95, 0.95]),
    swing('right-leg', X, 0.44, [-0.95, 0.95, -0.95]),
    swing('left-arm', X, 0.44, [-0.9, 0.9, -0.9]),
  );
  const jump = once(
    swing('left-leg', X, 0.3, [0.3, 0.9]),
    swing('right-leg', X, 0.3, [-0.3, -0.7]),
    swing('left-arm', Z, 0.3, [-0.6, -2.3]),
  );
  const flinch = once(
    shift('chest', Z, 0.36, [0, 0.16, 0.07, 0]),
    swing('head', Z, 0.36, [0, 0.4, -0.3, 0]),
  );
  const recoil = once(shift('gun-arm', Z, 0.18, [0.18, 0.05, 0]));
  const onFoot = createBlendSpace({
    points: [
      { at: 0, clip: idle },
      { at: 3, clip: run },
    ],
  });

  return {
    parameters: { speed: 0, grounded: true },
    states: { 'on-foot': { blendSpace: onFoot, parameter: 'speed' }, jump: { clip: jump } },
    transitions: [
      { to: 'jump', when: { grounded: false }, fade: 0.08 },
      { to: 'on-foot', when: { grounded: true }, fade: 0.1 },
    ],
    layers: Object.entries({ flinch, recoil }).map(([name, clip]) => ({
      name,
      additive: true,
      states: { still: {}, playing: { clip } },
      transitions: [
        { to: 'playing', trigger: name, fade: 0.02 },
        { from: 'playing', to: 'still', finished: true, fade: 0 },
      ],
    })),
  };
}

/** Turns a joint about one axis, through angles that are evenly spaced in time. */
function swing(joint: Joint, axis: number, seconds: number, angles: number[]): ClipChannel {
  const values = angles.flatMap((angle) =>
    [0, 0, 0, Math.cos(angle / 2)].with(axis, Math.sin(angle / 2)),
  );
  const track = createTrack({ type: 'quat', times: evenTimes(seconds, angles), values });
  return { joint: JOINTS.indexOf(joint), property: 'rotation', track };
}

/** Moves a joint from its rest along one axis. */
function shift(joint: Joint, axis: number, seconds: number, offsets: number[]): ClipChannel {
  const index = JOINTS.indexOf(joint);
  const rest: readonly number[] = SKELETON[index][2];
  const values = offsets.flatMap((offset) => rest.with(axis, rest[axis] + offset));
  const track = createTrack({ type: 'vec3', times: evenTimes(seconds, offsets), values });
  return { joint: index, property: 'translation', track };
}

function evenTimes(seconds: number, keys: number[]): number[] {
  return keys.map((_, i) => (seconds * i) / (keys.length - 1));
}

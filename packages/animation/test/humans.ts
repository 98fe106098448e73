// Human rigs as different exporters make them, and plain forward kinematics to judge poses by.
import { createClip, createRig, createTrack } from '@hillock/animation';
import { createRandom, nextFloat } from '@hillock/core';
import { Matrix4, Quaternion, Vector3 } from 'three';

const Y = new Vector3(0, 1, 0);
const about = (axis, angle) =>
  new Quaternion().setFromAxisAngle(new Vector3(...axis).normalize(), angle);

/** Each joint's parent and its offset, for a figure that faces −Z. */
function listBones({ droop, legs, arms, knee, extras, twists }) {
  const spine = extras
    ? [
        ['waist', 'spine', [0, 0.08, 0.01]],
        ['chest', 'waist', [0, 0.1, -0.01]],
      ]
    : [['chest', 'spine', [0, 0.18, 0]]];
  const sides = [
    ['L', -1],
    ['R', 1],
  ].flatMap(([side, x]) => {
    const along = (length) => [
      x * length * arms * Math.cos(droop),
      -length * arms * Math.sin(droop),
      0,
    ];
    const bones = [
      ['shoulder', 'chest', [x * 0.04, 0.14, 0]],
      ['arm', 'shoulder', [x * 0.13, 0, 0]],
      ['forearm', 'arm', along(0.28)],
      ['hand', 'forearm', along(0.25)],
      ['thigh', 'hips', [x * 0.1, -0.05, 0]],
      ['shin', 'thigh', [0, -0.44 * legs, -knee]],
      ['foot', 'shin', [0, -0.42 * legs, knee]],
      ['toe', 'foot', [0, -0.07, -0.14]],
      ...(extras
        ? [
            ['twist', 'forearm', along(0.1)],
            ['armRoll', 'arm', along(0.14)],
            ['pad', 'arm', [0, 0.06, 0]],
            ['thighRoll', 'thigh', [0, -0.2 * legs, 0]],
            ['ik', 'root', [x * 0.1, 0.09, 0]],
          ]
        : []),
    ];
    const sided = (name) => (['chest', 'hips', 'root'].includes(name) ? name : `${name}.${side}`);
    return bones.map(([name, parent, offset]) => [sided(name), sided(parent), offset]);
  });
  const bones = [
    ...(extras ? [['root', 'armature', [0, 0, 0]]] : []),
    ['hips', extras ? 'root' : 'armature', [0, 0.14 + 0.86 * legs, 0]],
    ['spine', 'hips', [0, 0.12, 0]],
    ...spine,
    ['neck', 'chest', [0, 0.2, 0]],
    ['head', 'neck', [0, 0.1, 0]],
    ...sides,
  ];
  return twists ? bones.flatMap(splitByTwist) : bones;
}

/** Puts a twist joint halfway along each bone of a limb, as Daz and Rigify do. */
function splitByTwist([name, parent, offset]) {
  if (!/^(forearm|hand|shin|foot)/.test(name)) return [[name, parent, offset]];
  const [twist, half] = [parent.replace('.', 'Twist.'), offset.map((part) => part / 2)];
  return [
    [twist, parent, half],
    [name, twist, half],
  ];
}

/**
 * `unit` is the model's units a metre, `heading` turns it left from −Z, and `droop` lowers the arms
 * from a T. The armature has its own `tilt` and `scale`, and with a `seed` every bone has a roll.
 */
export function makeHuman(options = {}) {
  const {
    unit = 1,
    heading = 0,
    tilt = 0,
    scale = [1, 1, 1],
    seed,
    rename = (name) => name,
  } = options;
  const random = createRandom(seed ?? 0);
  const roll = () => new Quaternion(...[0, 1, 2, 3].map(() => nextFloat(random) - 0.5)).normalize();
  const armature = { name: rename('armature'), rotation: about([1, 0, 0], tilt).toArray(), scale };
  const worlds = { armature: compose([0, 0, 0], armature.rotation, scale) };
  const places = { armature: new Vector3() };
  const joints = listBones({ droop: 0, legs: 1, arms: 1, knee: 0.02, ...options }).map(
    ([name, parent, offset]) => {
      places[name] = new Vector3(...offset)
        .multiplyScalar(unit)
        .applyAxisAngle(Y, heading)
        .add(places[parent]);
      const translation = places[name]
        .clone()
        .applyMatrix4(worlds[parent].clone().invert())
        .toArray();
      const rotation = seed === undefined ? [0, 0, 0, 1] : roll().toArray();
      worlds[name] = worlds[parent].clone().multiply(compose(translation, rotation, [1, 1, 1]));
      return { name: rename(name), parent: rename(parent), translation, rotation };
    },
  );
  const { names, parents, restPose } = createRig([armature, ...joints]);
  const toModel = (vector) =>
    new Vector3(...vector).multiplyScalar(unit).applyAxisAngle(Y, heading);
  return {
    rig: { names, parents, restPose },
    unit,
    heading,
    legs: options.legs ?? 1,
    rename,
    toModel,
  };
}

export const HUMANS = Object.entries({
  plain: {},
  'straight-legged, in an A pose': { knee: 0, droop: 0.8, seed: 1, heading: Math.PI },
  'Z-up, in centimetres inside': {
    tilt: -Math.PI / 2,
    scale: [0.01, 0.01, 0.01],
    seed: 2,
    legs: 0.6,
  },
  'in inches, facing +X, with extra joints': {
    unit: 39,
    heading: -Math.PI / 2,
    seed: 3,
    extras: true,
    arms: 1.4,
    droop: 0.6,
  },
  'mirrored, facing askew': {
    scale: [-2, 2, 2],
    tilt: 1,
    heading: 0.7,
    seed: 4,
    legs: 1.3,
    extras: true,
  },
  'tiny, with no side in its names': {
    unit: 0.01,
    heading: Math.PI,
    seed: 5,
    droop: 1.3,
    rename: (name) => `b_${[...name].map((c) => c.charCodeAt(0)).join('')}`,
  },
}).map(([label, options]) => [label, makeHuman(options)]);

/** Rigs on which a turn of a joint is not simply that turn in the model's space, or limbs are long chains. */
export const ODD_HUMANS = Object.entries({
  'scaled unevenly': { scale: [0.01, 0.013, 0.008], tilt: -Math.PI / 2, heading: Math.PI, seed: 9 },
  'made with twist joints within its limbs': { twists: true, unit: 100, droop: 0.7, seed: 7 },
  'both, and straight-legged': {
    twists: true,
    scale: [-1, 0.8, 1.2],
    knee: 0,
    heading: 2,
    seed: 8,
  },
}).map(([label, options]) => [label, makeHuman(options)]);

function compose(translation, rotation, scale) {
  return new Matrix4().compose(
    new Vector3(...translation),
    new Quaternion(...rotation),
    new Vector3(...scale),
  );
}

function matrixOf(rig, pose, joint) {
  const index = typeof joint === 'string' ? rig.names.indexOf(joint) : joint;
  const at = index * 10;
  const local = compose(
    pose.slice(at, at + 3),
    pose.slice(at + 3, at + 7),
    pose.slice(at + 7, at + 10),
  );
  return rig.parents[index] < 0 ? local : matrixOf(rig, pose, rig.parents[index]).multiply(local);
}

export const placeOf = (rig, pose, joint) =>
  new Vector3().setFromMatrixPosition(matrixOf(rig, pose, joint));
export const boneOf = (rig, pose, from, to) => placeOf(rig, pose, to).sub(placeOf(rig, pose, from));

/** Where a direction of the rest pose has been carried by a joint. */
export function carry(rig, pose, joint, direction) {
  const change = matrixOf(rig, pose, joint).multiply(matrixOf(rig, rig.restPose, joint).invert());
  return new Vector3(...direction).transformDirection(change);
}

/** One second in which every joint sways, and the hips travel by `travel` and turn left by `turn`. */
export function makeDance(
  { rig, rename, toModel },
  { travel = [0, 0, -1.5], turn = 0, sway = 0.5 } = {},
) {
  const random = createRandom('dance');
  const times = [0, 0.25, 0.5, 0.75, 1];
  const hips = rig.names.indexOf(rename('hips'));
  const fromModel = matrixOf(rig, rig.restPose, rig.parents[hips]).invert();
  const track = (type, valueAt) =>
    createTrack({ type, times, values: times.flatMap((time) => valueAt(time).toArray()) });
  const channels = rig.names.flatMap((name, joint) => {
    if (joint < hips || name.startsWith('ik')) return [];
    const axis =
      joint === hips
        ? Y.clone().transformDirection(fromModel)
        : [0, 1, 2].map(() => nextFloat(random) - 0.5);
    const angleAt = (time) =>
      joint === hips
        ? turn * time * Math.sign(fromModel.determinant())
        : sway * Math.sin(time * 6 + joint);
    const rest = new Quaternion().fromArray(rig.restPose, joint * 10 + 3);
    return {
      joint,
      property: 'rotation',
      track: track('quat', (time) => about(axis, angleAt(time)).multiply(rest)),
    };
  });
  const hipsAt = (time) =>
    placeOf(rig, rig.restPose, hips)
      .add(toModel(travel).multiplyScalar(time))
      .add(toModel([0, -0.05 * Math.sin(time * Math.PI), 0]))
      .applyMatrix4(fromModel);
  channels.push({ joint: hips, property: 'translation', track: track('vec3', hipsAt) });
  return createClip({ name: 'dance', rig, channels });
}

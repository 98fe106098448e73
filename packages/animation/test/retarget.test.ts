import {
  createClip,
  createRig,
  createTrack,
  extractRootMotion,
  getRootMotion,
  measureGait,
  retargetClip,
  sampleClip,
} from '@hillock/animation';
import { expectClose } from '@hillock/test-kit/expect-close';
import { describeWithData } from '@hillock/test-kit/requirements';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { boneOf, carry, HUMANS, makeDance, makeHuman, ODD_HUMANS, placeOf } from './humans';
import { named, readRig } from './models';

const Y = new Vector3(0, 1, 0);
const DEGREE = Math.PI / 180;
const bothSides = (list) =>
  ['L', 'R'].flatMap((side) => list.map((names) => names.map((name) => `${name}.${side}`)));
const LIMBS = [
  ['spine', 'chest'],
  ['neck', 'head'],
  ...bothSides([
    ['arm', 'forearm'],
    ['forearm', 'hand'],
    ['thigh', 'shin'],
    ['shin', 'foot'],
    ['foot', 'toe'],
  ]),
];
const PARTS = makeHuman().rig.names.slice(1);

function poseAt(rig, clip, time) {
  const pose = rig.restPose.slice();
  sampleClip(clip, time, pose, { wrap: 'clamp' });
  return pose;
}

/** Retargets, and checks each limb's direction, and the travel of the hips against the legs. */
function expectToFollow(clip, from, to, tolerance) {
  const shared = PARTS.filter((part) => to.rename(part) !== undefined);
  const names = Object.fromEntries(shared.map((part) => [from.rename(part), to.rename(part)]));
  const result = retargetClip(clip, from.rig, to.rig, { names });
  const bone = ({ rig, rename }, pose, [a, b]) => boneOf(rig, pose, rename(a), rename(b));
  const leg = (who) =>
    bone(who, who.rig.restPose, ['thigh.L', 'shin.L']).length() +
    bone(who, who.rig.restPose, ['shin.L', 'foot.L']).length();
  const face = (vector) => vector.applyAxisAngle(Y, to.heading - from.heading);
  const travel = ({ rig, rename }, played, time) =>
    placeOf(rig, poseAt(rig, played, time), rename('hips')).sub(
      placeOf(rig, poseAt(rig, played, 0), rename('hips')),
    );

  for (let time = 0; time < clip.duration; time += 0.137) {
    const [theirs, ours] = [poseAt(from.rig, clip, time), poseAt(to.rig, result, time)];
    for (const limb of LIMBS.filter((ends) => ends.every((end) => shared.includes(end)))) {
      expect(
        bone(to, ours, limb).angleTo(face(bone(from, theirs, limb))),
        limb.join(),
      ).toBeLessThan(tolerance);
    }
    const wanted = face(travel(from, clip, time)).divideScalar(leg(from));
    expect(travel(to, result, time).divideScalar(leg(to)).distanceTo(wanted)).toBeLessThan(0.01);
  }
  return result;
}

test('the hips of a rig with very short legs travel in proportion to them', () => {
  const withLegs = (leg) =>
    createRig([
      { name: 'hips', translation: [0, leg, 0] },
      { name: 'spine', parent: 'hips', translation: [0, 0.5, 0] },
      { name: 'head', parent: 'spine', translation: [0, 0.5, 0] },
      ...[-0.1, 0.1].flatMap((x) => [
        { name: `thigh${x}`, parent: 'hips', translation: [x, 0, 0] },
        { name: `shin${x}`, parent: `thigh${x}`, translation: [0, -leg / 2, 0] },
        { name: `foot${x}`, parent: `shin${x}`, translation: [0, -leg / 2, 0] },
      ]),
    ]);
  const [short, tall] = [withLegs(0.2), withLegs(1)];
  const track = createTrack({ type: 'vec3', times: [0, 1], values: [0, 0.2, 0, 0, 0.2, 0.3] });
  const clip = createClip({ channels: [{ joint: 0, property: 'translation', track }] });
  const pose = poseAt(tall, retargetClip(clip, short, tall), 1);
  expectClose(placeOf(tall, pose, 'hips').toArray(), [0, 1, 1.5], 1e-5);
});

describe.each(HUMANS)('a dance of a rig that is %s', (_, from) => {
  const dance = makeDance(from, { turn: 1 });

  test.each(HUMANS)('plays on one that is %s', (_, to) => {
    expectToFollow(dance, from, to, DEGREE);
  });

  test('is unchanged on its own rig', () => {
    const result = retargetClip(dance, from.rig, from.rig);
    for (const joint of from.rig.names.keys()) {
      const [before, after] = [dance, result].map((clip) => poseAt(from.rig, clip, 0.5));
      expect(
        placeOf(from.rig, after, joint).distanceTo(placeOf(from.rig, before, joint)),
      ).toBeLessThan(1e-4 * from.unit);
    }
  });

  test('gives root motion in the space of the model, and leaves a pose on the spot', () => {
    const { rig, rename, toModel, unit } = from;
    const still = extractRootMotion(dance, { rig, turn: true });
    const { translation, yaw } = getRootMotion(still, 0, 1);
    expectClose([...translation, yaw * unit], [...toModel([0, 0, -1.5]), unit], 1e-4 * unit);
    const pose = poseAt(rig, still, 0.5);
    const bob = placeOf(rig, pose, rename('hips')).sub(placeOf(rig, rig.restPose, rename('hips')));
    expectClose(bob.toArray(), [0, -0.05 * unit, 0], 1e-4 * unit);
    expectClose(carry(rig, pose, rename('hips'), [1, 0, 0]).toArray(), [1, 0, 0], 1e-4);
  });
});

describe.each(ODD_HUMANS)('a rig that is %s', (_, odd) => {
  const [, other] = HUMANS[3];

  test('takes a dance, and gives one', () => {
    expectToFollow(makeDance(other, { turn: 1 }), other, odd, DEGREE);
    expectToFollow(makeDance(odd, { turn: 1 }), odd, other, DEGREE);
  });

  test('gives root motion in the space of the model', () => {
    const { translation } = getRootMotion(
      extractRootMotion(makeDance(odd), { rig: odd.rig }),
      0,
      1,
    );
    expectClose(translation, odd.toModel([0, 0, -1.5]).toArray(), 1e-4 * odd.unit);
  });
});

describe('retargeting', () => {
  const [from, to] = [makeHuman(), makeHuman({ heading: Math.PI, legs: 0.5, droop: 0.8, seed: 1 })];

  test('keeps markers and wrap, and scales and turns a root path', () => {
    const markers = [{ name: 'step', time: 0.5 }];
    const clip = createClip({
      ...extractRootMotion(makeDance(from), { rig: from.rig }),
      markers,
      wrap: 'clamp',
    });
    const result = retargetClip(clip, from.rig, to.rig);
    expect(result).toMatchObject({ name: 'dance', markers, wrap: 'clamp', duration: 1 });
    expectClose(getRootMotion(result, 0, 1).translation, [0, 0, 0.75], 0.01);
  });

  test('carries the roll of a limb too', () => {
    const clip = makeDance(from);
    const [theirs, ours] = [
      poseAt(from.rig, clip, 0.25),
      poseAt(to.rig, retargetClip(clip, from.rig, to.rig), 0.25),
    ];
    for (const joint of ['hand.L', 'head', 'hips']) {
      const front = carry(from.rig, theirs, joint, [0, 0, -1]).applyAxisAngle(Y, Math.PI);
      expect(carry(to.rig, ours, joint, [0, 0, 1]).angleTo(front)).toBeLessThan(DEGREE);
    }
  });

  test('keeps the feet on the floor when the target rests with bent knees', () => {
    const { rig } = makeHuman({ knee: 0.2 });
    const pose = poseAt(rig, retargetClip(makeDance(from, { sway: 0 }), from.rig, rig), 0);
    expect(placeOf(rig, pose, 'foot.L').y).toBeCloseTo(0.09, 3);
  });

  test('takes a source rig that has been given other names', () => {
    const renamed = ({ rig }) => ({ ...rig, names: rig.names.map((name) => `new ${name}`) });
    const [plain, result] = [(human) => human.rig, renamed].map((rigOf) =>
      retargetClip(makeDance(from), rigOf(from), rigOf(to)),
    );
    expectClose(poseAt(to.rig, result, 0.3), poseAt(to.rig, plain, 0.3));
  });

  test.each(['mixamorig:', 'mixamorig', 'mixamorig1', 'Hero:'])(
    'needs no names for joints that start with %s',
    (prefix) => {
      const prefixed = { ...to.rig, names: to.rig.names.map((name) => prefix + name) };
      const [plain, result] = [to.rig, prefixed].map((rig) =>
        retargetClip(makeDance(from), from.rig, rig),
      );
      expect(poseAt(to.rig, result, 0.3)).toEqual(poseAt(to.rig, plain, 0.3));
    },
  );

  test.each([/neck|shoulder|toe/, /spine|hand/, /chest|head/, /foot|toe/])(
    'follows with the joints that are left, when %s have no pair',
    (lacking) => {
      const [, human] = HUMANS[3];
      const rename = (part) => (lacking.test(part) ? undefined : part);
      const rig = {
        ...human.rig,
        names: human.rig.names.map((name) => rename(name) ?? `other ${name}`),
      };
      const clip = makeDance(from, { travel: [0, 0, 0] });
      const [theirs, ours] = [
        poseAt(from.rig, clip, 0.5),
        poseAt(rig, retargetClip(clip, from.rig, rig), 0.5),
      ];
      for (const limb of LIMBS.filter((ends) => ends.every(rename))) {
        const wanted = boneOf(from.rig, theirs, ...limb).applyAxisAngle(Y, human.heading);
        expect(boneOf(rig, ours, ...limb).angleTo(wanted), limb.join()).toBeLessThan(DEGREE);
      }
    },
  );

  test('of one arm leaves it on its shoulder', () => {
    const { rig, rename } = HUMANS.at(-1)[1];
    const names = Object.fromEntries(
      ['arm.L', 'forearm.L', 'hand.L'].map((name) => [name, rename(name)]),
    );
    const pose = poseAt(rig, retargetClip(makeDance(from), from.rig, rig, { names }), 0.5);
    expectClose(
      ...[pose, rig.restPose].map((p) => placeOf(rig, p, rename('arm.L')).toArray()),
      1e-7,
    );
  });

  test.each([
    [{}, '"hips"'],
    [{ hpis: 0 }, '"hips"'],
    [{ hips: 'pelvis' }, '"pelvis"'],
    [{ hips: 1, spine: 1 }, 'names'],
  ])('with names %j that do not fit is refused', (names, word) => {
    expect(() => retargetClip(makeDance(from), from.rig, HUMANS.at(-1)[1].rig, { names })).toThrow(
      word,
    );
  });
});

test('with no rig, a walk along the y of an armature on its back is refused', () => {
  const human = HUMANS[2][1];
  expect(() => extractRootMotion(makeDance(human), { joint: 'hips' })).toThrow('rig');
  expect(
    extractRootMotion(makeDance(human, { travel: [0, 0, 0] }), { joint: 'hips' }).rootPath,
  ).not.toBeNull();
});

describeWithData('gltf', "the Soldier's run", () => {
  const MIXAMO = {
    hips: 'Hips',
    spine: 'Spine',
    chest: 'Spine2',
    neck: 'Neck',
    head: 'Head',
    shoulder: 'Shoulder',
    arm: 'Arm',
    forearm: 'ForeArm',
    hand: 'Hand',
    thigh: 'UpLeg',
    shin: 'Leg',
    foot: 'Foot',
    toe: 'ToeBase',
  };
  const rename = (part) => {
    const [name, side] = part.split('.');
    return `mixamorig:${{ L: 'Left', R: 'Right' }[side] ?? ''}${MIXAMO[name]}`;
  };

  test('plays on every made rig, and on RiggedFigure, whose joints have no names', async () => {
    const rig = await readRig('Soldier');
    const [soldier, run] = [{ rig, rename, heading: 0 }, named(rig.clips, 'Run')];
    for (const [, human] of HUMANS) expectToFollow(run, soldier, human, 3 * DEGREE);

    const joints = { hips: 2, spine: 11, chest: 12, neck: 19, head: 20 };
    for (const [side, leg, arm] of [
      ['R', 3, 13],
      ['L', 7, 16],
    ]) {
      for (const [i, name] of ['thigh', 'shin', 'foot', 'toe'].entries())
        joints[`${name}.${side}`] = leg + i;
      for (const [i, name] of ['arm', 'forearm', 'hand'].entries())
        joints[`${name}.${side}`] = arm + i;
    }
    const figure = {
      rig: await readRig('RiggedFigure'),
      rename: (part) => joints[part],
      heading: Math.PI,
    };
    expectToFollow(run, soldier, figure, 3 * DEGREE);
  });

  test('and its walk were made for the speeds at which a foot that is down stands still', async () => {
    const rig = await readRig('Soldier');
    const feet = ['foot.L', 'foot.R'].map(rename);
    const walk = named(rig.clips, 'Walk');
    const [x, , z] = measureGait(walk, rig, feet);
    const times = Array.from({ length: 100 }, (_, i) => (walk.duration * i) / 100);
    const path = times.map((time) =>
      placeOf(rig, poseAt(rig, walk, time), feet[0]).add(new Vector3(x * time, 0, z * time)),
    );
    const stillShare =
      path.slice(1).filter((place, i) => Math.abs(place.z - path[i].z) / times[1] < 0.2).length /
      100;
    expect(stillShare).toBeGreaterThan(0.25);
    expect(measureGait(named(rig.clips, 'Run'), rig, feet)[2]).toBeLessThan(2 * z);
  });
});

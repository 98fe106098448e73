import {
  aimJoint,
  createFooting,
  getJointPosition,
  guessForward,
  plantFeet,
  sampleClip,
  solveTwoBone,
  stepFooting,
} from '@hillock/animation';
import { addBox, createLevel, raycast } from '@hillock/physics';
import { expectClose } from '@hillock/test-kit/expect-close';
import { describeWithData } from '@hillock/test-kit/requirements';
import fc from 'fast-check';
import { Matrix4, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { boneOf, carry, HUMANS, makeDance, makeHuman, ODD_HUMANS, placeOf } from './humans';
import { named, readRig } from './models';

const SEEDED = { seed: 1, numRuns: 40 };
const part = fc.integer({ min: -1000, max: 1000 }).map((n) => n / 1000);
const direction = fc
  .tuple(part, part, part)
  .filter((v) => Math.hypot(...v) > 0.1)
  .map((v) => new Vector3(...v).normalize());

const listChanged = ({ names }, pose, before) =>
  names.filter((_, joint) =>
    pose.some((value, at) => Math.floor(at / 10) === joint && value !== before[at]),
  );

describe.each(HUMANS)('on a rig that is %s', (_, human) => {
  const { rig, unit, rename, toModel } = human;
  const dance = makeDance(human, { sway: 0.3, travel: [0, 0, 0] });
  const posed = (time = 0.4) => {
    const pose = rig.restPose.slice();
    sampleClip(dance, time, pose);
    return pose;
  };
  const at = (pose, name) => placeOf(rig, pose, rename(name));
  const expectNear = (a, b) => expect(a.distanceTo(b) / unit).toBeLessThan(2e-5);
  const forward = toModel([0, 0, -1]).normalize();

  test('joints are found in the space of the model, and so is the way that it faces', () => {
    expectNear(
      new Vector3(...getJointPosition(rig, posed(), rename('toe.L'))),
      at(posed(), 'toe.L'),
    );
    expectClose(guessForward(rig), forward.toArray(), 1e-5);
  });

  test('a hand reaches its target or points at it, and no bone stretches', () => {
    const reaches = (way, share, isAtRest) => {
      const pose = isAtRest ? rig.restPose.slice() : posed();
      const before = pose.slice();
      const lengths = (p) => [
        at(p, 'arm.L').distanceTo(at(p, 'forearm.L')),
        at(p, 'forearm.L').distanceTo(at(p, 'hand.L')),
      ];
      const length = lengths(pose)[0] + lengths(pose)[1];
      const along = (t) => at(before, 'arm.L').addScaledVector(way, t * length);
      solveTwoBone(rig, pose, { tip: rename('hand.L'), target: along(share).toArray() });
      expectNear(at(pose, 'hand.L'), along(Math.min(share, 1)));
      expectClose(lengths(pose), lengths(before), 1e-5 * unit);
    };
    fc.assert(
      fc.property(
        direction,
        part.map((n) => 0.8 + 0.7 * n),
        fc.boolean(),
        reaches,
      ),
      SEEDED,
    );
  });

  test('an elbow turns to its pole', () => {
    const turns = (way) => {
      const pose = posed();
      const root = at(pose, 'arm.R');
      const line = toModel([0.2, -0.1, -0.25]);
      fc.pre(Math.abs(way.dot(line.clone().normalize())) < 0.95);
      const [target, pole] = [line, way.clone().multiplyScalar(unit)].map((v) =>
        root.clone().add(v).toArray(),
      );
      solveTwoBone(rig, pose, { tip: rename('hand.R'), target, pole });
      expectNear(at(pose, 'hand.R'), new Vector3(...target));
      expect(
        at(pose, 'forearm.R')
          .sub(root)
          .projectOnPlane(line)
          .angleTo(way.clone().projectOnPlane(line)),
      ).toBeLessThan(1e-3);
    };
    fc.assert(fc.property(direction, turns), SEEDED);
  });

  test('a knee bends forwards, and never flips as the foot goes round', () => {
    let last;
    for (let angle = 0; angle < 6.3; angle += 0.05) {
      const pose = rig.restPose.slice();
      const target = at(pose, 'foot.L').add(
        toModel([0, 0.12 - 0.12 * Math.cos(angle), 0.15 * Math.sin(angle)]),
      );
      solveTwoBone(rig, pose, { tip: rename('foot.L'), target: target.toArray() });
      const knee = at(pose, 'shin.L');
      const line = at(pose, 'foot.L').sub(at(pose, 'thigh.L'));
      expect(
        knee.clone().sub(at(pose, 'thigh.L')).projectOnPlane(line).dot(forward) / unit,
      ).toBeGreaterThan(-1e-4);
      if (last) expect(knee.distanceTo(last) / unit).toBeLessThan(0.05);
      last = knee;
    }
  });

  test('a weight goes that share of the way, and 0 changes nothing', () => {
    const pose = posed();
    const [start, target] = [at(pose, 'hand.L'), at(pose, 'arm.L').add(toModel([-0.1, 0, -0.3]))];
    solveTwoBone(rig, pose, { tip: rename('hand.L'), target: target.toArray(), weight: 0 });
    expect(pose).toEqual(posed());
    solveTwoBone(rig, pose, { tip: rename('hand.L'), target: target.toArray(), weight: 0.25 });
    expectNear(at(pose, 'hand.L'), start.lerp(target, 0.25));
  });

  describe('aiming', () => {
    const joints = ['spine', 'chest', 'head'].map(rename);
    const gaze = (pose, name = 'head') => carry(rig, pose, rename(name), forward);

    test('points the last joint at any target, and leaves the legs', () => {
      const aims = (way) => {
        const pose = posed();
        const target = at(pose, 'head').addScaledVector(way, 1.5 * unit);
        aimJoint(rig, pose, { joints, target: target.toArray() });
        expect(gaze(pose).angleTo(target.sub(at(pose, 'head')))).toBeLessThan(1e-3);
        expectNear(at(pose, 'foot.L'), at(posed(), 'foot.L'));
      };
      fc.assert(fc.property(direction, aims), SEEDED);
    });

    test.each([
      [{}, Math.PI / 2],
      [{ limit: 0.6 }, 0.6],
      [{ limit: 0.6, weight: 0.5 }, 0.3],
    ])('with %j shares a turn of %d evenly', (options, angle) => {
      const pose = rig.restPose.slice();
      aimJoint(rig, pose, {
        joints,
        target: at(pose, 'head')
          .add(toModel([50, 0, 0]))
          .toArray(),
        ...options,
      });
      expectClose(
        ['spine', 'chest', 'head'].map((name) => gaze(pose, name).angleTo(forward)),
        [angle / 3, (2 * angle) / 3, angle],
        2e-3,
      );
    });

    test('up and to the side keeps the ears level', () => {
      const pose = rig.restPose.slice();
      aimJoint(rig, pose, { joints, target: toModel([5, 5, 0]).toArray() });
      expect(Math.abs(carry(rig, pose, rename('head'), toModel([1, 0, 0])).y)).toBeLessThan(1e-4);
    });
  });

  describe('planted feet', () => {
    const feet = ['foot.L', 'foot.R'].map(rename);
    const raised = (name, metres) => at(posed(), name).add(toModel([0, metres, 0]));

    test.each([
      [0.2, 0],
      [-0.15, 0.1],
      [-0.1, -0.2],
      [0.1, 0.1],
    ])('follow steps of %d and %d, and the hips the lower', (left, right) => {
      const pose = posed();
      plantFeet(rig, pose, { feet, ground: [{ height: left * unit }, right * unit] });
      expectNear(at(pose, 'foot.L'), raised('foot.L', left));
      expectNear(at(pose, 'toe.L'), raised('toe.L', left));
      expectNear(at(pose, 'toe.R'), raised('toe.R', right));
      expectNear(at(pose, 'head'), raised('head', Math.min(left, right)));
    });

    test('lie on a slope, with the ankle as far from it as from the floor', () => {
      const pose = rig.restPose.slice();
      const normal = toModel([0.3, 1, 0.4]).normalize();
      const under = at(pose, 'foot.L').setY(0);
      plantFeet(rig, pose, { feet, ground: [{ height: 0, normal: normal.toArray() }, null] });
      expect(carry(rig, pose, feet[0], [0, 1, 0]).angleTo(normal)).toBeLessThan(1e-3);
      expect(at(pose, 'foot.L').sub(under).dot(normal) / unit).toBeCloseTo(0.09, 4);
      expectNear(at(pose, 'toe.R'), at(rig.restPose, 'toe.R'));
    });

    test('on level ground change nothing', () => {
      const pose = posed();
      plantFeet(rig, pose, { feet, ground: [0, { height: 0, normal: [0, 1, 0] }] });
      expect(pose).toEqual(posed());
    });
  });
});

describe.each(ODD_HUMANS)('on a rig that is %s', (_, human) => {
  const { rig, unit, toModel } = human;
  const dance = makeDance(human, { sway: 0.3, travel: [0, 0, 0] });
  const posed = rig.restPose.slice();
  sampleClip(dance, 0.4, posed);
  const expectNear = (a, b) => expect(a.distanceTo(b) / unit).toBeLessThan(2e-5);

  test('a hand reaches its target by the joints that are named', () => {
    const pose = posed.slice();
    const target = placeOf(rig, pose, 'arm.L').add(toModel([-0.1, -0.1, -0.25]));
    const limb = { tip: 'hand.L', middle: 'forearm.L', upper: 'arm.L' };
    solveTwoBone(rig, pose, { ...limb, target: target.toArray(), pole: [0, 0, 0] });
    expectNear(placeOf(rig, pose, 'hand.L'), target);
    expect(listChanged(rig, pose, posed)).toEqual(['arm.L', 'forearm.L']);
  });

  test('a head faces any target', () => {
    const aims = (way) => {
      const pose = posed.slice();
      const target = placeOf(rig, pose, 'head').addScaledVector(way, 2 * unit);
      aimJoint(rig, pose, { joints: ['spine', 'neck', 'head'], target: target.toArray() });
      const gaze = carry(rig, pose, 'head', toModel([0, 0, -1]));
      expect(gaze.angleTo(target.sub(placeOf(rig, pose, 'head')))).toBeLessThan(1e-3);
    };
    fc.assert(fc.property(direction, aims), SEEDED);
  });

  test('a foot is raised by the knee, forwards, and its sole lies on the slope', () => {
    const pose = rig.restPose.slice();
    const normal = toModel([0.3, 1, 0.4]).normalize();
    const under = placeOf(rig, pose, 'foot.L').setY(0.2 * unit);
    const ground = [{ height: under.y, normal: normal.toArray() }, 0];
    plantFeet(rig, pose, { feet: ['foot.L', 'foot.R'], ground });
    expect(placeOf(rig, pose, 'foot.L').sub(under).dot(normal) / unit).toBeCloseTo(0.09, 4);
    for (const level of [
      [1, 0, 0],
      [0, 0, 1],
    ])
      expect(carry(rig, pose, 'foot.L', level).dot(normal)).toBeCloseTo(0, 4);
    expect(boneOf(rig, pose, 'thigh.L', 'shin.L').dot(toModel([0, 0, -1]))).toBeGreaterThan(
      0.1 * unit * unit,
    );
    expect(listChanged(rig, pose, rig.restPose)).toEqual(['thigh.L', 'shin.L', 'foot.L']);
  });
});

test('a scratch that rigs share changes no result', () => {
  const scratch = {};
  for (const [, { rig, rename, unit }] of [...ODD_HUMANS, ...HUMANS]) {
    const [alone, shared] = [undefined, scratch].map((given) => {
      const pose = rig.restPose.slice();
      const ground = [null, { height: 0.1 * unit, normal: [0.2, 1, 0] }];
      plantFeet(rig, pose, { feet: ['foot.L', 'foot.R'].map(rename), ground }, given);
      aimJoint(rig, pose, { joints: ['spine', 'head'].map(rename), target: [1, 2, 3] }, given);
      return pose;
    });
    expect(shared).toEqual(alone);
  }
});

test('a foot reaches its target under a thigh that is scaled unevenly', () => {
  const { rig } = makeHuman();
  const pose = rig.restPose.slice();
  pose.set([0.8, 1.3, 0.9], rig.names.indexOf('thigh.L') * 10 + 7);
  solveTwoBone(rig, pose, { tip: 'foot.L', target: [-0.2, 0.3, -0.2] });
  expectClose(placeOf(rig, pose, 'foot.L').toArray(), [-0.2, 0.3, -0.2], 1e-5);
});

describe('mistakes and dead ends', () => {
  const { rig } = makeHuman();
  const target = [0, 0, 0];

  test.each([
    ['"hand.L"', (pose) => solveTwoBone(rig, pose, { tip: 'hnad.L', target })],
    ['tip', (pose) => solveTwoBone(rig, pose, { tip: 'hips', target })],
    ['target[1]', (pose) => solveTwoBone(rig, pose, { tip: 'hand.L', target: [0, NaN, 0] })],
    ['joints[1]', (pose) => aimJoint(rig, pose, { joints: ['head', 'spine'], target })],
    ['ground', (pose) => plantFeet(rig, pose, { feet: ['foot.L', 'foot.R'], ground: [0.1] })],
    [
      'ground[1]',
      (pose) => plantFeet(rig, pose, { feet: ['foot.L', 'foot.R'], ground: [0.1, NaN] }),
    ],
    ['hips', (pose) => plantFeet(rig, pose, { feet: ['foot.L'], ground: [0.1], hips: 'chest' })],
    ['pose.length', (pose) => getJointPosition(rig, pose.subarray(10), 'head')],
  ])('a mistake names %s, and changes nothing', (name, call) => {
    const pose = rig.restPose.slice();
    expect(() => call(pose)).toThrow(name);
    expect(pose).toEqual(rig.restPose);
  });

  test.each([null, 'armature', 'arm.L', 'forearm.L', 'thigh.L', 'head'])(
    'targets on the joints themselves, with %s scaled to nothing, leave the pose finite',
    (name) => {
      const pose = rig.restPose.slice();
      if (name) pose.fill(0, rig.names.indexOf(name) * 10 + 7, rig.names.indexOf(name) * 10 + 10);
      const shoulder = getJointPosition(rig, pose, 'arm.L');
      solveTwoBone(rig, pose, { tip: 'hand.L', target: shoulder, pole: shoulder });
      aimJoint(rig, pose, {
        joints: ['neck', 'head'],
        target: getJointPosition(rig, pose, 'head'),
      });
      plantFeet(rig, pose, {
        feet: ['foot.L', 'foot.R'],
        ground: [
          { height: 9, normal: [0, -1, 0] },
          { height: 0, normal: [0, 0, 0] },
        ],
      });
      for (let at = 3; at < pose.length; at += 10)
        expect(Math.hypot(...pose.subarray(at, at + 4))).toBeCloseTo(1, 4);
      expect(pose.every(Number.isFinite)).toBe(true);
    },
  );
});

describe('a footing', () => {
  const { rig } = makeHuman({ unit: 100, seed: 1 });
  const DT = 1 / 60;

  /** Gives a function that stands the model somewhere, and says how high its left sole and its hips are. */
  function walker(castAt) {
    const footing = createFooting(rig, { feet: ['foot.L', 'foot.R'] });
    return (x, y, z, isGrounded = true) => {
      const pose = rig.restPose.slice();
      const matrix = new Matrix4().makeScale(0.01, 0.01, 0.01).setPosition(x, y, z);
      stepFooting(footing, pose, matrix.elements, isGrounded ? castAt : null, DT);
      const height = (name) => placeOf(rig, pose, name).applyMatrix4(matrix).y;
      return { sole: height('foot.L') - 0.09, hips: height('hips') - 1 };
    };
  }

  test('takes a stair with no pop, though the body jumps up it', () => {
    const level = createLevel();
    addBox(level, { center: [0, -1, 0], size: [20, 2, 20] });
    addBox(level, { center: [0, 0.1, -5], size: [20, 0.2, 10] });
    const stand = walker((origin, down, length) => raycast(level, origin, down, length));
    const path = Array.from({ length: 90 }, (_, i) => 1 - i * 0.025).map((z) =>
      stand(0, z < 0.3 ? 0.2 : 0, z),
    );
    for (const [i, { sole, hips }] of path.slice(1).entries()) {
      expect(Math.max(Math.abs(sole - path[i].sole), Math.abs(hips - path[i].hips))).toBeLessThan(
        0.05,
      );
    }
    expectClose([path[0].sole, path.at(-1).sole], [0, 0.2], 1e-4);
  });

  test('follows a slope and a lift with no lag', () => {
    const normal = new Vector3(0, 1, 0.4).normalize().toArray();
    let lift = 0;
    const stand = walker(([, y, z]) => ({ distance: y - (lift - 0.4 * z), normal }));
    for (let i = 0; i < 30; i++) {
      const z = -i * 5 * DT;
      lift += 2 * DT;
      const ground = lift - 0.4 * z;
      expect(stand(0, ground + 0.12, z).hips).toBeCloseTo(ground, 4);
    }
  });

  test.each([true, false])(
    'with lock: %s, a foot whose stride is a third too short stands still or slides',
    (lock) => {
      const footing = createFooting(rig, { feet: ['foot.L', 'foot.R'], lock });
      const places = Array.from({ length: 20 }, (_, i) => {
        const pose = rig.restPose.slice();
        pose[11] -= 15;
        solveTwoBone(rig, pose, { tip: 'foot.L', target: [-10, 9, 2 * i - 20] });
        const matrix = new Matrix4().makeScale(0.01, 0.01, 0.01).setPosition(0, 0, -0.03 * i);
        stepFooting(
          footing,
          pose,
          matrix.elements,
          ([, y]) => ({ distance: y, normal: [0, 1, 0] }),
          DT,
        );
        return placeOf(rig, pose, 'foot.L').applyMatrix4(matrix);
      });
      expect(places[0].distanceTo(places[19])).toBeCloseTo(lock ? 0 : 0.19, 4);
    },
  );

  test('lets go in the air', () => {
    const stand = walker(([, y]) => ({ distance: y, normal: [0, 1, 0] }));
    expect(stand(0, 0.2, 0).sole).toBeCloseTo(0, 4);
    const soles = Array.from({ length: 60 }, () => stand(0, 0.2, 0, false).sole);
    expect(soles[0]).toBeLessThan(0.06);
    expect(soles.at(-1)).toBeCloseTo(0.2, 4);
  });
});

describeWithData('gltf', 'real rigs', () => {
  test.each([
    ['Soldier', [0, 0, -1]],
    ['Fox', [0, 0, 1]],
    ['RiggedFigure', [0, 0, 1]],
  ])('%s faces %j', async (name, forward) => {
    expect(guessForward(await readRig(name))).toEqual(forward);
  });

  test("all through the Soldier's run, a raised foot is raised and its knee stays forward", async () => {
    const rig = await readRig('Soldier');
    const [hip, knee, foot] = ['LeftUpLeg', 'LeftLeg', 'LeftFoot'].map(
      (name) => `mixamorig:${name}`,
    );
    for (let time = 0; time < 0.7; time += 0.01) {
      const pose = rig.restPose.slice();
      sampleClip(named(rig.clips, 'Run'), time, pose);
      const wanted = placeOf(rig, pose, foot).add(new Vector3(0, 0.1, 0));
      plantFeet(rig, pose, { feet: [foot, 'mixamorigRightFoot'], ground: [0.1, -0.05] });
      expect(placeOf(rig, pose, foot).distanceTo(wanted)).toBeLessThan(1e-4);
      expect(boneOf(rig, pose, hip, knee).cross(boneOf(rig, pose, knee, foot)).x).toBeLessThan(0);
    }
  });

  test('the Fox stands with four feet on four heights', async () => {
    const rig = await readRig('Fox');
    const feet = ['b_LeftHand_011', 'b_RightHand_08', 'b_LeftFoot01_017', 'b_RightFoot01_021'];
    const [pose, ground] = [rig.restPose.slice(), [6, 3, -2, -4]];
    plantFeet(rig, pose, { feet, ground });
    expectClose(
      feet.map((foot) => placeOf(rig, pose, foot).y - placeOf(rig, rig.restPose, foot).y),
      ground,
      1e-3,
    );
  });
});

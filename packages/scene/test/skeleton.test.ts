import { computeModelMatrices, computeSkinPalette, createSkeleton } from '@hillock/scene';
import { expectClose } from '@hillock/test-kit/expect-close';
import { mat4, quat } from 'gl-matrix';
import { expect, test } from 'vitest';

const parents = [-1, 0, 1, -1, 0];
const identities = (count) => Array.from({ length: count }, () => mat4.identity([])).flat();

function poseAt(time) {
  const joints = parents.map((_, i) => [
    [i, time, -1],
    quat.fromEuler([], 20 * i, 50 * time, 10),
    [1, 1 + time / 2, 0.5],
  ]);
  const models = [];
  for (const [i, [t, r, s]] of joints.entries()) {
    const local = mat4.fromRotationTranslationScale([], r, t, s);
    models.push(parents[i] < 0 ? local : mat4.multiply([], models[parents[i]], local));
  }
  return { pose: Float32Array.from(joints.flat(2)), models };
}

test('model matrices chain from each root', () => {
  const { pose, models } = poseAt(1);
  const skeleton = createSkeleton({ parents, inverseBindMatrices: identities(5) });
  expectClose(computeModelMatrices(skeleton, pose), models.flat(), 1e-5);
});

test('the bind pose gives identities', () => {
  const { pose, models } = poseAt(1);
  const inverseBindMatrices = models.flatMap((model) => mat4.invert([], model));
  const skeleton = createSkeleton({ parents, inverseBindMatrices });
  inverseBindMatrices.fill(0);
  expectClose(computeSkinPalette(skeleton, pose), identities(5), 1e-5);
});

test('palette entry i is joint skinJoints[i] times matrix i, whatever that matrix is', () => {
  const { pose, models } = poseAt(2);
  const skinJoints = [4, 2, 2];
  const binds = skinJoints.map((_, i) => Array.from({ length: 16 }, (_, j) => Math.sin(i + j * j)));
  const skeleton = createSkeleton({ parents, skinJoints, inverseBindMatrices: binds.flat() });
  const out = new Float32Array(48);
  expect(computeSkinPalette(skeleton, pose, out)).toBe(out);
  expectClose(
    out,
    skinJoints.flatMap((joint, i) => mat4.multiply([], models[joint], binds[i])),
    1e-5,
  );
});

test('a skeleton has up to 4,096 joints', () => {
  const chain = (length) =>
    createSkeleton({
      parents: Array.from({ length }, (_, i) => i - 1),
      inverseBindMatrices: identities(length),
    });
  const pose = Array(4096).fill([1, 0, 0, 0, 0, 0, 1, 1, 1, 1]).flat();
  expect(computeSkinPalette(chain(4096), pose).at(-4)).toBe(4096);
  expect(() => chain(4097)).toThrow('parents.length');
});

test.each([
  [{ parents: [1, -1] }, 'parents[0]'],
  [{ parents: [-1, 1] }, 'parents[1]'],
  [{ skinJoints: [0, 2] }, 'skinJoints[1]'],
  [{ skinJoints: [0] }, 'inverseBindMatrices'],
  [{ inverseBindMatrices: identities(2).with(3, NaN) }, 'inverseBindMatrices[3]'],
])('%j is refused', (options, message) => {
  const valid = { parents: [-1, 0], inverseBindMatrices: identities(2) };
  expect(() => createSkeleton({ ...valid, ...options })).toThrow(message);
});

test('a pose or an output of the wrong size is refused', () => {
  const skeleton = createSkeleton({ parents, inverseBindMatrices: identities(5) });
  expect(() => computeSkinPalette(skeleton, new Float32Array(40))).toThrow('pose');
  expect(() => computeModelMatrices(skeleton, poseAt(0).pose, new Float32Array(79))).toThrow('out');
});

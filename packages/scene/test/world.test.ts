import {
  addNode,
  createScene,
  getMatrixIndex,
  getParent,
  getScale,
  getWorldMatrices,
  getWorldMatrix,
  listNodes,
  removeNode,
  setParent,
  setRotation,
  setScale,
  setTranslation,
  updateScene,
} from '@hillock/scene';
import { expectClose } from '@hillock/test-kit/expect-close';
import fc from 'fast-check';
import { mat4, quat } from 'gl-matrix';
import { describe, expect, test } from 'vitest';

const tenths = (max) => fc.integer({ min: -max, max }).map((n) => n / 10);
const triple = fc.tuple(tenths(15), tenths(15), tenths(15));
const rotation = fc
  .tuple(tenths(9), tenths(9), tenths(9), tenths(9))
  .filter((q) => q.some(Boolean));
const EIGHTH_TURN = [0, 0, Math.sin(Math.PI / 8), Math.cos(Math.PI / 8)];

const ancestry = (node) => (node ? [node, ...ancestry(node.parent)] : []);

function slowWorld(node) {
  const unit = quat.normalize([], node.rotation);
  const local = mat4.fromRotationTranslationScale([], unit, node.translation, node.scale);
  return node.parent ? mat4.multiply([], slowWorld(node.parent), local) : local;
}

test('after any edits, every world matrix is the product of its ancestors', () => {
  const kinds = [
    'add',
    'add',
    'add',
    'move',
    'turn',
    'scale',
    'parent',
    'remove',
    'update',
    'read',
    'upload',
  ];
  const edit = fc.tuple(fc.constantFrom(...kinds), fc.nat(999), fc.nat(999), triple, rotation);
  const play = (edits) => {
    const scene = createScene();
    let model = [];
    for (const [kind, first, second, v, q] of edits) {
      const node = model[first % model.length];
      const parent = model[second % (model.length + 1)];
      if (kind === 'add' || !node) {
        const transform = { translation: v, rotation: q, scale: [1, 1.2, 0.8] };
        model.push({
          id: addNode(scene, { ...transform, parent: parent?.id }),
          parent,
          ...transform,
        });
      } else if (kind === 'move') {
        setTranslation(scene, node.id, v);
        node.translation = v;
      } else if (kind === 'turn') {
        setRotation(scene, node.id, q);
        node.rotation = q;
      } else if (kind === 'scale') {
        setScale(scene, node.id, v);
        node.scale = v;
      } else if (kind === 'parent') {
        const isLegal = !ancestry(parent).includes(node);
        expect(setParent(scene, node.id, parent?.id ?? null).ok).toBe(isLegal);
        if (isLegal) node.parent = parent;
      } else if (kind === 'remove') {
        removeNode(scene, node.id);
        model = model.filter((other) => !ancestry(other).includes(node));
      } else if (kind === 'update') {
        updateScene(scene);
      } else if (kind === 'read') {
        expectClose(getWorldMatrix(scene, node.id), slowWorld(node));
      } else {
        const at = getMatrixIndex(scene, node.id) * 16;
        expectClose(getWorldMatrices(scene).subarray(at, at + 16), slowWorld(node), 1e-4);
      }
    }
    expect(listNodes(scene)).toEqual(model.map(({ id }) => id));
    for (const node of model) expectClose(getWorldMatrix(scene, node.id), slowWorld(node));
  };
  fc.assert(fc.property(fc.array(edit, { minLength: 150, maxLength: 300 }), play), {
    seed: 1,
    numRuns: 60,
  });
});

test('uneven scale over a rotation shears the child', () => {
  const scene = createScene();
  const parent = addNode(scene, { scale: [2, 1, 1] });
  const matrix = getWorldMatrix(scene, addNode(scene, { parent, rotation: EIGHTH_TURN }));
  const half = Math.SQRT1_2;
  expectClose(matrix.slice(0, 6), [2 * half, half, 0, 0, -2 * half, half]);
});

test('the matrices for upload stay one array, in which a removed node has no size', () => {
  const scene = createScene();
  const [first, second] = [1, 2].map((x) => addNode(scene, { translation: [x, 0, 0] }));
  const matrices = getWorldMatrices(scene);
  removeNode(scene, first);
  setTranslation(scene, second, [5, 0, 0]);
  expect(getWorldMatrices(scene)).toBe(matrices);
  expectClose(matrices, [...Array(15).fill(0), 1, ...mat4.fromTranslation([], [5, 0, 0])]);
});

describe('reparenting that keeps the world transform', () => {
  const KEEP = { keepWorld: true };

  test('works for any node, flat or mirrored, between evenly scaled parents', () => {
    const size = fc.constantFrom(-2, 0.01, 1, 3);
    const part = fc.constantFrom(0, -1, 0.5, 2);
    const holder = fc.record({ translation: triple, rotation, scale: size.map((s) => [s, s, s]) });
    const child = fc.record({ translation: triple, rotation, scale: fc.tuple(part, part, part) });
    const keeps = (from, to, transform) => {
      const scene = createScene();
      const node = addNode(scene, { ...transform, parent: addNode(scene, from) });
      const before = getWorldMatrix(scene, node);
      for (const parent of [addNode(scene, to), null]) {
        expect(setParent(scene, node, parent, KEEP)).toEqual({ ok: true });
        expect(getParent(scene, node)).toBe(parent);
        expectClose(getWorldMatrix(scene, node), before);
      }
    };
    fc.assert(fc.property(holder, holder, child, keeps), { seed: 1, numRuns: 500 });
  });

  test('a mirrored axis stays the mirrored one', () => {
    const scene = createScene();
    const node = addNode(scene, { scale: [1, -2, 1] });
    setParent(scene, node, addNode(scene, { rotation: EIGHTH_TURN }), KEEP);
    expectClose(getScale(scene, node), [1, -2, 1]);
  });

  test.each([
    ['shear', [2, 1, 1]],
    ['zero-scale', [1, 0, 1]],
  ])('is refused for %s, and changes nothing', (reason, scale) => {
    const scene = createScene();
    const node = addNode(scene, { rotation: EIGHTH_TURN });
    const before = getWorldMatrix(scene, node);
    expect(setParent(scene, node, addNode(scene, { scale }), KEEP)).toEqual({ ok: false, reason });
    expect(getParent(scene, node)).toBe(null);
    expect(getWorldMatrix(scene, node)).toEqual(before);
  });

  test('a sheared node can move to a parent with the same uneven scale', () => {
    const scene = createScene();
    const [from, to] = [0, 5].map((x) =>
      addNode(scene, { translation: [x, 0, 0], scale: [2, 1, 1] }),
    );
    const node = addNode(scene, { parent: from, rotation: EIGHTH_TURN });
    const before = getWorldMatrix(scene, node);
    expect(setParent(scene, node, to, KEEP).ok).toBe(true);
    expectClose(getWorldMatrix(scene, node), before);
  });
});

import {
  addNode,
  applyPose,
  capturePose,
  capturePrefab,
  cloneNode,
  createScene,
  decodeScene,
  encodeScene,
  findNode,
  findNodeByPath,
  getName,
  getParent,
  getRotation,
  getScale,
  getTranslation,
  getWorldPosition,
  hasNode,
  instantiate,
  listChildren,
  listNodes,
  listSubtree,
  removeNode,
  setName,
  setParent,
  setRotation,
  setScale,
  setTranslation,
} from '@hillock/scene';
import { describe, expect, test } from 'vitest';

function body() {
  const scene = createScene();
  const torso = addNode(scene, { name: 'torso', translation: [0, 1, 0] });
  const left = addNode(scene, { name: 'arm', parent: torso, translation: [-1, 0, 0] });
  const right = addNode(scene, { name: 'arm', parent: torso, translation: [1, 0, 0] });
  const hand = addNode(scene, { name: 'hand', parent: right, translation: [0.1, 0, 0] });
  return { scene, torso, left, right, hand };
}

describe('nodes', () => {
  test('a new node is a nameless root with the identity transform', () => {
    const scene = createScene();
    const node = addNode(scene);
    expect([getName(scene, node), getParent(scene, node), scene.nodeCount]).toEqual(['', null, 1]);
    expect([...capturePose(scene, [node])]).toEqual([0, 0, 0, 0, 0, 0, 1, 1, 1, 1]);
  });

  test('a transform reads back exactly as given, and is never shared with the caller', () => {
    const { scene, hand } = body();
    const translation = [0.1, 0.2, 0.3];
    setTranslation(scene, hand, translation);
    setRotation(scene, hand, Float32Array.of(0, 2, 0, 2));
    setScale(scene, hand, [0, -1, 3]);
    translation[0] = getTranslation(scene, hand)[1] = 9;
    expect(getTranslation(scene, hand)).toEqual([0.1, 0.2, 0.3]);
    expect(getRotation(scene, hand)).toEqual([0, 2, 0, 2]);
    const out = new Float32Array(3);
    expect(getScale(scene, hand, out)).toBe(out);
    expect([...out]).toEqual([0, -1, 3]);
  });

  test('removing a node takes its subtree, and its ids never reach the next tenants', () => {
    const { scene, torso, left, right, hand } = body();
    removeNode(scene, right);
    const added = [addNode(scene), addNode(scene, { parent: torso })];
    expect([right, hand, left].map((node) => hasNode(scene, node))).toEqual([false, false, true]);
    expect(() => getName(scene, hand)).toThrow('getName: node');
    expect(() => addNode(scene, { parent: right })).toThrow(RangeError);
    expect(listChildren(scene, torso)).toEqual([left, added[1]]);
    expect(scene.nodeCount).toBe(4);
  });

  test('nodes are listed in order of creation, whatever was removed or moved', () => {
    const { scene, torso, left, right, hand } = body();
    removeNode(scene, left);
    const newest = addNode(scene);
    setParent(scene, torso, newest);
    expect(listNodes(scene)).toEqual([torso, right, hand, newest]);
  });

  test.each([0, -1, 0.5, NaN, 2 ** 22, null, undefined, '4194305'])('%s is not a node', (value) => {
    expect(hasNode(body().scene, value)).toBe(false);
    expect(() => removeNode(body().scene, value)).toThrow('removeNode: node');
  });

  test('a bad transform throws and changes nothing', () => {
    const { scene, hand } = body();
    const before = encodeScene(scene);
    expect(() => setTranslation(scene, hand, [1, 2, NaN])).toThrow('translation[2]');
    expect(() => setScale(scene, hand, [1, '2', 3])).toThrow(TypeError);
    expect(() => setScale(scene, hand, [1, 2])).toThrow('scale');
    expect(() => setRotation(scene, hand, [0, 0, 0, 1e-11])).toThrow(RangeError);
    expect(() => addNode(scene, { rotation: [0, 0, 0, 0] })).toThrow('addNode');
    expect(() => addNode(scene, { name: 7 })).toThrow(TypeError);
    expect(encodeScene(scene)).toEqual(before);
  });
});

describe('the hierarchy', () => {
  test('a node cannot go under itself or a descendant', () => {
    const { scene, torso, hand } = body();
    for (const parent of [torso, hand]) {
      expect(setParent(scene, torso, parent)).toEqual({ ok: false, reason: 'cycle' });
    }
    expect(getParent(scene, torso)).toBe(null);
  });

  test('a moved node keeps its local transform and becomes the last child', () => {
    const { scene, torso, left, right, hand } = body();
    expect(setParent(scene, left, right)).toEqual({ ok: true });
    expect(listSubtree(scene, torso)).toEqual([torso, right, hand, left]);
    expect(getWorldPosition(scene, left)).toEqual([0, 1, 0]);
    setParent(scene, hand, null);
    expect(listChildren(scene, null)).toEqual([torso, hand]);
    expect(listSubtree(scene, null)).toEqual([torso, right, left, hand]);
  });

  test('a name finds the first node that has it, under any root', () => {
    const { scene, left, right } = body();
    expect(findNode(scene, 'arm')).toBe(left);
    expect(findNode(scene, 'arm', right)).toBe(right);
    expect(findNode(scene, 'hand', left)).toBe(null);
    expect(findNode(scene, '')).toBe(null);
  });

  test('a path tries every sibling that shares a name', () => {
    const { scene, torso, hand } = body();
    expect(findNodeByPath(scene, 'torso/arm/hand')).toBe(hand);
    expect(findNodeByPath(scene, 'torso/hand')).toBe(null);
    setName(scene, hand, 'a/b');
    expect(findNodeByPath(scene, ['arm', 'a/b'], torso)).toBe(hand);
  });
});

describe('poses', () => {
  const pose = [1, 2, 3, 0, 1, 0, 0, 2, 2, 2];

  test('a pose moves its nodes and skips a null', () => {
    const { scene, torso, right } = body();
    applyPose(scene, [null, torso], [...pose.map(() => 0), ...pose]);
    expect(getWorldPosition(scene, right)).toEqual([-1, 2, 3]);
  });

  test('a pose that cannot be applied in full is not applied at all', () => {
    const { scene, torso, left, hand } = body();
    removeNode(scene, hand);
    expect(() => applyPose(scene, [torso, hand], [...pose, ...pose])).toThrow(RangeError);
    expect(() => applyPose(scene, [torso, left], [...pose, ...pose.with(4, 0)])).toThrow('joint 1');
    expect(() => applyPose(scene, [torso, left], pose)).toThrow('pose');
    expect(getTranslation(scene, torso)).toEqual([0, 1, 0]);
  });
});

describe('prefabs', () => {
  test('a prefab shares nothing with its source or its instances', () => {
    const { scene, torso, hand } = body();
    const original = encodeScene(scene);
    const prefab = capturePrefab(scene, torso);
    setScale(scene, hand, [5, 5, 5]);
    removeNode(scene, torso);
    setTranslation(scene, instantiate(scene, prefab), [7, 7, 7]);

    const other = createScene();
    instantiate(other, prefab);
    expect(encodeScene(other)).toEqual(original);
  });

  test('an instance can go inside its own source, and a clone is the last sibling', () => {
    const { scene, torso, left, right, hand } = body();
    const inner = instantiate(scene, capturePrefab(scene, torso), { parent: hand });
    expect(getWorldPosition(scene, inner)).toEqual([1.1, 2, 0]);
    const clone = cloneNode(scene, right);
    expect(listChildren(scene, torso)).toEqual([left, right, clone]);
    expect(listSubtree(scene, clone).map((node) => getName(scene, node))).toEqual([
      'arm',
      'hand',
      'torso',
      'arm',
      'arm',
      'hand',
    ]);
    expect(() => instantiate(scene, scene)).toThrow('instantiate: prefab');
  });
});

test('a chain 100,000 deep is built, updated, encoded, copied and removed', () => {
  const scene = createScene();
  const root = addNode(scene, { translation: [0.1, 0, 0] });
  let tip = root;
  for (let i = 1; i < 100_000; i++) {
    const link = addNode(scene, { translation: [0.1, 0, 0] });
    setParent(scene, link, tip);
    tip = link;
    getWorldPosition(scene, tip);
  }
  expect(getWorldPosition(scene, tip)[0]).toBeCloseTo(10_000, 6);
  expect(setParent(scene, root, tip).reason).toBe('cycle');
  expect(decodeScene(encodeScene(scene)).nodeCount).toBe(100_000);
  const copy = cloneNode(scene, root);
  removeNode(scene, root);
  expect(getWorldPosition(scene, listSubtree(scene, copy).at(-1))[0]).toBeCloseTo(10_000, 6);
  expect(scene.nodeCount).toBe(100_000);
});

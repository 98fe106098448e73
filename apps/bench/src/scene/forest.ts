// One random forest, built both as a Hillock scene and as three.js objects.
import assert from 'node:assert/strict';
import { createRandom, nextFloat, nextInt } from '@hillock/core';
import { addNode, createScene, getWorldMatrix, type NodeId, type Scene } from '@hillock/scene';
import { Object3D } from 'three';

export interface Forest {
  scene: Scene;
  nodes: NodeId[];
  root: Object3D;
  objects: Object3D[];
}

/** Trees of `treeSize` nodes, in which every node has up to four children. */
export function plantForest(count: number, treeSize: number): Forest {
  const random = createRandom('forest');
  const within = (low: number, high: number): number => low + nextFloat(random) * (high - low);
  const forest: Forest = { scene: createScene(), nodes: [], root: new Object3D(), objects: [] };
  forest.root.matrixAutoUpdate = false;
  for (let i = 0; i < count; i++) {
    const rank = i % treeSize;
    const parent = rank === 0 ? -1 : i - rank + ((rank - 1) >> 2);
    const object = new Object3D();
    object.position.set(within(-2, 2), within(-2, 2), within(-2, 2));
    object.quaternion.set(within(-1, 1), within(-1, 1), within(-1, 1), 1).normalize();
    object.scale.set(within(0.8, 1.2), within(0.8, 1.2), within(0.8, 1.2));
    object.updateMatrix();
    (forest.objects[parent] ?? forest.root).add(object);
    forest.objects.push(object);
    forest.nodes.push(
      addNode(forest.scene, {
        parent: forest.nodes[parent] ?? null,
        translation: object.position.toArray(),
        rotation: object.quaternion.toArray(),
        scale: object.scale.toArray(),
      }),
    );
  }
  return forest;
}

/** `sets` random choices of `size` nodes. Frames take them in turn, so none stays in the cache. */
export function chooseMovers(count: number, size: number, sets: number): Int32Array[] {
  const random = createRandom('movers');
  return Array.from({ length: sets }, () => {
    const chosen = new Set<number>();
    while (chosen.size < size) chosen.add(nextInt(random, count));
    return Int32Array.from(chosen).sort();
  });
}

export function assertSameWorld({ scene, nodes, objects }: Forest): void {
  for (const [i, node] of nodes.entries()) {
    const expected = objects[i].matrixWorld.elements;
    const isClose = getWorldMatrix(scene, node).every((n, j) => Math.abs(n - expected[j]) < 1e-9);
    assert.ok(isClose, `node ${i} is not where three.js has it`);
  }
}

import {
  addNode,
  createCamera,
  createScene,
  getProjectionMatrix,
  getViewMatrix,
  getWorldMatrix,
  removeNode,
  setTranslation,
  snapCamera,
} from '@hillock/scene';
import { syncCamera, syncInstances, syncObjects } from '@hillock/scene/three';
import { expectClose } from '@hillock/test-kit/expect-close';
import {
  BoxGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  Object3D,
  PerspectiveCamera,
  Raycaster,
  Vector3,
} from 'three';
import { expect, test } from 'vitest';

function shearedPair() {
  const scene = createScene();
  const parent = addNode(scene, { scale: [2, 1, 1] });
  const child = addNode(scene, { parent, translation: [3, 0, 0], rotation: [0, 0, 1, 2] });
  return { scene, nodes: [parent, child] };
}

test('objects take the world matrices of their nodes, shear included', () => {
  const { scene, nodes } = shearedPair();
  const objects = nodes.map(() => new Object3D());
  const group = new Group().add(...objects);
  setTranslation(scene, nodes[0], [0, 4, 0]);
  syncObjects(scene, nodes, objects);
  group.updateMatrixWorld();
  expectClose(objects[1].matrixWorld.elements, getWorldMatrix(scene, nodes[1]));
  expect(() => syncObjects(scene, nodes, [])).toThrow('objects.length');
});

test('instances follow their nodes, and can be picked where they have moved to', () => {
  const { scene, nodes } = shearedPair();
  const mesh = new InstancedMesh(new BoxGeometry(), undefined, 5);
  const ray = new Raycaster(new Vector3(0.1, 50, 10), new Vector3(0, 0, -1));
  syncInstances(scene, nodes, mesh);
  expect(ray.intersectObject(mesh)).toEqual([]);

  setTranslation(scene, nodes[0], [0, 50, 0]);
  syncInstances(scene, nodes, mesh);
  expect(ray.intersectObject(mesh).map((hit) => hit.instanceId)).toEqual([0]);
  expect([mesh.count, mesh.instanceMatrix.version]).toEqual([2, 2]);
  const matrix = new Matrix4();
  mesh.getMatrixAt(1, matrix);
  expectClose(matrix.elements, getWorldMatrix(scene, nodes[1]), 1e-6);
});

test('too many nodes, or a removed one, leave the mesh alone', () => {
  const { scene, nodes } = shearedPair();
  const mesh = new InstancedMesh(new BoxGeometry(), undefined, 2);
  expect(() => syncInstances(scene, [...nodes, ...nodes], mesh)).toThrow('nodes.length');
  removeNode(scene, nodes[1]);
  expect(() => syncInstances(scene, nodes, mesh)).toThrow('node');
  expect(mesh.instanceMatrix.array[0]).toBe(1);
});

test('a three.js camera sees what the follow camera sees', () => {
  const camera = createCamera({ fovY: 0.9, near: 0.3, far: 70, shoulder: 1 });
  snapCamera(camera, { target: [1, 2, 3], yaw: 2, pitch: 0.4 });
  const target = new PerspectiveCamera();
  syncCamera(camera, target, 1.5);
  target.updateMatrixWorld();
  expectClose(target.matrixWorldInverse.elements, getViewMatrix(camera));
  expectClose(target.projectionMatrix.elements, getProjectionMatrix(camera, 1.5));
});

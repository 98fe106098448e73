import { checkList, reject } from '@hillock/core/internal';
import type { InstancedMesh, Object3D, PerspectiveCamera } from 'three';
import type { Camera } from '../camera/camera';
import { copyWorld, uploadWorld } from '../compose';
import { type NodeId, type Scene, slotOf } from '../nodes/scene';
import { updateScene } from '../nodes/world';

/**
 * Gives `objects[i]` the world matrix of `nodes[i]`, shear included, and turns off its
 * `matrixAutoUpdate`. The matrix is relative to the object's own parent, so keep the objects side by side.
 */
export function syncObjects(
  scene: Scene,
  nodes: readonly NodeId[],
  objects: readonly Object3D[],
): void {
  checkNodes('syncObjects', scene, nodes);
  checkList('syncObjects', 'objects', objects, nodes.length, nodes.length);
  updateScene(scene);
  for (let i = 0; i < nodes.length; i++) {
    const object = objects[i];
    const slot = slotOf('syncObjects', scene.internal, nodes[i]);
    copyWorld(scene.internal.worlds, slot, object.matrix.elements);
    object.matrixAutoUpdate = false;
    object.matrixWorldNeedsUpdate = true;
  }
}

/** Draws one instance of `mesh` at each of `nodes`, in their order, and no others. */
export function syncInstances(scene: Scene, nodes: readonly NodeId[], mesh: InstancedMesh): void {
  checkNodes('syncInstances', scene, nodes);
  const { instanceMatrix } = mesh;
  if (nodes.length > instanceMatrix.count) {
    const expected = `at most the mesh's ${instanceMatrix.count} instances`;
    reject('syncInstances', 'nodes.length', expected, nodes.length);
  }
  updateScene(scene);
  for (let i = 0; i < nodes.length; i++) {
    const slot = slotOf('syncInstances', scene.internal, nodes[i]);
    uploadWorld(scene.internal.worlds, slot, instanceMatrix.array as Float32Array, i);
  }
  mesh.count = nodes.length;
  instanceMatrix.needsUpdate = true;
  // three.js culls and picks by these, and works them out again only when they are missing.
  mesh.boundingSphere = mesh.boundingBox = null;
}

/** Gives a three.js camera the follow camera's place and lens, and `aspect` if there is one. */
export function syncCamera(camera: Camera, target: PerspectiveCamera, aspect?: number): void {
  target.position.fromArray(camera.eye);
  target.quaternion.fromArray(camera.rotation);
  target.fov = (camera.fovY * 180) / Math.PI;
  target.near = camera.near;
  // The projection of three.js has no form for an infinite far plane.
  target.far = Math.min(camera.far, 1e30);
  if (aspect !== undefined) target.aspect = aspect;
  target.updateProjectionMatrix();
}

function checkNodes(fn: string, scene: Scene, nodes: readonly NodeId[]): void {
  checkList(fn, 'nodes', nodes);
  for (let i = 0; i < nodes.length; i++) slotOf(fn, scene.internal, nodes[i]);
}

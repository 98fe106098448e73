import type { Vec3 } from '@hillock/core';
import { reject } from '@hillock/core/internal';
import {
  Box3,
  type BufferGeometry,
  type Camera,
  type InstancedBufferGeometry,
  LOD,
  type Matrix4,
  Mesh,
  type MeshBasicMaterial,
  type Object3D,
  type Sphere,
  type Texture,
} from 'three';
import { getParticleBounds } from '../pool/queries';
import { sortParticles } from '../pool/sort';
import type { Particles } from '../pool/state';
import { createInstances, type Instances, readVelocities, upload } from './instances';
import { createMask, createMaterial, isTopFirst } from './material';
import { createQuads, fillQuads } from './quads';
import { type ParticleObjectOptions, readSettings } from './settings';

/** Draws a pool. Add it to a scene: it keeps itself up to date. */
export interface ParticleObject extends Object3D {
  /** The one mesh inside, for its `renderOrder` and its material. */
  readonly mesh: Mesh<InstancedBufferGeometry, MeshBasicMaterial>;
}

/**
 * Creates an object that draws a pool as camera-facing quads in one call. Each `render` faces,
 * culls and sorts them for its own camera, so split-screen views need nothing more. It works
 * under `WebGLRenderer` and `WebGPURenderer`.
 */
export function createParticleObject(
  particles: Particles,
  options: ParticleObjectOptions = {},
): ParticleObject {
  if (!particles?.positions) {
    reject('createParticleObject', 'particles', 'made by createParticles', particles, 'pool');
  }
  const settings = readSettings(options);
  const { sort, stretch } = settings;
  const instances = createInstances(particles, settings);
  const { geometry } = instances;
  const mesh = new Mesh(geometry, createMaterial(settings));
  // The geometry is one quad at the origin, which is not what anyone means to hit.
  mesh.raycast = () => {};
  drawQuadsUnlessWebGl(mesh, instances, particles.capacity);

  const box = new Box3();
  let revision = -1;

  function followPool(): void {
    revision = particles.internal.revision;
    geometry.instanceCount = particles.count;
    const { min, max } = getParticleBounds(particles);
    box.min.fromArray(min);
    box.max.fromArray(max);
    if (stretch > 0) box.expandByScalar(readVelocities(particles, instances.velocities) * stretch);
    box.getBoundingSphere(geometry.boundingSphere as Sphere);
    if (!sort) upload(instances, particles.count);
  }

  function sortFor(camera: Camera): void {
    const { elements } = toViewOf(mesh, camera);
    const forward: Vec3 = [-elements[2], -elements[6], -elements[10]];
    upload(instances, particles.count, sortParticles(particles, [0, 0, 0], forward));
  }

  // A level-of-detail node is the one thing that three shows the camera before it culls and uploads.
  // `onBeforeRender` comes after both, and would draw each view in the order of the last.
  const object = Object.assign(new LOD(), { mesh });
  object.update = (camera) => {
    mesh.visible = particles.count > 0;
    if (!mesh.visible) return;
    if (revision !== particles.internal.revision) followPool();
    if (sort) sortFor(camera);
  };
  geometry.boundingBox = box;
  mesh.layers = object.layers;
  return object.add(mesh);
}

/** A renderer shows itself only as it draws, so the mesh changes just then, and changes back. */
function drawQuadsUnlessWebGl(
  mesh: Mesh<BufferGeometry, MeshBasicMaterial>,
  instances: Instances,
  capacity: number,
): void {
  const { material } = mesh;
  const { settings } = instances;
  const fadesInFog = settings.blending === 'additive';
  let quads: BufferGeometry | undefined;
  let mask: Texture | undefined;
  let hasFog = material.fog;

  mesh.onBeforeRender = (renderer, scene, camera) => {
    if ('isWebGLRenderer' in renderer) return;
    quads ??= createQuads(capacity);
    if (settings.sprite !== 'square') mask ??= createMask(settings.sprite);
    hasFog = material.fog;
    const fog = hasFog && fadesInFog ? scene.fog : null;
    const toView = toViewOf(mesh, camera);
    fillQuads(quads, instances, { camera, toView, fog, isTopFirst: isTopFirst(material) });
    mesh.geometry = quads;
    material.alphaMap = mask ?? null;
    material.vertexColors = true;
    material.fog = hasFog && !fadesInFog;
  };
  mesh.onAfterRender = () => {
    if (mesh.geometry !== quads) return;
    mesh.geometry = instances.geometry;
    material.fog = hasFog;
  };
  instances.geometry.addEventListener('dispose', () => {
    quads?.dispose();
    mask?.dispose();
  });
}

function toViewOf(object: Object3D, camera: Camera): Matrix4 {
  return camera.matrixWorldInverse.clone().multiply(object.matrixWorld);
}

/** Takes the object out of its scene and frees its GPU memory. The pool and any `map` are untouched. */
export function disposeParticleObject(object: ParticleObject): void {
  object.removeFromParent();
  object.mesh.geometry.dispose();
  object.mesh.material.dispose();
}

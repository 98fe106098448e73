import { checkFunction, checkKeys, type Keys, reject, show } from '@hillock/core/internal';
import {
  type BatchedMesh,
  type InstancedMesh,
  Matrix4,
  type Mesh,
  type Object3D,
  Vector3,
} from 'three';
import { mergeSources, type Source, type WorldGeometry } from '../geometry/merge';

/** What `readThreeGeometry` takes. */
export interface ThreeGeometryOptions {
  /** Return false to leave out an object's own triangles. Its children are asked in their turn. */
  readonly filter?: (object: Object3D) => boolean;
}

const FN = 'readThreeGeometry';
const KEYS: Keys<ThreeGeometryOptions> = { filter: true };

/** The triangles of every mesh at or under `object`, hidden ones too, in the world and as posed. */
export function readThreeGeometry(
  object: Object3D,
  options: ThreeGeometryOptions = {},
): WorldGeometry {
  if (!object?.isObject3D)
    reject(FN, 'object', 'a three.js object, such as gltf.scene', object, 'Object3D');
  checkKeys(FN, 'options', options, KEYS);
  const { filter = () => true } = options;
  checkFunction(FN, 'filter', filter);

  object.updateWorldMatrix(true, false);
  // Unlike the call above, this one also brings a skinned mesh's binding up to date.
  object.updateMatrixWorld(true);
  const sources: Source[] = [];
  object.traverse((child) => {
    if (!hasTriangles(child) || !filter(child)) return;
    if ((child as BatchedMesh).isBatchedMesh) sources.push(...batchSources(child as BatchedMesh));
    else sources.push(sourceOf(child, child.geometry.drawRange, matricesOf(child)));
  });
  return mergeSources(FN, sources);
}

function hasTriangles(object: Object3D): object is Mesh {
  const mesh = object as Mesh;
  // The wide lines of three.js's addons are meshes too.
  return mesh.isMesh && !('isLineSegments2' in mesh) && mesh.geometry.hasAttribute('position');
}

function sourceOf(
  mesh: Mesh,
  range: { start: number; count: number },
  matrices: Matrix4[],
): Source {
  const { index } = mesh.geometry;
  const vertexCount = mesh.geometry.getAttribute('position').count;
  const corners = Math.min(range.count, (index?.count ?? vertexCount) - range.start);
  const point = new Vector3();
  return {
    name: mesh.name ? show(mesh.name) : `mesh ${mesh.id}`,
    vertexCount,
    triangleCount: Math.max(Math.floor(corners / 3), 0),
    matrices: matrices.map((matrix) => matrix.elements),
    readVertex: (vertex, out) => mesh.getVertexPosition(vertex, point).toArray(out),
    readIndex: (corner) => (index ? index.getX(range.start + corner) : range.start + corner),
  };
}

function matricesOf(mesh: Mesh): Matrix4[] {
  const instanced = mesh as InstancedMesh;
  if (!instanced.isInstancedMesh) return [mesh.matrixWorld];
  return Array.from({ length: instanced.count }, (_, i) =>
    new Matrix4().fromArray(instanced.instanceMatrix.array, i * 16).premultiply(mesh.matrixWorld),
  );
}

function batchSources(batch: BatchedMesh): Source[] {
  if (!batch.getGeometryRangeAt || batch.instanceCount === undefined) {
    throw new TypeError(
      `${FN}: this three.js cannot list a BatchedMesh. Update it, or filter the mesh out.`,
    );
  }
  const sources: Source[] = [];
  for (let id = 0; id < batch.maxInstanceCount && sources.length < batch.instanceCount; id++) {
    let range: ReturnType<BatchedMesh['getGeometryRangeAt']>;
    try {
      range = batch.getGeometryRangeAt(batch.getGeometryIdAt(id));
    } catch {
      // three.js has no other way to tell that an instance was deleted.
      continue;
    }
    const matrix = batch.getMatrixAt(id, new Matrix4()).premultiply(batch.matrixWorld);
    if (range) sources.push(sourceOf(batch, range, [matrix]));
  }
  return sources;
}

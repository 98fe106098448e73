import {
  type Accessor,
  type Document,
  MathUtils,
  type mat4,
  type Node,
  type Primitive,
} from '@gltf-transform/core';
import { checkFunction, checkKeys, type Keys, reject, show } from '@hillock/core/internal';
import { mergeSources, type Source, type WorldGeometry } from '../geometry/merge';

/** What `readGltfGeometry` takes. */
export interface GltfGeometryOptions {
  /** Return false to leave out a node's own triangles. Its children are asked in their turn. */
  readonly filter?: (node: Node) => boolean;
}

/** The part of `EXT_mesh_gpu_instancing` that is read. */
interface Instances {
  getAttribute(semantic: string): Accessor | null;
  listAttributes(): Accessor[];
}

const FN = 'readGltfGeometry';
const KEYS: Keys<GltfGeometryOptions> = { filter: true };

// A primitive's modes. Those below these are points and lines.
const TRIANGLES = 4;
const STRIP = 5;

/** The triangles of a document's default scene, or else its first, in the world. */
export function readGltfGeometry(
  document: Document,
  options: GltfGeometryOptions = {},
): WorldGeometry {
  if (typeof document?.getRoot !== 'function') {
    reject(FN, 'document', 'a Document of @gltf-transform/core', document, 'Document');
  }
  checkKeys(FN, 'options', options, KEYS);
  const { filter = () => true } = options;
  checkFunction(FN, 'filter', filter);

  const root = document.getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  const nodes: Node[] = scene ? [] : root.listNodes();
  scene?.traverse((node) => nodes.push(node));
  const sources = nodes.flatMap((node, i) => {
    const mesh = node.getMesh();
    if (!mesh || !filter(node)) return [];
    const name = node.getName() ? show(node.getName()) : `node ${i} of the scene`;
    const matrices = matricesOf(node);
    return mesh.listPrimitives().flatMap((primitive) => sourceOf(primitive, name, matrices) ?? []);
  });
  return mergeSources(FN, sources);
}

function sourceOf(primitive: Primitive, name: string, matrices: mat4[]): Source | null {
  const positions = primitive.getAttribute('POSITION');
  const indices = primitive.getIndices();
  const mode = primitive.getMode();
  if (!positions || mode < TRIANGLES) return null;
  const count = (indices ?? positions).getCount();
  return {
    name,
    vertexCount: positions.getCount(),
    triangleCount: mode === TRIANGLES ? Math.floor(count / 3) : Math.max(count - 2, 0),
    matrices,
    readVertex: (vertex, out) => positions.getElement(vertex, out),
    readIndex(corner) {
      const at = placeOf(mode, Math.floor(corner / 3), corner % 3);
      return indices ? indices.getScalar(at) : at;
    },
  };
}

/** Where in a primitive's list a corner of a triangle is, by the glTF specification. */
function placeOf(mode: number, triangle: number, corner: number): number {
  if (mode === TRIANGLES) return triangle * 3 + corner;
  if (mode === STRIP) return triangle + (triangle % 2 && corner > 0 ? 3 - corner : corner);
  return corner === 2 ? 0 : triangle + corner + 1;
}

function matricesOf(node: Node): mat4[] {
  const world = node.getWorldMatrix();
  const instances = node.getExtension('EXT_mesh_gpu_instancing') as Instances | null;
  if (!instances) return [world];
  const read = <Value extends number[]>(semantic: string, i: number, fallback: Value): Value =>
    instances.getAttribute(semantic)?.getElement(i, fallback) ?? fallback;
  return Array.from({ length: instances.listAttributes()[0]?.getCount() ?? 0 }, (_, i) => {
    const own = MathUtils.compose(
      read('TRANSLATION', i, [0, 0, 0]),
      read('ROTATION', i, [0, 0, 0, 1]),
      read('SCALE', i, [1, 1, 1]),
      [...world],
    );
    return own.map((_, at) => {
      const row = at % 4;
      return [0, 1, 2, 3].reduce((sum, k) => sum + world[k * 4 + row] * own[at - row + k], 0);
    }) as mat4;
  });
}

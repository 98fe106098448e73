// A crowd's frame is mostly cache misses, so copies of a model share the lists of their joints.
import type { BufferGeometry, Mesh } from 'three';
import { areEqual } from '../lists';
import type { ThreeRig } from './rig';

/** Copies are known by their geometry, which three.js does not copy. */
const latest = /* @__PURE__ */ new WeakMap<BufferGeometry, Pick<ThreeRig, 'names' | 'parents'>>();

/** The rig, with the lists of the last copy of its model wherever they are equal to its own. */
export function shareJoints(rig: ThreeRig): ThreeRig {
  const geometry = (rig.objects as Mesh[]).find((object) => object.isMesh)?.geometry;
  if (!geometry) return rig;
  const known = latest.get(geometry) ?? rig;
  const names = areEqual(known.names, rig.names) ? known.names : rig.names;
  const parents = areEqual(known.parents, rig.parents) ? known.parents : rig.parents;
  latest.set(geometry, { names, parents });
  return { ...rig, names, parents };
}

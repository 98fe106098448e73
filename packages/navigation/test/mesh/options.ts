import {
  createNavMesh,
  createNavMeshFromBoxes,
  createRouteFollower,
  findRoute,
} from '@hillock/navigation';
import { bakeNavMesh } from '@hillock/navigation/bake';

const floor = { positions: [0, 0, 0, 0, 0, 4, 4, 0, 4, 4, 0, 0], indices: [0, 1, 2, 0, 2, 3] };
const slab = { center: [2, -0.5, 2], size: [4, 1, 4] };
const link = { kind: 'lift', from: [1, 0, 1], to: [3, 0, 3] };
const area = { name: 'mud', center: [2, 0, 2], size: [1, 1, 1] };
const route = { points: [[1, 0, 1]], links: [] };

function nested(name, make) {
  return {
    [name]: make,
    [`${name}.links`]: (extra) => make({ links: [{ ...link, ...extra }] }),
    [`${name}.areas`]: (extra) => make({ areas: [{ ...area, ...extra }] }),
  };
}

export default {
  ...nested('createNavMesh', (extra) => createNavMesh({ ...floor, ...extra })),
  ...nested('createNavMeshFromBoxes', (extra) => createNavMeshFromBoxes([slab], extra)),
  ...nested('bakeNavMesh', (extra) => bakeNavMesh(floor, extra)),
  'createNavMeshFromBoxes.boxes': (extra) => createNavMeshFromBoxes([{ ...slab, ...extra }]),
  'createNavMeshFromBoxes.tuning': (tuning) => createNavMeshFromBoxes([slab], { tuning }),
  'bakeNavMesh.tuning': (tuning) => bakeNavMesh(floor, { tuning }),
  findRoute: (extra) => findRoute(createNavMesh(floor), [1, 0, 1], [3, 0, 3], extra),
  createRouteFollower: (extra) => createRouteFollower(route, extra),
  'createRouteFollower.tuning': (tuning) => createRouteFollower(route, { tuning }),
};

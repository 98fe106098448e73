import {
  addNode,
  capturePrefab,
  castCamera,
  createCamera,
  createScene,
  createSkeleton,
  getCameraRay,
  getProjectionMatrix,
  instantiate,
  setParent,
  snapCamera,
  stepCamera,
} from '@hillock/scene';

const scene = createScene();
const node = addNode(scene);
const aim = (extra) => ({ target: [0, 0, 0], ...extra });

export default {
  addNode: (extra) => addNode(scene, { ...extra }),
  setParent: (extra) => setParent(scene, node, null, { ...extra }),
  instantiate: (extra) => instantiate(scene, capturePrefab(scene, node), { ...extra }),
  createSkeleton: (extra) => createSkeleton({ parents: [], inverseBindMatrices: [], ...extra }),
  createCamera: (extra) => createCamera({ ...extra }),
  stepCamera: (extra) => stepCamera(createCamera(), aim(extra), 0.1),
  snapCamera: (extra) => snapCamera(createCamera(), aim(extra)),
  getCameraRay: (extra) => getCameraRay(createCamera(), aim(extra)),
  castCamera: (extra) => castCamera(createCamera(), aim(extra), () => null),
  getProjectionMatrix: (extra) => getProjectionMatrix(createCamera(), 1, { ...extra }),
};

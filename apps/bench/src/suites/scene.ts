// 100,000 nodes, as 1,000 trees of 100, beside the same three.js objects. A frame gives some nodes a
// new position and brings every world matrix up to date; both parts are timed. When 1% move, they
// are a new random choice each frame, and three.js has `matrixAutoUpdate` off and is told which
// moved. Every matrix is compared afterwards. Then the GSC1 decoder, on its worst shape at two sizes.
import assert from 'node:assert/strict';
import {
  addNode,
  createCamera,
  createScene,
  decodeScene,
  encodeScene,
  getWorldMatrices,
  setParent,
  setTranslation,
  stepCamera,
  updateScene,
  type Vec3,
} from '@hillock/scene';
import { bytesPerCall, race, retainedBytes } from '../measure';
import { duration, report, reportSpeedUp } from '../report';
import { assertSameWorld, chooseMovers, plantForest } from '../scene/forest';

const COUNT = 100_000;
const forest = plantForest(COUNT, 100);
const { scene, nodes, root, objects } = forest;
const position: Vec3 = [0.5, 0.5, 0.5];

function moveOurs(movers: Int32Array, frame: number): void {
  for (let i = 0; i < movers.length; i++) {
    position[0] = frame * 0.01;
    position[1] = i * 1e-5;
    setTranslation(scene, nodes[movers[i]], position);
  }
  updateScene(scene);
}

function moveThree(movers: Int32Array, frame: number): void {
  for (let i = 0; i < movers.length; i++) {
    const object = objects[movers[i]];
    object.position.set(frame * 0.01, i * 1e-5, 0.5);
    if (!object.matrixAutoUpdate) object.updateMatrix();
  }
  root.updateMatrixWorld();
}

function compare(label: string, sets: Int32Array[], goal?: number): void {
  for (const object of objects) object.matrixAutoUpdate = sets[0].length === COUNT;
  const frames = { ours: 0, three: 0 };
  const { ours, three } = race(
    {
      ours: () => moveOurs(sets[frames.ours % sets.length], frames.ours++),
      three: () => moveThree(sets[frames.three % sets.length], frames.three++),
    },
    { rounds: 41, warmUp: 20 },
  );
  assertSameWorld(forest);
  reportSpeedUp(label, ours, three, goal);
}

const all = [Int32Array.from(nodes.keys())];
const few = chooseMovers(COUNT, COUNT / 100, 16);
compare('100,000 nodes, all moved, vs three.js', all, 4);
compare('100,000 nodes, 1% moved, vs three.js', few, 8);

const { idle } = race({
  idle() {
    for (let i = 0; i < 100_000; i++) updateScene(scene);
  },
});
report('100,000 nodes, none moved: one update', idle * 10, 'ns', { atMost: 100 });
report(
  'Allocation: a frame with 1% moved',
  bytesPerCall(() => moveOurs(few[0], 1), 100),
  'B',
  {
    atMost: 0,
  },
);

getWorldMatrices(scene);
compare('All moved, and kept as one Float32Array too, vs three.js', all);

const camera = createCamera();
const aim = { target: [0.5, 0.5, 0.5] as Vec3, yaw: 0.5, pitch: 0.25, obstruction: 3.5 };
function follow(): void {
  aim.target[0] += 0.1;
  aim.yaw += 0.01;
  stepCamera(camera, aim, 1 / 60);
}
for (let i = 0; i < 500_000; i++) follow();
report('Allocation: a camera step', bytesPerCall(follow), 'B', { atMost: 0 });

/** One chain in which every parent comes after its child, with names that fill the file. */
function encodeChain(count: number): Uint8Array {
  const chain = createScene();
  const links = Array.from({ length: count }, () => addNode(chain, { name: 'n'.repeat(121) }));
  for (let i = 1; i < count; i++) setParent(chain, links[i - 1], links[i]);
  return encodeScene(chain);
}

const [tenth, largest] = [encodeChain(COUNT / 10), encodeChain(COUNT)];
assert.equal(Buffer.compare(encodeScene(decodeScene(largest)), largest), 0);
const decoding = race(
  { tenth: () => decodeScene(tenth), largest: () => decodeScene(largest) },
  { rounds: 7, warmUp: 2 },
);
report(
  'GSC1: time a node in the largest file, over a tenth of it',
  decoding.largest / decoding.tenth / 10,
  '×',
  {
    atMost: 2,
    detail: `${duration(decoding.largest)} for ${largest.length.toLocaleString('en-US')} bytes`,
  },
);

const before = retainedBytes();
const kept = decodeScene(encodeScene(scene));
updateScene(kept);
report('Memory: a node', (retainedBytes() - before) / kept.nodeCount, 'B');

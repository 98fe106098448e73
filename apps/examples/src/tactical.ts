// Six packages play one round with no screen: an attacker walks round a crate and plants the bomb,
// and a defender clicks a button to defuse it. They share only numbers, tuples and rects.
import assert from 'node:assert/strict';
import { createTrack, sampleVec3, type Track } from '@hillock/animation';
import { cellToWorld, createGrid, findPath, setBlocked, type Vec2 } from '@hillock/navigation';
import { createParticles, spawnParticle, stepParticles } from '@hillock/particles';
import {
  createMatch,
  drainEvents,
  setPosition,
  startDefuse,
  startPlant,
  stepMatch,
  type Vec3,
} from '@hillock/rounds';
import {
  addNode,
  createScene,
  decodeScene,
  encodeScene,
  findNodeByPath,
  getWorldPosition,
  setTranslation,
} from '@hillock/scene';
import { createUi, hitTest, layoutPanels, pointerDown, pointerUp, setWidgets } from '@hillock/ui';

/** Metres a second. */
const WALKING_SPEED = 2;
const TICK_RATE = 60;

const scene = createScene();
const attacker = addNode(scene, { name: 'attacker' });
const bomb = addNode(scene, { name: 'bomb', parent: attacker, translation: [0, 1, 0.25] });
const match = createMatch({
  players: [
    { id: 'attacker', team: 0 },
    { id: 'defender', team: 1 },
  ],
  rules: { roundsToWin: 1, buyTime: 0, sites: [{ center: [4.5, 0, 0.5], radius: 1.5 }] },
});

const route = routeRoundCrate();
const track = turnIntoTrack(route);
walk(track);
plant(getWorldPosition(scene, bomb));
lightFuse(match.bomb.position);
clickDefuse();
finish();
storeAndReopen();

function routeRoundCrate(): Vec2[] {
  const grid = createGrid({ width: 5, height: 2 });
  setBlocked(grid, 2, 0, true);
  const path = findPath(grid, [0, 0], [4, 0], { neighbors: 4 });

  assert(path.ok);
  assert.equal(path.cost, 6, 'four steps along, one aside and one back');
  assert(!path.cells.some(([x, y]) => x === 2 && y === 0));
  console.log(`navigation: ${path.cost} m round the crate`);
  return path.cells.map((cell) => cellToWorld(grid, cell));
}

function turnIntoTrack(points: Vec2[]): Track {
  const track = createTrack({
    type: 'vec3',
    times: points.map((_, metres) => metres / WALKING_SPEED),
    values: points.flatMap(([x, z]) => [x, 0, z]),
  });

  assert.deepEqual(sampleVec3(track, 0), [0.5, 0, 0.5]);
  assert.deepEqual(sampleVec3(track, 1.5), [2.5, 0, 1.5], 'halfway, it is beside the crate');
  console.log(`animation: a walk of ${track.duration} s`);
  return track;
}

function walk(track: Track): void {
  for (let tick = 1; tick <= track.duration * TICK_RATE; tick++) {
    const [x, y, z] = sampleVec3(track, tick / TICK_RATE);
    setTranslation(scene, attacker, [x, y, z]);
    stepMatch(match, 1 / TICK_RATE);
    assert.deepEqual(getWorldPosition(scene, bomb), [x, y + 1, z + 0.25]);
  }

  assert.deepEqual(getWorldPosition(scene, attacker), [4.5, 0, 0.5]);
  console.log(`scene: the bomb was carried to ${getWorldPosition(scene, bomb)}`);
}

function plant(position: Vec3): void {
  assert.deepEqual(startPlant(match, 'attacker'), { ok: false, reason: 'out-of-range' });
  setPosition(match, 'attacker', position);
  assert(startPlant(match, 'attacker').ok);
  stepMatch(match, match.rules.plantTime);

  assert.equal(match.phase, 'planted');
  assert.deepEqual(match.bomb.position, position);
  console.log(`rounds: planted, with ${match.timeLeft} s on the fuse`);
}

function lightFuse(position: Readonly<Vec3>): void {
  const particles = createParticles({ capacity: 16 });
  spawnParticle(particles, { position, velocity: [0, 2, 0], lifetime: 1 });
  stepParticles(particles, 0.5);

  const [x, y, z] = position;
  assert.equal(particles.count, 1);
  assert.deepEqual([...particles.positions.subarray(0, 3)], [x, y + 1, z]);
  console.log(`particles: a spark rose to ${particles.positions.subarray(0, 3)}`);
}

function clickDefuse(): void {
  const ui = createUi();
  const button = {
    id: 'defuse',
    label: 'Defuse',
    anchor: 'center',
    width: 200,
    height: 50,
  } as const;
  setWidgets(ui, layoutPanels(button, { x: 0, y: 0, width: 1280, height: 720 }));
  assert.equal(hitTest(ui, 640, 300), null);
  assert.equal(hitTest(ui, 640, 360), 'defuse');

  setPosition(match, 'defender', [3.5, 0, 0.5]);
  pointerDown(ui, 640, 360);
  pointerUp(ui, 640, 360);
  for (const event of drainEvents(ui)) {
    if (event.type === 'activated' && event.id === 'defuse') startDefuse(match, 'defender');
  }

  assert.equal(match.action?.type, 'defuse');
  console.log('ui: a click started the defuse');
}

function finish(): void {
  stepMatch(match, match.rules.defuseTime);

  const ending = drainEvents(match).map(({ type }) => type);
  assert.deepEqual(ending.slice(-3), ['defused', 'round-won', 'match-won']);
  assert.equal(match.phase, 'finished');
  assert.equal(match.winner, 1);
  console.log(`rounds: the defenders won, ${match.score[1]} to ${match.score[0]}`);
}

function storeAndReopen(): void {
  const bytes = encodeScene(scene);
  const reopened = decodeScene(bytes);
  const found = findNodeByPath(reopened, 'attacker/bomb');

  assert(found !== null);
  assert.deepEqual(getWorldPosition(reopened, found), getWorldPosition(scene, bomb));
  assert.deepEqual(encodeScene(reopened), bytes);
  console.log(`scene: back from GSC1, the bomb is at ${getWorldPosition(reopened, found)}`);
}

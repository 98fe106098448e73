import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import RAPIER from '@dimforge/rapier3d-compat';
import { type Arena, arenaFormat, loadArena, saveArena } from '@hillock/arena';
import { race, retainedBytes } from '../measure';
import { report, reportSpeedUp } from '../report';
import { endlessGame, play } from './games';

const MOMENTS = 20;
const REPEATS = 10;

export async function benchSaves(): Promise<void> {
  await RAPIER.init();
  compare('four people', endlessGame({ players: 4 }));
  // Rapier frees part of a restored world only in finalizers. Left to pile up, they slow it tenfold.
  retainedBytes();
  await setTimeout(1000);
  compare('four fighting bots', endlessGame({ players: 0, bots: 4 }));
}

function compare(cast: string, arena: Arena): void {
  play(arena, 600);
  const moments = Array.from({ length: MOMENTS }, () => {
    play(arena, 20);
    return loadArena(saveArena(arena));
  });
  const worlds = moments.map(toRapier);
  const buffer = new Uint8Array(16_384);
  const saveAndLoad = (moment: Arena): Arena => loadArena(saveArena(moment, buffer), arena);
  const saveAndLoadTick = (moment: Arena): Arena =>
    arenaFormat.loadTick(arenaFormat.saveTick(moment, buffer), arena);
  const snapshotAndRestore = (world: RAPIER.World): RAPIER.World =>
    RAPIER.World.restoreSnapshot(world.takeSnapshot());

  for (const [i, moment] of moments.entries()) {
    assert.deepEqual(saveArena(saveAndLoad(moment)), saveArena(moment));
    assert.deepEqual(saveArena(saveAndLoadTick(moments[0])), saveArena(moments[0]));
    const restored = snapshotAndRestore(worlds[i]);
    assert.equal(restored.colliders.len(), moment.obstacles.length + moment.players.length);
    restored.free();
  }

  const calls = MOMENTS * REPEATS;
  const { tick, whole, rapier } = race(
    {
      tick() {
        for (let i = 0; i < calls; i++) saveAndLoadTick(moments[i % MOMENTS]);
      },
      whole() {
        for (let i = 0; i < calls; i++) saveAndLoad(moments[i % MOMENTS]);
      },
      rapier() {
        for (let i = 0; i < calls; i++) snapshotAndRestore(worlds[i % MOMENTS]).free();
      },
    },
    { rounds: 31, warmUp: 40 },
  );
  reportSpeedUp(`Save and load a tick of ${cast}, against Rapier`, tick / calls, rapier / calls, 8);
  reportSpeedUp('The same with the map and the rules', whole / calls, rapier / calls, 2);
  report('Size of the tick', arenaFormat.saveTick(arena).length, 'B', {
    detail: `the whole is ${saveArena(arena).length} B, and Rapier's ${worlds[0].takeSnapshot().length} B`,
  });
}

/** The obstacles and the players' cubes, stepped once so that Rapier knows its contacts. */
function toRapier({ obstacles, players }: Arena): RAPIER.World {
  const world = new RAPIER.World({ x: 0, y: -20, z: 0 });
  for (const { center, size } of obstacles) {
    const box = RAPIER.ColliderDesc.cuboid(size[0] / 2, size[1] / 2, size[2] / 2);
    world.createCollider(box.setTranslation(...center));
  }
  for (const { body } of players) {
    const [x, y, z] = body.position;
    const cube = RAPIER.RigidBodyDesc.dynamic()
      .lockRotations()
      .setTranslation(x, y + 0.5, z);
    const rigid = world.createRigidBody(cube.setLinvel(...body.velocity));
    world.createCollider(RAPIER.ColliderDesc.cuboid(0.5, 0.5, 0.5), rigid);
  }
  world.step();
  return world;
}

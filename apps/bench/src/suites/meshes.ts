// @hillock/physics on triangles, beside Rapier and three-mesh-bvh.
//
// Characters are 0.6 × 1.8 m, and walk Recast's routes at 5 m/s and 60 Hz on the levels in
// HILLOCK_DATA. Rays start at head height on those routes and go 100 m in any direction; all sides
// return a distance and a normal. three-mesh-bvh has its SAH tree for those two races, and its
// default, which is the quickest to build, for the race to index. Each figure is a ratio of medians.
import assert from 'node:assert/strict';
import { createRandom, nextFloat, type Vec3 } from '@hillock/core';
import {
  type BoxId,
  createBody,
  createLevel,
  createMesh,
  type RayHit,
  raycast,
  stepCharacter,
} from '@hillock/physics';
import type { WorldGeometry } from '@hillock/physics/gltf';
import { BufferAttribute, BufferGeometry, DoubleSide, PlaneGeometry, Ray, Vector3 } from 'three';
import { MeshBVH, SAH } from 'three-mesh-bvh';
import { LEVEL_FILES, readLevelGeometry } from '../levels';
import { bytesPerCall, race, repeat, retainedBytes } from '../measure';
import { DT, direct } from '../physics/field';
import { createMeshWorld, createRay } from '../physics/rapier';
import { findRoutes, walkWithCapsules, walkWithHillock, walkWithRapier } from '../physics/walkers';
import { duration, report, reportSpeedUp } from '../report';

const TURN = 30;
const wants = (part: string): boolean => process.argv.length === 2 || process.argv.includes(part);

if (LEVEL_FILES.length === 0) console.log('Set HILLOCK_DATA to race on real levels.');
for (const file of wants('characters') || wants('rays') ? LEVEL_FILES : []) {
  const geometry = await readLevelGeometry(file);
  const routes = findRoutes(geometry, 200);
  if (wants('characters')) characters(file, geometry, routes);
  if (wants('rays')) rays(file, geometry, routes.flat());
}
if (wants('indexing')) indexing();
if (wants('largeLevel')) largeLevel();

function characters(file: string, geometry: WorldGeometry, routes: Vec3[][]): void {
  const ours = walkWithHillock(createLevel({ scenery: [{ mesh: createMesh(geometry) }] }), routes);
  const rapier = walkWithRapier(createMeshWorld(geometry), routes);
  const capsules = walkWithCapsules(new MeshBVH(toThree(geometry), { strategy: SAH }), routes);
  const times = race(
    {
      ours: repeat(ours.step, TURN),
      rapier: repeat(rapier.step, TURN),
      capsules: repeat(capsules.step, TURN),
    },
    { warmUp: 4, rounds: 9 },
  );
  assert.ok(ours.corners >= 0.9 * Math.max(rapier.corners, capsules.corners), 'ours fell behind');
  // A capsule that had fallen off the level would have nothing left to do.
  assert.ok(capsules.corners >= 0.9 * ours.corners, 'the capsules fell behind');
  reportSpeedUp(
    `${file}: a step of 200 characters, vs Rapier`,
    times.ours / TURN,
    times.rapier / TURN,
    8,
  );
  reportSpeedUp(
    `${file}: the same, vs three-mesh-bvh`,
    times.ours / TURN,
    times.capsules / TURN,
    2.5,
  );
}

function rays(file: string, geometry: WorldGeometry, places: Vec3[]): void {
  const random = createRandom('rays');
  const origins = Array.from({ length: 10_000 }, (_, i): Vec3 => {
    const [x, y, z] = places[i % places.length];
    return [x, y + 1.5, z];
  });
  const directions = origins.map(() =>
    new Vector3()
      .setFromSphericalCoords(
        1,
        Math.acos(2 * nextFloat(random) - 1),
        2 * Math.PI * nextFloat(random),
      )
      .toArray(),
  );
  const level = createLevel({ scenery: [{ mesh: createMesh(geometry) }] });
  const world = createMeshWorld(geometry);
  const bvh = new MeshBVH(toThree(geometry), { strategy: SAH });
  const rapierRays = origins.map((origin, i) => createRay(origin, directions[i]));
  const threeRays = origins.map(
    (origin, i) => new Ray(new Vector3(...origin), new Vector3(...directions[i])),
  );
  const out: RayHit = {
    box: 0 as BoxId,
    triangle: 0,
    distance: 0,
    point: [0, 0, 0],
    normal: [0, 0, 0],
  };
  const [found, ofRapier, ofThree] = [0, 1, 2].map(() => new Float64Array(origins.length));
  const times = race({
    ours() {
      for (let i = 0; i < found.length; i++)
        found[i] = raycast(level, origins[i], directions[i], 100, null, out) ? out.distance : -1;
    },
    rapier() {
      for (let i = 0; i < found.length; i++)
        ofRapier[i] = world.castRayAndGetNormal(rapierRays[i], 100, true)?.timeOfImpact ?? -1;
    },
    three() {
      for (let i = 0; i < found.length; i++)
        ofThree[i] = bvh.raycastFirst(threeRays[i], DoubleSide, 0, 100)?.distance ?? -1;
    },
  });
  for (const expected of [ofRapier, ofThree]) {
    const differing = found.filter((distance, i) => Math.abs(distance - expected[i]) > 0.01);
    assert.ok(differing.length <= 5, `${differing.length} rays differ`);
  }
  reportSpeedUp(`${file}: 10,000 rays, vs Rapier`, times.ours, times.rapier, 2.5);
  reportSpeedUp(`${file}: the same, vs three-mesh-bvh`, times.ours, times.three, 2.5);
}

function indexing(): void {
  const geometry = createHills(708);
  const times = race(
    { ours: () => createMesh(geometry), three: () => new MeshBVH(toThree(geometry)) },
    { warmUp: 1, rounds: 3 },
  );
  const detail = `${duration(times.ours)} vs ${duration(times.three)}`;
  report(
    'Time to index a million triangles, against three-mesh-bvh',
    times.ours / times.three,
    '×',
    { atMost: 2, detail },
  );
  const before = retainedBytes();
  const mesh = createMesh(geometry);
  report('Memory for each triangle', (retainedBytes() - before) / mesh.triangleCount, 'B', {
    atMost: 100,
  });
}

function largeLevel(): void {
  const [small, large] = [71, 708].map((cells) => wander(cells));
  const times = race({ small: repeat(small, TURN), large: repeat(large, TURN) });
  const detail = `${duration(times.large / TURN)} vs ${duration(times.small / TURN)}`;
  report(
    'Cost of characters on a million triangles, against 10,000',
    times.large / times.small,
    '×',
    { atMost: 2, detail },
  );
  repeat(small, 3000)();
  report('Allocated in a step of 200 characters', bytesPerCall(small, 100), 'B', { atMost: 0 });
}

/** Returns a step of 200 characters that run, turn and jump all over walled hills. */
function wander(cells: number): () => void {
  const walls = [-cells / 2, cells / 2].flatMap((edge) => [
    { center: [edge, 0, 0], size: [1, 40, cells] },
    { center: [0, 0, edge], size: [cells, 40, 1] },
  ]);
  const level = createLevel({ scenery: [{ mesh: createMesh(createHills(cells)) }, ...walls] });
  const random = createRandom('hills');
  const anywhere = (): number => (nextFloat(random) - 0.5) * (cells - 4);
  const walkers = Array.from({ length: 200 }, (_, i) => ({
    body: createBody({ position: [anywhere(), 2, anywhere()], size: [0.6, 1.8, 0.6] }),
    input: { moveX: Math.cos(i), moveZ: Math.sin(i), jump: false },
  }));
  let tick = 0;
  return () => {
    for (let i = 0; i < walkers.length; i++) {
      direct(walkers[i], i, tick);
      stepCharacter(level, walkers[i].body, walkers[i].input, DT);
    }
    tick++;
  };
}

/** Rolling ground with two triangles to a square metre. */
function createHills(cells: number): WorldGeometry {
  const plane = new PlaneGeometry(cells, cells, cells, cells).rotateX(-Math.PI / 2);
  const positions = plane.attributes.position.array as Float32Array;
  for (let i = 0; i < positions.length; i += 3)
    positions[i + 1] = Math.sin(positions[i] / 3) * Math.cos(positions[i + 2] / 4);
  return { positions, indices: Uint32Array.from(plane.index?.array ?? []) };
}

function toThree({ positions, indices }: WorldGeometry): BufferGeometry {
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));
  return geometry.setIndex(new BufferAttribute(indices.slice(), 1));
}

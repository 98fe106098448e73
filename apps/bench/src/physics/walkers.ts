// Three controllers that walk characters along routes on a mesh, for a race.
import RAPIER from '@dimforge/rapier3d-compat';
import type { Vec3 } from '@hillock/core';
import { createBody, createTuning, type Level, stepCharacter } from '@hillock/physics';
import type { WorldGeometry } from '@hillock/physics/gltf';
import { init, NavMeshQuery, setRandomSeed } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import { Box3, Line3, Vector3 } from 'three';
import type { ExtendedTriangle, MeshBVH } from 'three-mesh-bvh';
import { DT } from './field';
import { CHARACTER_GROUPS, OFFSET } from './rapier';

await init();

const RADIUS = 0.3;
const HEIGHT = 1.8;
const SPEED = 5;

/** A crowd in one engine. `corners` counts those that its characters have reached. */
export interface Walkers {
  step(): void;
  corners: number;
}

/** Moves character `i` for a step along a level unit vector, and writes where its feet then are. */
type Move = (i: number, x: number, z: number, feet: Vec3) => void;

/** Recast's paths between random places, each there and back again. */
export function findRoutes({ positions, indices }: WorldGeometry, count: number): Vec3[][] {
  const settings = {
    cs: 0.15,
    ch: 0.1,
    walkableRadius: 3,
    walkableHeight: 18,
    walkableClimb: 4,
    walkableSlopeAngle: 45,
  };
  // Recast stands only on the front of a triangle, and some exports have their floors face down.
  const bothSides = [...indices, ...indices.toReversed()];
  const result = generateSoloNavMesh(positions, bothSides, settings);
  if (!result.success) throw new Error(result.error);
  const query = new NavMeshQuery(result.navMesh);
  const routes: Vec3[][] = [];
  setRandomSeed(1);
  while (routes.length < count) {
    const [from, to] = [0, 1].map(() => query.findRandomPoint().randomPoint);
    const path = query.computePath(from, to).path.map(({ x, y, z }): Vec3 => [x, y + 0.2, z]);
    if (path.length > 2) routes.push([...path, ...path.slice(1, -1).reverse()]);
  }
  return routes;
}

export function walkWithHillock(level: Level, routes: Vec3[][]): Walkers {
  const tuning = createTuning({ acceleration: 60, friction: 60 });
  const bodies = routes.map(([position]) =>
    createBody({ position, size: [2 * RADIUS, HEIGHT, 2 * RADIUS] }),
  );
  const input = { moveX: 0.5, moveZ: 0.5 };
  return follow(routes, (i, x, z, feet) => {
    input.moveX = x;
    input.moveZ = z;
    stepCharacter(level, bodies[i], input, DT, tuning);
    for (let axis = 0; axis < 3; axis++) feet[axis] = bodies[i].position[axis];
  });
}

/** Capsules, with autostep and snapping as ours have. The world itself is never stepped. */
export function walkWithRapier(world: RAPIER.World, routes: Vec3[][]): Walkers {
  const controller = world.createCharacterController(OFFSET);
  controller.enableAutostep(0.5, 0.05, false);
  controller.enableSnapToGround(0.5);
  const colliders = routes.map(([[x, y, z]]) => {
    const capsule = RAPIER.ColliderDesc.capsule(HEIGHT / 2 - RADIUS, RADIUS);
    return world.createCollider(
      capsule.setTranslation(x, y + HEIGHT / 2, z).setCollisionGroups(CHARACTER_GROUPS),
    );
  });
  const falls = routes.map(() => 0);
  return follow(routes, (i, x, z, feet) => {
    falls[i] += 20 * DT;
    const wish = { x: x * SPEED * DT, y: -falls[i] * DT, z: z * SPEED * DT };
    controller.computeColliderMovement(colliders[i], wish, undefined, CHARACTER_GROUPS);
    const moved = controller.computedMovement();
    feet[0] += moved.x;
    feet[1] += moved.y;
    feet[2] += moved.z;
    colliders[i].setTranslation({ x: feet[0], y: feet[1] + HEIGHT / 2, z: feet[2] });
    if (controller.computedGrounded()) falls[i] = 0;
  });
}

/** The usual way with three-mesh-bvh: move a capsule, then push it out of each triangle, once a step. */
export function walkWithCapsules(bvh: MeshBVH, routes: Vec3[][]): Walkers {
  const [spine, bounds, onTriangle, onSpine] = [
    new Line3(),
    new Box3(),
    new Vector3(),
    new Vector3(),
  ];
  const falls = routes.map(() => 0);
  const callbacks = {
    intersectsBounds: (box: Box3) => box.intersectsBox(bounds),
    intersectsTriangle(triangle: ExtendedTriangle): void {
      const distance = triangle.closestPointToSegment(spine, onTriangle, onSpine);
      if (distance >= RADIUS) return;
      const push = onSpine.sub(onTriangle).setLength(RADIUS - distance);
      spine.start.add(push);
      spine.end.add(push);
    },
  };
  return follow(routes, (i, x, z, feet) => {
    falls[i] += 20 * DT;
    const height = feet[1] - falls[i] * DT;
    spine.start.set(feet[0] + x * SPEED * DT, height + RADIUS, feet[2] + z * SPEED * DT);
    spine.end.copy(spine.start).y += HEIGHT - 2 * RADIUS;
    bounds.set(spine.start, spine.end).expandByScalar(RADIUS);
    bvh.shapecast(callbacks);
    spine.start.toArray(feet)[1] -= RADIUS;
    if (feet[1] > height + (falls[i] * DT) / 4) falls[i] = 0;
  });
}

function follow(routes: Vec3[][], move: Move): Walkers {
  const places = routes.map(([start]): Vec3 => [...start]);
  const goals = routes.map(() => 1);
  const walkers = {
    corners: 0,
    step(): void {
      for (let i = 0; i < routes.length; i++) {
        const goal = routes[i][goals[i]];
        const x = goal[0] - places[i][0];
        const z = goal[2] - places[i][2];
        const distance = Math.sqrt(x * x + z * z) || 1;
        move(i, x / distance, z / distance, places[i]);
        if (distance > 0.15) continue;
        goals[i] = (goals[i] + 1) % routes[i].length;
        walkers.corners++;
      }
    },
  };
  return walkers;
}

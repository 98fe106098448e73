import RAPIER from '@dimforge/rapier3d-compat';
import type { Vec3 } from '@hillock/core';
import type { WorldGeometry } from '@hillock/physics/gltf';
import { DT, type Field } from './field';

await RAPIER.init();

/** The gap that Rapier's controller keeps around a character. */
export const OFFSET = 0.01;

/** Characters meet the level and not each other, as ours do in `stepCharacter`. */
const LEVEL_GROUPS = 0x00010003;
export const CHARACTER_GROUPS = 0x00020001;

export function createWorld({ boxes }: Field): RAPIER.World {
  const world = new RAPIER.World({ x: 0, y: -20, z: 0 });
  world.timestep = DT;
  for (const { center, size } of boxes) {
    const shape = RAPIER.ColliderDesc.cuboid(size[0] / 2, size[1] / 2, size[2] / 2);
    world.createCollider(shape.setTranslation(...center).setCollisionGroups(LEVEL_GROUPS));
  }
  world.step();
  return world;
}

export function createMeshWorld({ positions, indices }: WorldGeometry): RAPIER.World {
  const world = new RAPIER.World({ x: 0, y: -20, z: 0 });
  world.createCollider(
    RAPIER.ColliderDesc.trimesh(positions, indices).setCollisionGroups(LEVEL_GROUPS),
  );
  world.step();
  return world;
}

/** Kinematic 1 m cubes, and a function that moves each by its velocity and steps the world. */
export function addCharacters(
  world: RAPIER.World,
  feet: Vec3[],
): { bodies: RAPIER.RigidBody[]; step(velocities: Vec3[]): void } {
  const controller = world.createCharacterController(OFFSET);
  const bodies = feet.map(([x, y, z]) =>
    world.createRigidBody(
      RAPIER.RigidBodyDesc.kinematicPositionBased().setTranslation(x, y + 0.5 + OFFSET, z),
    ),
  );
  const cube = RAPIER.ColliderDesc.cuboid(0.5, 0.5, 0.5).setCollisionGroups(CHARACTER_GROUPS);
  const colliders = bodies.map((body) => world.createCollider(cube, body));
  world.step();

  function step(velocities: Vec3[]): void {
    for (const [i, body] of bodies.entries()) {
      const velocity = velocities[i];
      const wish = { x: velocity[0] * DT, y: (velocity[1] - 10 * DT) * DT, z: velocity[2] * DT };
      controller.computeColliderMovement(colliders[i], wish, undefined, CHARACTER_GROUPS);
      const moved = controller.computedMovement();
      const { x, y, z } = body.translation();
      body.setNextKinematicTranslation({ x: x + moved.x, y: y + moved.y, z: z + moved.z });
      velocity[1] = controller.computedGrounded() && velocity[1] <= 0 ? 0 : velocity[1] - 20 * DT;
    }
    world.step();
  }
  return { bodies, step };
}

export function createRay([x, y, z]: Vec3, direction: Vec3): RAPIER.Ray {
  return new RAPIER.Ray({ x, y, z }, { x: direction[0], y: direction[1], z: direction[2] });
}

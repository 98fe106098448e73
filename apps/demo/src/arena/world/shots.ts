import type { Arena } from '@hillock/arena';
import { CapsuleGeometry, Color, InstancedMesh, MeshBasicMaterial, Object3D, Vector3 } from 'three';
import { colorOf } from '../palette';

const MAX_DRAWN = 256;
const WHITE = new Color('#ffffff');

export interface Shots {
  readonly mesh: InstancedMesh;
  update(arena: Arena, alpha: number): void;
}

/** Every projectile as a bolt in its owner's colour, in one draw call. */
export function createShots(): Shots {
  const bolt = new CapsuleGeometry(0.1, 0.5, 2, 6).rotateX(Math.PI / 2);
  const mesh = new InstancedMesh(bolt, new MeshBasicMaterial(), MAX_DRAWN);
  mesh.frustumCulled = false;
  mesh.setColorAt(0, WHITE);
  const pose = new Object3D();
  const point = new Vector3();
  const color = new Color();
  return {
    mesh,
    update(arena, alpha) {
      mesh.count = Math.min(arena.projectiles.length, MAX_DRAWN);
      for (let i = 0; i < mesh.count; i++) {
        const { previousPosition, position, velocity, owner } = arena.projectiles[i];
        pose.position.fromArray(previousPosition).lerp(point.fromArray(position), alpha);
        pose.lookAt(point.fromArray(velocity).add(pose.position));
        pose.updateMatrix();
        mesh.setMatrixAt(i, pose.matrix);
        mesh.setColorAt(i, color.set(colorOf(arena, owner)).lerp(WHITE, 0.3));
      }
      mesh.instanceMatrix.needsUpdate = true;
      if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
    },
  };
}

import {
  CapsuleGeometry,
  Color,
  type ColorRepresentation,
  InstancedMesh,
  MeshBasicMaterial,
  Object3D,
  Vector3,
} from 'three';
import { MAX_PROJECTILES } from '../setup/limits';
import type { ArenaProjectile } from '../shots/pool';
import type { Arena } from '../state';

/** The shots in flight, as one instanced mesh. */
export interface ArenaShots {
  /** Add it to your scene. */
  readonly mesh: InstancedMesh;
  /** Puts each shot `alpha` of the way through the last tick. */
  update(arena: Arena, alpha?: number): void;
}

const WHITE = /* @__PURE__ */ new Color('#ffffff');

/** Draws the shots as bolts. `colorOf` is given each one's `owner`, and the bolt is a little paler. */
export function createArenaShots(
  colorOf: (arena: Arena, owner: ArenaProjectile['owner']) => ColorRepresentation = () => WHITE,
): ArenaShots {
  const bolt = new CapsuleGeometry(0.1, 0.5, 2, 6).rotateX(Math.PI / 2);
  const mesh = new InstancedMesh(bolt, new MeshBasicMaterial(), MAX_PROJECTILES);
  mesh.count = 0;
  mesh.frustumCulled = false;
  mesh.setColorAt(0, WHITE);
  const pose = new Object3D();
  const point = new Vector3();
  const color = new Color();
  return {
    mesh,
    update(arena, alpha = 1) {
      mesh.count = arena.projectiles.length;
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

import { type Arena, type ArenaPart, getArenaRoutes, getPartPose } from '@hillock/arena';
import { createNavMeshLines } from '@hillock/navigation/three';
import {
  BufferGeometry,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Props } from './hill-props';
import { createLandscape } from './landscape';
import { createObstacles } from './obstacles';
import { fromSrgb, paint, tiledBox } from './shapes';

/** A map's own parts or boxes. All that stands still is a draw call or two. */
export function createLevel({ map }: Arena): Props {
  const { parts = [] } = map;
  const still = parts.filter(({ motion }) => !motion);
  const group = new Group();
  for (const glows of [false, true]) {
    const alike = still.filter((part) => part.glows === glows);
    if (alike.length > 0) group.add(meshOf(alike));
  }
  if (parts.length === 0) group.add(createLandscape(), createObstacles(map));
  const moving = parts.flatMap((part, index) =>
    part.motion ? { index, mesh: meshOf([part]) } : [],
  );
  for (const { mesh } of moving) group.add(mesh);

  return {
    group,
    update(arena, _, alpha) {
      for (const { index, mesh } of moving) {
        const { position, yaw } = getPartPose(arena, index, alpha);
        mesh.position.fromArray(position);
        mesh.rotation.y = yaw;
      }
    },
  };
}

/** What players collide with, and where bots can go. */
export function createRoutesOverlay(arena: Arena): Group {
  const { parts = [], obstacles } = arena.map;
  const shapes = [
    ...parts.filter(({ kind, motion }) => kind !== 'decor' && !motion).map(geometryOf),
    ...obstacles
      .filter(({ role }) => role !== 'hill')
      .map(({ center, size }) => tiledBox(center, size, 1)),
  ];
  const wires = new MeshBasicMaterial({ wireframe: true, color: '#191c38' });
  return new Group().add(
    createNavMeshLines(getArenaRoutes(arena) ?? undefined),
    ...shapes.map((shape) => new Mesh(shape, wires)),
  );
}

function meshOf(parts: readonly ArenaPart[]): Mesh {
  const material = parts[0].glows
    ? new MeshBasicMaterial({ vertexColors: true })
    : new MeshLambertMaterial({ vertexColors: true, flatShading: true, side: DoubleSide });
  const mesh = new Mesh(mergeGeometries(parts.map(geometryOf)), material);
  mesh.castShadow = mesh.receiveShadow = !parts[0].glows;
  return mesh;
}

function geometryOf({ positions, indices, color }: ArenaPart): BufferGeometry {
  const geometry = new BufferGeometry().setIndex([...indices]);
  geometry.setAttribute('position', new Float32BufferAttribute([...positions], 3));
  return paint(geometry, fromSrgb(color));
}

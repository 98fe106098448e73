import { type ArenaMap, arenaColors } from '@hillock/arena';
import {
  type BufferGeometry,
  Mesh,
  MeshLambertMaterial,
  RepeatWrapping,
  type Texture,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { PAPER } from '../palette';
import { drawTexture, fromSrgb, paint, tiledBox } from './shapes';

const FLOOR_COLOR = '#656ba0';

/** Every obstacle that stands still, as one mesh. The hill moves, so it has its own. */
export function createObstacles(map: ArenaMap): Mesh {
  const parts: BufferGeometry[] = [];
  for (const { center, size, role } of map.obstacles) {
    if (role === 'hill') continue;
    const color = role === 'floor' ? FLOOR_COLOR : fromSrgb(arenaColors[role]);
    parts.push(paint(tiledBox(center, size, role === 'cover' ? 1.5 : 2), color));
    if (role !== 'wall') continue;
    const cap = tiledBox(
      [center[0], center[1] + size[1] / 2, center[2]],
      [size[0] + 0.2, 0.3 + size[0] / 1000, size[2] + 0.2],
      4,
    );
    parts.push(paint(cap, PAPER));
  }
  const material = new MeshLambertMaterial({ vertexColors: true, map: createPanelTexture() });
  const mesh = new Mesh(mergeGeometries(parts), material);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

/** A bevelled panel. Its seams show speed and distance on surfaces that are otherwise flat. */
export function createPanelTexture(): Texture {
  const texture = drawTexture(128, (pen) => {
    for (const [inset, shade] of [
      [0, '#c4c4cc'],
      [2, '#ffffff'],
      [5, '#f0f0f2'],
    ] as const) {
      pen.fillStyle = shade;
      pen.fillRect(inset, inset, 128 - inset * 2, 128 - inset * 2);
    }
  });
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.anisotropy = 4;
  return texture;
}

import { checkKeys, checkObject, type Keys } from '@hillock/core/internal';
import {
  Color,
  type ColorRepresentation,
  DoubleSide,
  Group,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
  type Texture,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import {
  type ArenaMap,
  type ArenaObstacle,
  type ArenaPart,
  type ArenaRole,
  arenaColors,
} from '../map/map';
import { getPartPose } from '../stage/queries';
import type { Arena } from '../state';
import { createPanelTexture, fromSrgb, paint, partGeometry, tiledBox } from './geometry';

/** Options of `createArenaLevel`. */
export interface ArenaLevelOptions {
  /** The colours of boxes by role, over `arenaColors`. */
  readonly colors?: Partial<Record<ArenaRole, ColorRepresentation>>;
  /** What the map was built from, in metres. It is shown in place of the parts that stand still. */
  readonly model?: Object3D;
}

/** A map as three.js meshes. All that stands still is three draw calls at most. */
export interface ArenaLevel {
  /** Add it to your scene. */
  readonly group: Group;
  /** Puts the hill, lifts and turntables where they are, `alpha` of the way through the last tick. */
  update(arena: Arena, alpha?: number): void;
  /** Frees what it made from the GPU. A `model` is yours to free. */
  dispose(): void;
}

const KEYS: Keys<ArenaLevelOptions> = { colors: true, model: true };
/** Dark gold, which keeps the hill bright on its shaded sides. */
const HILL_GLOW = '#4d3a00';

/** Makes the meshes of a map's boxes, its parts and the hill. They cast and receive shadows. */
export function createArenaLevel(map: ArenaMap, options: ArenaLevelOptions = {}): ArenaLevel {
  checkObject('createArenaLevel', 'map', map);
  checkKeys('createArenaLevel', 'options', options, KEYS);
  const { colors = {}, model } = options;
  checkKeys('createArenaLevel', 'colors', colors, arenaColors);
  const colorOf = (role: ArenaRole): Color =>
    new Color(colors[role] ?? fromSrgb(arenaColors[role]));
  const { parts = [], obstacles } = map;

  const panel = createPanelTexture();
  const hill = meshOfHill(colorOf('hill'), panel);
  const boxes = obstacles.filter(({ role }) => role !== 'hill');
  const still = model ? [] : parts.filter(({ motion }) => !motion);
  const batches = [still.filter(({ glows }) => !glows), still.filter(({ glows }) => glows)];
  const moving = parts.flatMap((part, index) =>
    part.motion ? { index, mesh: meshOfParts([part]) } : [],
  );
  const meshes = [
    hill,
    ...(boxes.length > 0 ? [meshOfBoxes(boxes, colorOf, panel)] : []),
    ...batches.filter((batch) => batch.length > 0).map(meshOfParts),
    ...moving.map(({ mesh }) => mesh),
  ];
  const group = new Group().add(...meshes);
  if (model) group.add(model);

  return {
    group,
    update(arena, alpha) {
      for (const { index, mesh } of moving) {
        const { position, yaw } = getPartPose(arena, index, alpha);
        mesh.position.fromArray(position);
        mesh.rotation.y = yaw;
      }
      hill.visible = arena.hill !== null;
      if (!arena.hill) return;
      hill.position.fromArray(arena.hill.center);
      hill.scale.fromArray(arena.hill.size);
    },
    dispose() {
      panel.dispose();
      for (const { geometry, material } of meshes) {
        geometry.dispose();
        (material as Material).dispose();
      }
    },
  };
}

function meshOfHill(color: Color, map: Texture): Mesh {
  const material = new MeshLambertMaterial({ color, emissive: HILL_GLOW, map });
  const mesh = new Mesh(tiledBox([0, 0, 0], [1, 1, 1], 0.5), material);
  return Object.assign(mesh, { name: 'hill', castShadow: true, receiveShadow: true });
}

function meshOfBoxes(
  boxes: readonly ArenaObstacle[],
  colorOf: (role: ArenaRole) => Color,
  map: Texture,
): Mesh {
  const shapes = boxes.map(({ center, size, role }) =>
    paint(tiledBox(center, size, role === 'cover' ? 1.5 : 2), colorOf(role)),
  );
  const material = new MeshLambertMaterial({ vertexColors: true, map });
  const mesh = new Mesh(mergeGeometries(shapes), material);
  return Object.assign(mesh, { name: 'boxes', castShadow: true, receiveShadow: true });
}

/** The parts all glow, or none does. */
function meshOfParts(parts: readonly ArenaPart[]): Mesh {
  const [{ glows, motion, name }] = parts;
  const material = glows
    ? new MeshBasicMaterial({ vertexColors: true })
    : new MeshLambertMaterial({ vertexColors: true, flatShading: true, side: DoubleSide });
  const shapes = parts.map((part) => paint(partGeometry(part), fromSrgb(part.color)));
  const mesh = new Mesh(mergeGeometries(shapes), material);
  mesh.name = motion ? name : 'parts';
  mesh.castShadow = mesh.receiveShadow = !glows;
  return mesh;
}

import { checkObject } from '@hillock/core/internal';
import { Group, Mesh, MeshBasicMaterial } from 'three';
import type { ArenaMap } from '../map/map';
import { partGeometry, tiledBox } from './geometry';

/** The edges of all that stands still in a map and that players collide with. */
export function createArenaWireframe(map: ArenaMap): Group {
  checkObject('createArenaWireframe', 'map', map);
  const parts = map.parts?.filter(({ kind, motion }) => kind !== 'decor' && !motion) ?? [];
  const boxes = map.obstacles.filter(({ role }) => role !== 'hill');
  const shapes = [
    ...parts.map(partGeometry),
    ...boxes.map(({ center, size }) => tiledBox(center, size, 1)),
  ];
  const wires = new MeshBasicMaterial({ wireframe: true, color: '#191c38' });
  const group = new Group();
  for (const shape of shapes) group.add(new Mesh(shape, wires));
  return group;
}

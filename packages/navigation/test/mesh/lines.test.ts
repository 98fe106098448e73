import { createNavMesh, findRoute, setOpen } from '@hillock/navigation';
import { createNavMeshLines, updateNavMeshLines } from '@hillock/navigation/three';
import { expect, test } from 'vitest';
import { rectangles } from './levels';

test('lines show each edge once, each link and each route, and what is closed in red', () => {
  const links = [{ name: 'lift', kind: 'lift', from: [1, 0, 1], to: [7, 0, 1] }];
  const mesh = createNavMesh({ ...rectangles([0, 0, 4, 4], [4, 0, 8, 4]), links });
  const lines = createNavMeshLines(mesh);
  const colors = () => lines.geometry.getAttribute('color');
  expect(colors().count / 2).toBe(7 + 1);

  setOpen(mesh, 'lift', false);
  updateNavMeshLines(lines, mesh, [findRoute(mesh, [1, 0, 3], [7, 0, 3])]);
  expect(colors().count / 2).toBe(7 + 1 + 1);
  expect([colors().getX(14), colors().getY(14), colors().getZ(14)].map(Math.round)).toEqual([
    1, 0, 0,
  ]);
});

import { addBox, createBody, createLevel, createMesh, stepBody } from '@hillock/physics';
import {
  createPhysicsLines,
  disposePhysicsLines,
  updatePhysicsLines,
} from '@hillock/physics/three';
import { expect, test, vi } from 'vitest';

function pointsOf({ geometry }) {
  const { array } = geometry.getAttribute('position');
  return Array.from({ length: geometry.drawRange.count }, (_, i) =>
    array.slice(i * 3, i * 3 + 3).join(),
  );
}

test('a ramp is drawn as a wedge', () => {
  const lines = createPhysicsLines();
  updatePhysicsLines(
    lines,
    createLevel({ scenery: [{ center: [1, 1, 1], size: [2, 2, 2], ramp: '-z' }] }),
  );
  expect(new Set(pointsOf(lines))).toEqual(
    new Set(['0,0,0', '2,0,0', '0,0,2', '2,0,2', '0,2,0', '2,2,0']),
  );
});

test('the lines grow to hold boxes, bodies and contacts, and can be freed', () => {
  const level = createLevel();
  const lines = createPhysicsLines();
  updatePhysicsLines(lines, level);
  addBox(level, { center: [0, -1, 0], size: [8, 2, 8] });
  const body = createBody();
  stepBody(level, body, 0.1);
  updatePhysicsLines(lines, level, [body, null]);
  expect(pointsOf(lines).slice(48)).toEqual(['0,0.5,0', '0,1.5,0']);
  const freed = vi.fn();
  lines.geometry.addEventListener('dispose', freed);
  disposePhysicsLines(lines);
  expect(freed).toHaveBeenCalledOnce();
});

test('a mesh is drawn as its triangles, where it is placed', () => {
  const lines = createPhysicsLines();
  const mesh = createMesh({ positions: [0, 0, 0, 1, 0, 0, 0, 0, 1] });
  updatePhysicsLines(lines, createLevel({ scenery: [{ mesh, position: [0, 5, 0], scale: 2 }] }));
  expect(pointsOf(lines)).toEqual(['0,5,0', '2,5,0', '2,5,0', '0,5,2', '0,5,2', '0,5,0']);
});

import { expect, test } from 'vitest';
import { findViolations } from '../source-rules';

const physics = 'packages/physics/src/body.ts';

test.each([
  [physics, "import { stepHill } from '@hillock/koth-hill';", /may not import/],
  [physics, "export * from '../../rounds/src/index';", /outside physics/],
  [physics, "import type { Mesh } from 'three';", /may not import three/],
  [physics, "await import('node:fs');", /may not import node:fs/],
  [physics, "export * from './three/lines';", /root entry loads \/three/],
  ['packages/core/src/x.ts', "import '@hillock/arena';", /may not import/],
  ['packages/ui/src/x.ts', 'window.focus();', /may not touch window/],
  ['packages/ui/src/dom/x.ts', 'class Mirror {}', /no classes/],
  ['packages/ui/src/x.ts', 'let last = 0;', /shared by every state/],
  ['apps/demo/src/x.ts', "import '../../server/src/room';", /outside demo/],
  ['apps/demo/src/x.ts', "import 'easystarjs';", /only benchmarks/],
  ['apps/demo/src/x.ts', "import '@hillock/core/internal';", /only what users can/],
  [physics, 'Math.sin(1);', /Math.sin is not repeatable/],
  [physics, 'const { hypot } = Math;', /not repeatable/],
  [physics, "Math['pow'](2, 3);", /not repeatable/],
  [physics, 'Math.random();', /Math.random/],
  [physics, 'size[0] **= 3;', /\*\*/],
  [physics, '2 ** 3;', /\*\*/],
  [physics, 'Date.now();', /Date/],
  [physics, "'a'.localeCompare('b');", /locale/],
  [physics, "import { quat } from 'gl-matrix';", /only \{ vec2, vec3 \}/],
  [physics, "import { vec3 } from 'gl-matrix'; vec3.rotateY();", /vec3.rotateY/],
])('%s may not say %s', (path, source, problem) => {
  expect(findViolations(path, source)).toEqual([expect.stringMatching(problem)]);
});

test.each([
  [physics, "import { vec3, type ReadonlyVec3 } from 'gl-matrix'; vec3.dot(Math.sqrt(Math.PI));"],
  [physics, '// Math.sin and ** in a comment\nconst window = 3; window + limits.document;'],
  ['packages/physics/src/three/lines.ts', "import 'three'; Math.sin(1);"],
  ['packages/arena/src/step.ts', "import '@hillock/physics';"],
  ['packages/particles/src/shapes.ts', 'Math.cos(1) ** 2;'],
  ['apps/bench/src/x.ts', "import 'easystarjs';"],
])('%s may say %s', (path, source) => {
  expect(findViolations(path, source)).toEqual([]);
});

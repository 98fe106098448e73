import type { Vec3 } from '@hillock/core';
import { quat, vec3 } from 'gl-matrix';
import { Local, World } from '../compose';
import type { NodeTable } from './scene';

/** Axes whose cosine is within this of 0 are square. It allows for scales read from 32-bit files. */
const SHEAR_TOLERANCE = 1e-5;

/** Three unit axes that span less volume than this are flat. */
const FLAT_VOLUME = 1e-12;

/** The ten numbers that keep `slot` where it is under `parent`, or why there are none. */
export function decomposeRelative(
  table: NodeTable,
  slot: number,
  parent: number,
): number[] | 'shear' | 'zero-scale' {
  const [px, py, pz, parentOrigin] = columnsOf(table, parent);
  const volume = vec3.dot(px, cross(py, pz));
  const fullVolume = vec3.length(px) * vec3.length(py) * vec3.length(pz);
  if (!(Math.abs(volume) > FLAT_VOLUME * fullVolume)) return 'zero-scale';
  const inverseRows = [cross(py, pz), cross(pz, px), cross(px, py)];
  const toParent = (v: vec3): vec3 => inverseRows.map((row) => vec3.dot(row, v) / volume);

  const [x, y, z, origin] = columnsOf(table, slot);
  const translation = toParent(vec3.subtract(origin, origin, parentOrigin));
  const columns = [x, y, z].map(toParent);
  if (![translation, ...columns].flat().every(Number.isFinite)) return 'zero-scale';

  // Each axis keeps the sign of its scale, unless the new parent mirrors it.
  const scale = columns.map(
    (v, i) => vec3.length(v) * (table.locals[slot * Local.Size + Local.Scale + i] < 0 ? -1 : 1),
  );
  const known = columns.map((v, i) => (scale[i] === 0 ? null : vec3.scale(v, v, 1 / scale[i])));
  const isSheared = known.some((axis, i) => {
    const next = known[(i + 1) % 3];
    return axis && next && Math.abs(vec3.dot(axis, next)) > SHEAR_TOLERANCE;
  });
  if (isSheared) return 'shear';

  const axes = completeAxes(known);
  if (vec3.dot(axes[0], cross(axes[1], axes[2])) < 0) {
    vec3.negate(axes[0], axes[0]);
    scale[0] = -scale[0];
  }
  const rotation = quat.fromMat3(
    [0, 0, 0, 1],
    axes.flatMap((axis) => [...axis]),
  );
  return [...translation, ...quat.normalize(rotation, rotation), ...scale];
}

function columnsOf({ worlds }: NodeTable, slot: number): Vec3[] {
  return [0, 3, 6, World.Origin].map((offset) => {
    const at = slot * World.Size + offset;
    return [worlds[at], worlds[at + 1], worlds[at + 2]];
  });
}

/** An axis scaled to nothing may point any way that is square to the others. */
function completeAxes(known: (vec3 | null)[]): vec3[] {
  const first = Math.max(0, known.findIndex(Boolean));
  const a = known[first] ?? [1, 0, 0];
  const third = known[(first + 2) % 3];
  const across = cross(third ?? (Math.abs(a[2]) < 0.5 ? [0, 0, 1] : [1, 0, 0]), a);
  const b = known[(first + 1) % 3] ?? vec3.normalize(across, across);
  const fromFirst = [a, b, third ?? cross(a, b)];
  return [0, 1, 2].map((i) => fromFirst[(i + 3 - first) % 3]);
}

function cross(a: vec3, b: vec3): vec3 {
  return vec3.cross([0, 0, 0], a, b);
}

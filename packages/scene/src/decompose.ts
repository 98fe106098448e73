import type { Quat, Vec3 } from '@hillock/core';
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
  const volume = dot(px, cross(py, pz));
  if (!(Math.abs(volume) > FLAT_VOLUME * length(px) * length(py) * length(pz))) return 'zero-scale';
  const inverseRows = [cross(py, pz), cross(pz, px), cross(px, py)];
  const toParent = (v: Vec3): Vec3 => inverseRows.map((row) => dot(row, v) / volume) as Vec3;

  const [x, y, z, origin] = columnsOf(table, slot);
  const translation = toParent(origin.map((part, i) => part - parentOrigin[i]) as Vec3);
  const columns = [x, y, z].map(toParent);
  if (![translation, ...columns].flat().every(Number.isFinite)) return 'zero-scale';

  // Each axis keeps the sign of its scale, unless the new parent mirrors it.
  const scale = columns.map((v, i) => length(v) * (table.locals[slot * 10 + 7 + i] < 0 ? -1 : 1));
  const known = columns.map((v, i) => (scale[i] === 0 ? null : times(v, 1 / scale[i])));
  const isSheared = known.some((axis, i) => {
    const next = known[(i + 1) % 3];
    return axis && next && Math.abs(dot(axis, next)) > SHEAR_TOLERANCE;
  });
  if (isSheared) return 'shear';

  const axes = completeAxes(known);
  if (dot(axes[0], cross(axes[1], axes[2])) < 0) {
    axes[0] = times(axes[0], -1);
    scale[0] = -scale[0];
  }
  return [...translation, ...rotationOf(axes), ...scale];
}

function columnsOf({ worlds }: NodeTable, slot: number): Vec3[] {
  return [0, 3, 6, 9].map((offset) => {
    const at = slot * 12 + offset;
    return [worlds[at], worlds[at + 1], worlds[at + 2]];
  });
}

/** An axis scaled to nothing may point any way that is square to the others. */
function completeAxes(known: (Vec3 | null)[]): Vec3[] {
  const first = Math.max(0, known.findIndex(Boolean));
  const a = known[first] ?? [1, 0, 0];
  const third = known[(first + 2) % 3];
  const across = cross(third ?? (Math.abs(a[2]) < 0.5 ? [0, 0, 1] : [1, 0, 0]), a);
  const b = known[(first + 1) % 3] ?? times(across, 1 / length(across));
  const fromFirst = [a, b, third ?? cross(a, b)];
  return [0, 1, 2].map((i) => fromFirst[(i + 3 - first) % 3]);
}

/** Each row is the quaternion times one of its own parts. The largest part loses least. */
function rotationOf([x, y, z]: Vec3[]): Quat {
  const rows: Quat[] = [
    [1 + x[0] - y[1] - z[2], x[1] + y[0], z[0] + x[2], y[2] - z[1]],
    [x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]],
    [z[0] + x[2], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0]],
    [y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]],
  ];
  const diagonal = rows.map((row, i) => row[i]);
  const best = rows[diagonal.indexOf(Math.max(...diagonal))];
  return best.map((part) => part / Math.hypot(...best)) as Quat;
}

function dot(a: Vec3, b: Vec3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

function cross(a: Vec3, b: Vec3): Vec3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

function length(v: Vec3): number {
  return Math.sqrt(dot(v, v));
}

function times(v: Vec3, factor: number): Vec3 {
  return [v[0] * factor, v[1] * factor, v[2] * factor];
}

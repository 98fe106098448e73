// The inner loop of clips. Tracks that share their key times are packed key by key, so
// one search serves them all and a sample reads two short runs of memory. What slerp needs from
// trigonometry is worked out once, when they are packed.
import { groupBy } from '../lists';
import { sincOfSquare } from '../tracks/arc';
import {
  findKey,
  getFraction,
  hermite,
  type Interpolation,
  normaliseRotation,
} from '../tracks/keys';
import type { Track } from '../tracks/track';

/** A track, and the index in the output of its first number. */
export interface PlacedTrack {
  readonly track: Track;
  readonly offset: number;
}

export interface Curves {
  readonly times: Float64Array;
  readonly interpolation: Interpolation;
  /** Where each scalar or vector part goes in the output, and where each rotation starts. */
  readonly lanes: Int32Array;
  readonly rotations: Int32Array;
  /** A row is the lanes, then the rotations. A cubic key has three rows. */
  readonly rows: Float64Array;
  readonly rowLength: number;
}

type Output = { [index: number]: number };

/**
 * A packed rotation is x, y, z and w, then two numbers for the arc of angle θ to the next key.
 * Bundlers write an enum's numbers into the loop, where constants would become variables.
 */
enum Rotation {
  ArcSquared = 4,
  /** 1 / sinc θ, negated if the next key must be flipped. */
  ArcScale = 5,
  Size = 6,
}

/** Groups tracks by their key times. All that never change go in one group of one key. */
export function packTracks(placed: readonly PlacedTrack[]): Curves[] {
  const groups = groupBy(placed, ({ track }) =>
    isConstant(track) ? '' : track.interpolation + track.times.join(),
  );
  return Array.from(groups, ([key, group]) =>
    key === ''
      ? packCurves(new Float64Array(1), 'step', group)
      : packCurves(group[0].track.times, group[0].track.interpolation, group),
  );
}

function isConstant({ interpolation, values, internal: { size } }: Track): boolean {
  return interpolation !== 'cubic' && values.every((value, i) => value === values[i % size]);
}

/** Packs the keys at `times`, which must be the first of every track's own. */
function packCurves(
  times: Float64Array,
  interpolation: Interpolation,
  placed: readonly PlacedTrack[],
): Curves {
  const turning = placed.filter(({ track }) => track.type === 'quat');
  const moving = placed.filter(({ track }) => track.type !== 'quat');
  const lanes = moving.flatMap(({ track, offset }) =>
    track.type === 'vec3' ? [offset, offset + 1, offset + 2] : offset,
  );
  const rowLength = lanes.length + turning.length * Rotation.Size;
  const rowCount = times.length * (interpolation === 'cubic' ? 3 : 1);
  const rows = new Float64Array(rowCount * rowLength);

  let column = 0;
  for (const { track } of [...moving, ...turning]) {
    const { size } = track.internal;
    for (let row = 0; row < rowCount; row++) {
      const at = row * rowLength + column;
      for (let i = 0; i < size; i++) rows[at + i] = track.values[row * size + i];
      if (size === 4 && interpolation === 'linear') {
        rows[at + Rotation.ArcSquared] = track.internal.arcs[row * 2];
        rows[at + Rotation.ArcScale] = track.internal.arcs[row * 2 + 1];
      }
    }
    column += size === 4 ? Rotation.Size : size;
  }
  const rotations = Int32Array.from(turning, ({ offset }) => offset);
  return { times, interpolation, lanes: Int32Array.from(lanes), rotations, rows, rowLength };
}

/** The same keys, which are shared and not copied, going to other places in the output. */
export function redirectCurves(
  groups: readonly Curves[],
  move: (offset: number) => number,
): Curves[] {
  return groups.map((group) => ({
    ...group,
    lanes: group.lanes.map(move),
    rotations: group.rotations.map(move),
  }));
}

/** Writes every value at `time`, holding the first and last keys beyond their times. */
export function sampleCurves(groups: readonly Curves[], time: number, out: Output): void {
  for (let i = 0; i < groups.length; i++) {
    const curves = groups[i];
    const key = findKey(curves, time);
    const t = getFraction(curves, key, time);
    if (t === 0) copyKey(curves, key, out);
    else if (curves.interpolation === 'linear') sampleLinear(curves, key, t, out);
    else sampleCubic(curves, key, t, out);
  }
}

function sampleLinear(curves: Curves, key: number, t: number, out: Output): void {
  const { lanes, rotations, rows, rowLength } = curves;
  let from = key * rowLength;
  for (let i = 0; i < lanes.length; i++, from++) {
    const start = rows[from];
    out[lanes[i]] = start + (rows[from + rowLength] - start) * t;
  }
  const rest = 1 - t;
  for (let i = 0; i < rotations.length; i++, from += Rotation.Size) {
    const square = rows[from + Rotation.ArcSquared];
    const scale = rows[from + Rotation.ArcScale];
    const a = rest * sincOfSquare(rest * rest * square) * Math.abs(scale);
    const b = t * sincOfSquare(t * t * square) * scale;
    const next = from + rowLength;
    const to = rotations[i];
    out[to] = rows[from] * a + rows[next] * b;
    out[to + 1] = rows[from + 1] * a + rows[next + 1] * b;
    out[to + 2] = rows[from + 2] * a + rows[next + 2] * b;
    out[to + 3] = rows[from + 3] * a + rows[next + 3] * b;
  }
}

function copyKey(curves: Curves, key: number, out: Output): void {
  const { interpolation, lanes, rotations, rows, rowLength } = curves;
  let from = (interpolation === 'cubic' ? key * 3 + 1 : key) * rowLength;
  for (let i = 0; i < lanes.length; i++) out[lanes[i]] = rows[from++];
  for (let i = 0; i < rotations.length; i++, from += Rotation.Size) {
    for (let part = 0; part < 4; part++) out[rotations[i] + part] = rows[from + part];
  }
}

function sampleCubic(curves: Curves, key: number, t: number, out: Output): void {
  const { times, lanes, rotations, rows, rowLength } = curves;
  const interval = times[key + 1] - times[key];
  let from = (key * 3 + 1) * rowLength;
  for (let i = 0; i < lanes.length; i++, from++) {
    out[lanes[i]] = hermite(rows, from, rowLength, t, interval);
  }
  for (let i = 0; i < rotations.length; i++, from += Rotation.Size) {
    const to = rotations[i];
    for (let part = 0; part < 4; part++) {
      out[to + part] = hermite(rows, from + part, rowLength, t, interval);
    }
    if (normaliseRotation(out, to)) continue;
    for (let part = 0; part < 4; part++) out[to + part] = rows[from + part];
  }
}

// Without the standard mapping, an axis may be half a stick, a lever such as a trigger, or a hat:
// a whole D-pad. Each kind has names of its own, or the default bindings would take a trigger at
// rest for a stick held over, and spin the view.
import { WAYS } from '../bindings/control-names';
import { linkBindings } from '../bindings/links';
import type { Seats } from '../seats/seats';
import { controlOf, type Pad, type PadAxis, type Reader, release, type Source } from './source';

/** A hat reads from −1 (up) clockwise to 1 (up and left) in sevenths, and above 1 at rest. */
const HAT_AT_REST = 1.1;
/** For left, right, up and down: the eighths of a turn at which each is pressed. */
// biome-ignore format: a table
const HAT_EIGHTHS = [[5, 6, 7], [1, 2, 3], [7, 0, 1], [3, 4, 5]];
/** Seconds at exactly one end that make an axis a lever, and near 0 that make it a stick again. */
const LEVER_AFTER = 2;
const STICK_AFTER = 0.25;
const NEAR_CENTRE = 0.15;
const NEAR_END = 0.9;
/** The first two axes are always a stick. */
const FIRST_LEVER = 2;

/** Takes an axis's reading, and sets the values of its controls. */
export function readAxis(seats: Seats, source: Pad, index: number, reading: number): PadAxis {
  const { axes, standard } = source.pad;
  if (index === axes.length) {
    axes.push({ index, kind: 'Axis', controls: [], rest: 0, reading, doubted: new Map() });
    const isLever = !standard && index >= FIRST_LEVER && Math.abs(reading) > NEAR_END;
    setKind(source, axes[index], isLever ? 'Lever' : 'Axis');
  }
  const axis = axes[index];
  axis.reading = Number.isFinite(reading) ? reading : axis.rest;
  if (!standard && axis.kind !== 'Hat' && axis.reading > HAT_AT_REST) {
    setKind(source, axis, 'Hat');
    linkBindings(seats, source);
  }
  if (axis.doubted.size > 0 && !isInDoubt(axis)) axis.doubted.clear();
  setValues(axis);
  return axis;
}

/**
 * Lets `dt` seconds pass for the axes that read as if they were of another kind. Chromium reports
 * 0 for an axis that has yet to move, so the first reading does not always tell.
 */
export function watchAxes(seats: Seats, dt: number, reader: Reader): void {
  for (const source of seats.internal.pads) {
    if (!source || source.pad.standard || source.stale) continue;
    for (const axis of source.pad.axes) {
      if (!isInDoubt(axis)) continue;
      // A game may read both its ticks and its menus, so each reader keeps its own time.
      const seconds = axis.doubted.get(reader) ?? 0;
      const isLever = axis.kind === 'Lever';
      if (seconds + 1e-9 < (isLever ? STICK_AFTER : LEVER_AFTER)) {
        axis.doubted.set(reader, seconds + dt);
      } else setKind(source, axis, isLever ? 'Axis' : 'Lever');
    }
  }
}

function isInDoubt({ index, kind, reading }: PadAxis): boolean {
  if (kind === 'Lever') return Math.abs(reading) < NEAR_CENTRE;
  return kind === 'Axis' && index >= FIRST_LEVER && Math.abs(reading) === 1;
}

function setKind(source: Source, axis: PadAxis, kind: PadAxis['kind']): void {
  axis.controls.forEach(release);
  axis.kind = kind;
  axis.rest = kind === 'Axis' ? 0 : axis.reading;
  axis.doubted.clear();
  const ends = kind === 'Hat' ? WAYS : ['-', '+'];
  axis.controls = ends.map((end) => controlOf(source, `${kind}${axis.index}${end}`));
}

function setValues({ kind, controls, reading, rest }: PadAxis): void {
  if (kind === 'Hat') {
    // A hat never reads 0, but for Chromium's reading of one that has yet to move.
    const eighth = reading === 0 ? -1 : Math.round((reading + 1) * 3.5);
    for (let way = 0; way < 4; way++) {
      controls[way].value = Number(HAT_EIGHTHS[way].includes(eighth));
    }
    return;
  }
  const travel = kind === 'Lever' ? (reading - rest) / 2 : reading;
  controls[0].value = travel < 0 ? Math.min(-travel, 1) : 0;
  controls[1].value = travel > 0 ? Math.min(travel, 1) : 0;
}

import { checkString } from '@hillock/core/internal';
import { type Device, NO_SEAT } from '../devices/source';
import { checkDevice, checkSeat, checkSeats, findAction } from '../seats/arguments';
import { findSource, type Seats } from '../seats/seats';
import { KEY_MARKS, MODIFIER } from './control-names';
import { controlsFor } from './links';

// Buttons 0 to 9 of the standard mapping, as each maker prints them.
const XBOX = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Start'];
// biome-ignore format: a row of the table
const PLAYSTATION = ['Cross', 'Circle', 'Square', 'Triangle', 'L1', 'R1', 'L2', 'R2', 'Share', 'Options'];
const NINTENDO = ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', 'Minus', 'Plus'];
// biome-ignore format: buttons 10 to 16
const OTHER_BUTTONS = ['Left stick click', 'Right stick click', 'D-pad up', 'D-pad down', 'D-pad left', 'D-pad right', 'Home'];
const MOUSE_BUTTONS = ['Left click', 'Middle click', 'Right click', 'Mouse back', 'Mouse forward'];
const KEY_SIGNS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

/**
 * What to press for an action, in English: `Space`, `Cross`, `Left stick up`. `who` is a seat or a
 * device. The label is that of the first control, or empty when there is none.
 */
export function describeAction(seats: Seats, who: number | Device, action: string): string {
  const [control] = findControls('describeAction', seats, who, action);
  return control === undefined ? '' : describeControl(seats, who, control);
}

/** The controls bound to an action, for a seat or a device. An empty seat has none. */
export function getControls(seats: Seats, who: number | Device, action: string): string[] {
  return findControls('getControls', seats, who, action);
}

/** The name of a control as it is printed on a seat's device, in English. */
export function describeControl(seats: Seats, who: number | Device, control: string): string {
  const { device, seat } = identify('describeControl', seats, who);
  checkString('describeControl', 'control', control);
  if (device === 'touch' || control.startsWith('Wheel')) return toPhrase(control);
  if (/^Hat\d/.test(control)) return `D-pad ${control.replace(/^Hat\d+/, '').toLowerCase()}`;

  const [, kind, digits, sign] = /^(Mouse|Button|Axis|Lever)(\d+)([+-]?)$/.exec(control) ?? [];
  if (!kind) return describeKey(seats, control);
  const index = Number(digits);
  const plain = `${kind} ${index + 1}${sign}`;
  if (kind === 'Mouse') return MOUSE_BUTTONS[index] ?? plain;

  const pad = device ? findSource(seats, device)?.pad : undefined;
  if (pad?.standard === false || kind === 'Lever') return plain;
  if (kind === 'Button') {
    const id = seats.internal.states[seat]?.awaited?.id ?? pad?.id ?? '';
    return [...printedButtons(id), ...OTHER_BUTTONS][index] ?? plain;
  }
  const way = ['left', 'right', 'up', 'down'][(index % 2) * 2 + (sign === '+' ? 1 : 0)];
  return index < 4 ? `${index < 2 ? 'Left' : 'Right'} stick ${way}` : plain;
}

/** Says what is printed on the keys, as `[code, label]` pairs: on AZERTY, `KeyW` is Z. */
export function setKeyLabels(seats: Seats, labels: Iterable<readonly [string, string]>): void {
  checkSeats('setKeyLabels', seats);
  const copy = new Map(labels);
  for (const [code, label] of copy) checkString('setKeyLabels', `the label of ${code}`, label);
  seats.internal.keyLabels = copy;
}

function findControls(fn: string, seats: Seats, who: number | Device, action: string): string[] {
  const { device, seat } = identify(fn, seats, who);
  findAction(fn, seats, action);
  return device === null ? [] : [...controlsFor(seats, { device, seat }, action)];
}

function identify(
  fn: string,
  seats: Seats,
  who: number | Device,
): { device: Device | null; seat: number } {
  if (typeof who !== 'string') return { device: checkSeat(fn, seats, who).device, seat: who };
  checkSeats(fn, seats);
  checkDevice(fn, who);
  return { device: who, seat: findSource(seats, who)?.seat ?? NO_SEAT };
}

/** Browsers put the USB vendor in the id: 054c is Sony and 057e is Nintendo. */
function printedButtons(id: string): string[] {
  if (/054c|dualshock|dualsense|playstation/i.test(id)) return PLAYSTATION;
  return /057e|nintendo|joy-con/i.test(id) ? NINTENDO : XBOX;
}

function describeKey(seats: Seats, code: string): string {
  // The number row is known by its digits, even where they need Shift.
  const printed = code.startsWith('Digit') ? undefined : seats.internal.keyLabels.get(code);
  if (printed) return printed.toUpperCase().length === 1 ? printed.toUpperCase() : printed;
  if (Object.hasOwn(KEY_MARKS, code)) return KEY_MARKS[code];
  if (Object.hasOwn(KEY_SIGNS, code)) return KEY_SIGNS[code];
  return toWords(code.replace(/^(Key|Digit)(?=.$)/, '').replace(MODIFIER, '$2$1'));
}

/** `moveLeft` is "Move left". */
export function toPhrase(name: string): string {
  return toWords(name).replace(/ ./g, (start) => start.toLowerCase());
}

function toWords(name: string): string {
  const words = name.replace(/([a-z])([A-Z\d])/g, '$1 $2').replace(/[-_.]/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

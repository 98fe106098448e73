// The studio is an ordinary form for keys, mouse and touch. This lets a gamepad work it too.
import {
  createSeats,
  defaultBindings,
  type MenuInput,
  readAnyMenu,
  takePress,
} from '@hillock/input';
import { attachInput } from '@hillock/input/dom';

const DIALS = '[type=range], [type=number]';
const STOPS = `a, button:enabled, #seed, ${DIALS}`;
const STEPS = { up: -1, left: -1, down: 1, right: 1 };
const LETTERS = 'abcdefghijklmnopqrstuvwxyz0123456789';

/** Returns what to call each frame. While `form` is inert, presses are read and dropped. */
export function steerByGamepad(form: HTMLElement, start: HTMLElement): (elapsed: number) => void {
  // With no key bound, the arrows and Space still scroll the page.
  const unbound = (bindings: object) =>
    Object.fromEntries(Object.keys(bindings).map((name) => [name, []]));
  const seats = createSeats({
    joinable: false,
    bindings: {
      keyboard: unbound(defaultBindings.keyboard),
      keyboard2: unbound(defaultBindings.keyboard2),
      gamepad: { start: ['Button9'] },
    },
  });
  const devices = attachInput(seats);

  return (elapsed) => {
    devices.poll();
    const menu = readAnyMenu(seats, elapsed);
    const starts = takePress(seats, 'start');
    if (form.inert) return;
    const focused = document.activeElement as HTMLInputElement;
    if (starts) start.click();
    else if (editField(focused, menu)) focused.dispatchEvent(new Event('input'));
    else if (menu.confirm) focused.click();
    else if (menu.direction) moveFocus(form, STEPS[menu.direction]);
  };
}

/** Changes the seed or a number, and says whether the press was one for that. */
function editField(field: HTMLInputElement, { direction, confirm, back }: MenuInput): boolean {
  const turn = direction === 'left' || direction === 'right' ? STEPS[direction] : 0;
  if (field.id === 'seed' && (turn || confirm || back))
    field.value = spell(field.value, turn, confirm);
  else if (turn && field.matches(DIALS)) field.stepUp(turn);
  else return false;
  return true;
}

function moveFocus(form: HTMLElement, step: number): void {
  const stops = [...form.querySelectorAll<HTMLElement>(STOPS)].filter((stop) => stop.offsetParent);
  const at = stops.indexOf(document.activeElement as HTMLElement);
  form.classList.add('by-gamepad');
  stops.at(at < 0 ? 0 : (at + step) % stops.length)?.focus();
}

/** As on an arcade machine: `turn` changes the last letter, and otherwise one is added or deleted. */
function spell(text: string, turn: number, adds: boolean): string {
  if (adds) return text + LETTERS[0];
  const next = (LETTERS.indexOf(text.slice(-1)) + turn) % LETTERS.length;
  return text.slice(0, -1) + (turn ? LETTERS.at(next) : '');
}

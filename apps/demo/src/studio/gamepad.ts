// The studio is an ordinary form for keys, mouse and touch. This lets a gamepad work it too.
import { createSeats, defaultBindings, readAnyMenu, takePress } from '@hillock/input';
import { attachInput } from '@hillock/input/dom';

const DIALS = '[type=range], [type=number]';
const STOPS = `a, button:enabled, #seed, ${DIALS}`;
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
    const { direction, confirm, back } = readAnyMenu(seats, elapsed);
    const starts = takePress(seats, 'start');
    if (form.inert) return;
    const focused = document.activeElement as HTMLInputElement;
    const step = direction === 'down' || direction === 'right' ? 1 : -1;
    const turn = direction === 'left' || direction === 'right' ? step : 0;
    const isSeed = focused.id === 'seed';
    if (starts) start.click();
    else if (isSeed ? turn || confirm || back : turn && focused.matches(DIALS)) {
      if (isSeed) focused.value = spell(focused.value, turn, confirm);
      else focused.stepUp(turn);
      focused.dispatchEvent(new Event('input'));
    } else if (confirm) focused.click();
    else if (direction) {
      const stops = [...form.querySelectorAll<HTMLElement>(STOPS)].filter((s) => s.offsetParent);
      const at = stops.indexOf(focused);
      form.classList.add('by-gamepad');
      stops.at(at < 0 ? 0 : (at + step) % stops.length)?.focus();
    }
  };
}

/** As on an arcade machine: `turn` changes the last letter, and otherwise one is added or deleted. */
function spell(text: string, turn: number, adds: boolean): string {
  if (adds) return text + LETTERS[0];
  const next = (LETTERS.indexOf(text.slice(-1)) + turn) % LETTERS.length;
  return text.slice(0, -1) + (turn ? LETTERS.at(next) : '');
}

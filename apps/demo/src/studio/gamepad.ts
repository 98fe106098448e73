// The studio is an ordinary form for keys, mouse and touch. This lets a gamepad work it too.
import { createSeats, defaultBindings, readAnyMenu, takePress } from '@hillock/input';
import { attachInput } from '@hillock/input/dom';

const STOPS = 'a, button:enabled, input:is([type=range], [type=number])';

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
    const { direction, confirm } = readAnyMenu(seats, elapsed);
    const starts = takePress(seats, 'start');
    if (form.inert) return;
    const focused = document.activeElement as HTMLElement;
    if (starts) start.click();
    else if (confirm) focused.click();
    else if (direction) {
      const step = direction === 'down' || direction === 'right' ? 1 : -1;
      const stops = [...form.querySelectorAll<HTMLElement>(STOPS)];
      const at = stops.indexOf(focused);
      if (at >= 0 && focused instanceof HTMLInputElement && /left|right/.test(direction)) {
        focused.stepUp(step);
        focused.dispatchEvent(new Event('input'));
      } else {
        form.classList.add('by-gamepad');
        stops.at(at < 0 ? 0 : (at + step) % stops.length)?.focus();
      }
    }
  };
}

// The links work by mouse, touch and Tab on their own. This adds the arrow keys and gamepads.
import { createSeats, readAnyMenu } from '@hillock/input';
import { attachInput } from '@hillock/input/dom';
import { createUi, getFocus, moveFocus, setFocus, setWidgets } from '@hillock/ui';
import { runFrames } from '../shell/frames';

const links = [...document.querySelectorAll('a')];
const seats = createSeats({ joinable: false });
const devices = attachInput(seats);
const ui = createUi({ wrap: true });

links[0].focus({ preventScroll: true });

runFrames((elapsed) => {
  devices.poll();
  const { direction, confirm } = readAnyMenu(seats, elapsed);
  const focused = links.find((link) => link === document.activeElement) ?? links[0];
  if (confirm) focused.click();
  if (!direction) return;

  setWidgets(
    ui,
    links.map((link) => ({ id: link.href, rect: link.getBoundingClientRect() })),
  );
  setFocus(ui, focused.href);
  moveFocus(ui, direction);
  links.find((link) => link.href === getFocus(ui))?.focus();
});

import * as input from '@hillock/input';
import * as dom from '@hillock/input/dom';

const seats = input.createSeats({ mouseSpeed: 0.01, touchSpeed: 0.01 });
const attached = dom.attachInput(seats, {
  element: document.querySelector('canvas'),
  storageKey: location.search === '?stored' ? 'controls' : undefined,
});
// After the listener of `attachInput`, so that the seats know by the time that a test does.
document.addEventListener('pointerlockchange', () => {
  window.isLocked = document.pointerLockElement !== null;
});
Object.assign(window, input, dom, { seats, attached });

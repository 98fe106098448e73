import * as input from '@hillock/input';
import * as dom from '@hillock/input/dom';

const seats = input.createSeats({ mouseSpeed: 0.01, touchSpeed: 0.01 });
const attached = dom.attachInput(seats, { element: document.querySelector('canvas') });
Object.assign(window, input, dom, { seats, attached });

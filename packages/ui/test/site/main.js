import * as input from '@hillock/input';
import { attachInput } from '@hillock/input/dom';
import * as kit from '@hillock/ui';
import { attachUi } from '@hillock/ui/dom';

const element = document.querySelector('canvas');
element.width = 400 * devicePixelRatio;
element.height = 200 * devicePixelRatio;
const ui = kit.createUi();

// Five rows, each 200 × 40 CSS pixels, from (30, 30) in the window.
const rows = [
  { label: 'Menu <i>one</i>' },
  { id: 'play', label: '<img src=x onerror=alert(1)>' },
  { id: 'music', role: 'toggle', label: 'Music' },
  { id: 'volume', role: 'slider', label: 'Volume', max: 10, step: 1, defaultValue: 5 },
  { id: 'quit', label: 'Quit', disabled: true },
];
const menu = { layout: 'column', anchor: { min: [0, 0], max: [0.5, 1] }, children: rows };

function draw(...over) {
  const viewport = window.view.measure();
  kit.setWidgets(
    ui,
    kit.layoutPanels({ children: [menu, ...over] }, viewport.screen, { ...viewport, ui }),
  );
  window.view.update();
}

function start(options) {
  window.view = attachUi(ui, { element, ...options });
  draw();
}

function startInput() {
  window.seats = input.createSeats({ bindings: { keyboard: { scores: ['Tab'] } } });
  input.assignSeat(window.seats, 0, 'keyboard');
  attachInput(window.seats, { element });
}

Object.assign(window, input, kit, { ui, rows, draw, start, startInput });

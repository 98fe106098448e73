// A settings screen for two players at once: by mouse, keyboard, touch or gamepad.
import {
  assignSeat,
  cancelRebind,
  compactSeats,
  discardPresses,
  joinSeat,
  readMenus,
  takePress,
} from '@hillock/input';
import { attachInput, createTouchControls } from '@hillock/input/dom';
import {
  createUi,
  handleUiEvents,
  layoutPanels,
  menuButton,
  type Panel,
  setWidgets,
  steerUi,
  type Widget,
} from '@hillock/ui';
import { attachUi } from '@hillock/ui/dom';
import { seats } from './controls';
import { drawGame, players, stepGame } from './game';
import { playerMenu } from './menu';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const context = canvas.getContext('2d') as CanvasRenderingContext2D;
const ui = createUi();
const devices = attachInput(seats, { element: canvas, storageKey: 'hillock.settings-example' });
const touch = createTouchControls(seats, { visible: false });
// Seats steer the menu, so that a second player at the keyboard has a focus of their own.
const page = attachUi(ui, { element: canvas, theme: true, keys: false });
const widgets: Widget[] = [];
let isOpen = true;

function setOpen(open: boolean): void {
  isOpen = seats.joinable = open;
  // Someone who has used only a finger plays by touch, and gets the keyboard's list back in the menu.
  const pointing = seats.list[ui.pointerPlayer].device;
  if (pointing === 'touch' || (pointing === 'keyboard' && seats.lastDevice === 'touch')) {
    assignSeat(seats, ui.pointerPlayer, open ? 'keyboard' : 'touch');
  }
  for (const seat of seats.list.keys()) cancelRebind(seats, seat);
  discardPresses(seats);
}

/** The mouse and fingers act for the keyboard's player, who joins by using them. */
function seatPointer(): void {
  if (!isOpen) return;
  const joined = joinSeat(seats, 'keyboard');
  if (joined.ok) ui.pointerPlayer = joined.seat;
}

function describeScreen(): Panel {
  if (!isOpen) {
    const corner = { anchor: 'top-right', width: 100, margin: 8 } as const;
    return {
      safeArea: true,
      children: [menuButton('open', 'Settings', () => setOpen(true), corner)],
    };
  }
  const count = Math.max(1, compactSeats(seats));
  const sheets = Array.from({ length: count }, (_, seat) =>
    playerMenu(ui, seat, () => setOpen(false)),
  );
  return { layout: 'row', children: sheets };
}

function frame(dt: number): void {
  devices.poll();
  ui.pointerPlayer = Math.max(
    0,
    seats.list.findIndex(({ device }) => device === 'keyboard' || device === 'touch'),
  );
  if (isOpen) for (const [seat, input] of readMenus(seats, dt).entries()) steerUi(ui, input, seat);
  else if (takePress(seats, 'menu')) setOpen(true);
  else stepGame(dt, canvas);
  handleUiEvents(ui);

  const viewport = page.measure();
  const { width, height } = viewport.screen;
  setWidgets(ui, layoutPanels(describeScreen(), viewport.screen, { ...viewport, ui }, widgets));
  page.update();
  touch.setVisible(!isOpen && seats.list.some(({ device }) => device === 'touch'));
  if (canvas.width !== Math.floor(width) || canvas.height !== Math.floor(height))
    Object.assign(canvas, { width, height });
  drawGame(context);
}

addEventListener('pointerdown', seatPointer, { capture: true });
let last = performance.now();
requestAnimationFrame(function loop(now) {
  frame(Math.min(Math.max(0, now - last) / 1000, 0.1));
  last = now;
  requestAnimationFrame(loop);
});
// For the console, and for the browser tests.
Object.assign(window, { example: { seats, ui, players } });

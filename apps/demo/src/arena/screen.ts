// Which menus and HUDs are up, and what the people's presses do to them.

import {
  assignSeat,
  compactSeats,
  drainEvents,
  leaveSeat,
  readMenus,
  takePress,
} from '@hillock/input';
import {
  getFocus,
  handleUiEvents,
  menuButton,
  onScreenKeyboard,
  type Panel,
  type PanelChild,
  setFocus,
  steerUi,
} from '@hillock/ui';
import { playSound } from '../shell/sound';
import { viewHud } from './hud/hud';
import { closeShop } from './hud/shop';
import { gameOverMenu, steerGameOver } from './menus/game-over';
import { hasPauseButton, text } from './menus/parts';
import { pauseMenu } from './menus/pause';
import { replayBar } from './menus/replay';
import { RECONNECTING } from './online/wording';
import { closeMenu, listSeatsInPlay, openMenu, type Page } from './page';
import { SOUNDS } from './sounds';

export const FOOTNOTE_HEIGHT = 20;

/** Everything over the 3D picture, as one tree. */
export function describeScreen(page: Page, footnote: string | null): Panel {
  const { session, highlight } = page;
  const menu = page.menus.at(-1);
  const hasPad = page.seats.list[0].device?.startsWith('gamepad');
  const layers: PanelChild[] = [];
  if (menu) layers.push({ ...menu(page), className: 'shade' });
  else if (page.showing) layers.push(replayBar(page, page.showing));
  else if (!session) layers.push(page.lobby.menu(page), hasPad && onScreenKeyboard(page.ui));
  else if (highlight) layers.push(gameOverMenu(page, session, highlight));
  else
    layers.push(
      ...listSeatsInPlay(page).map((seat) => viewHud(page, session, seat)),
      hasPauseButton(page) && pauseButton(page),
    );

  if (session?.status === 'reconnecting' && !highlight) {
    const place: Panel = { anchor: 'center', offset: [0, 50], maxWidth: 360 };
    layers.push(text(RECONNECTING, 'notice', 36, { id: 'notice', live: true, ...place }));
  }
  if (footnote)
    layers.push(text(footnote, 'timing', FOOTNOTE_HEIGHT, { id: 'frame-times', anchor: 'bottom' }));
  return { children: layers };
}

/** Whether a person's device moves their player, and not a menu or their shop. */
export function isAtControls(page: Page, seat: number): boolean {
  return isPlaying(page) && !page.people[seat].shopping;
}

export function pause(page: Page): void {
  if (isPlaying(page)) openMenu(page, pauseMenu);
}

/** Acts on the devices. */
export function steerScreen(page: Page, elapsed: number): void {
  const { seats, ui, session } = page;
  seats.joinable = session === null && page.menus.length === 0 && !page.showing;
  // Alone on a page, whichever device was touched last is the one in hand.
  if (seats.list.length === 1 && seats.lastDevice) assignSeat(seats, 0, seats.lastDevice);
  else if (seats.joinable) compactSeats(seats);
  for (const event of drainEvents(seats)) {
    if (event.type === 'joined') playSound(SOUNDS.select);
    else if (event.type === 'left' && !seats.list[event.seat].taken) setFocus(ui, null, event.seat);
    else if (event.type === 'disconnected' || event.type === 'pointer-lock-lost') pause(page);
  }
  const pointing = seats.list.findIndex(
    ({ device }) => device === 'keyboard' || device === 'touch',
  );
  ui.pointerPlayer = Math.max(pointing, 0);

  if (takePress(seats, 'pause') && session) {
    // Escape is the key for going back too, and that comes first.
    const leavesShop = seats.lastDevice === 'keyboard' && page.people[pointing]?.shopping;
    if (page.menus.length > 0) closeMenu(page);
    else if (!leavesShop) pause(page);
  }
  if (session && page.highlight && !page.showing) steerGameOver(page, session, page.highlight);
  const steering = readMenus(seats, elapsed);
  if (steering.length === 0) steerUi(ui, {});
  for (const [seat, input] of steering.entries()) {
    if (isAtControls(page, seat)) continue;
    const before = getFocus(ui, seat);
    steerUi(ui, input, seat);
    if (input.direction && getFocus(ui, seat) !== before) playSound(SOUNDS.move);
  }

  const events = handleUiEvents(ui);
  for (const event of events) if (event.type === 'back') goBack(page, event.player);
  if (events.some(({ type }) => type === 'activated' || type === 'changed'))
    playSound(SOUNDS.select);
}

function isPlaying({ session, highlight, menus }: Page): boolean {
  return session !== null && highlight === null && menus.length === 0;
}

function goBack(page: Page, seat: number): void {
  if (page.menus.length > 0) closeMenu(page);
  else if (page.showing) page.showing = null;
  else if (page.session) closeShop(page, seat);
  else if (page.seats.list.length > 1) leaveSeat(page.seats, seat);
}

function pauseButton(page: Page): Panel {
  const more: Panel = { className: 'pause', anchor: 'top-right', width: 44, margin: 6 };
  const button = menuButton('pause-button', 'Pause', () => pause(page), more);
  return { safeArea: true, children: [button] };
}

// Which menus and HUDs are up, and what the people's presses do to them.
import { assignSeat, drainEvents, readMenus, takePress } from '@hillock/input';
import { getFocus, setFocus, steerUi } from '@hillock/ui';
import { playSound } from '../shell/sound';
import { storeControls } from './controls';
import { viewHud } from './hud/hud';
import { gameOverMenu } from './menus/game-over';
import { leaveLobby } from './menus/lobby';
import { pauseMenu } from './menus/pause';
import { button, findPart, type Part, text } from './menus/widgets';
import { RECONNECTING } from './online/wording';
import { closeMenu, openMenu, type Page } from './page';
import { SOUNDS } from './sounds';

/** Everything over the 3D picture, as one tree. */
export function describeScreen(page: Page, footnote: string | null): Part {
  const { session, highlight } = page;
  const menu = page.menus.at(-1);
  const layers: NonNullable<Part['children']>[number][] = [];
  if (menu) layers.push({ id: 'shade', role: 'panel', className: 'shade' }, menu(page));
  else if (!session) layers.push(page.lobby.menu(page));
  else if (highlight) layers.push(gameOverMenu(page, session, highlight));
  else
    layers.push(
      ...session.locals.map((_, seat) => viewHud(page, session, seat)),
      pauseButton(page),
    );

  if (session?.status === 'reconnecting' && !highlight) {
    const place: Part = { anchor: 'center', offset: [0, 50], maxWidth: 360 };
    layers.push(text(RECONNECTING, 'notice', 36, { id: 'notice', live: true, ...place }));
  }
  if (footnote)
    layers.push(
      text(footnote, 'timing', 20, { id: 'frame-times', anchor: 'bottom-left', maxWidth: 480 }),
    );
  return { children: layers };
}

/** Whether a person's device moves their player, and not a menu or their shop. */
export function isAtControls(page: Page, seat: number): boolean {
  return isPlaying(page) && !page.people[seat].shopping;
}

export function pause(page: Page): void {
  if (isPlaying(page)) openMenu(page, pauseMenu);
}

/** Acts on the devices. `screen` is the tree that is being shown. */
export function steerScreen(page: Page, screen: Part, elapsed: number): void {
  const { seats, ui, session } = page;
  seats.joinable = session === null && page.menus.length === 0;
  // Alone on a page, whichever device was touched last is the one in hand.
  if (seats.list.length === 1 && seats.lastDevice) assignSeat(seats, 0, seats.lastDevice);
  for (const event of drainEvents(seats)) {
    if (event.type === 'joined') playSound(SOUNDS.select);
    else if (event.type === 'left' && !seats.list[event.seat].taken) setFocus(ui, null, event.seat);
    else if (event.type === 'rebound') storeControls(seats);
    else if (event.type === 'disconnected' || event.type === 'pointer-lock-lost') pause(page);
  }
  const pointing = seats.list.findIndex(
    ({ device }) => device === 'keyboard' || device === 'touch',
  );
  ui.pointerPlayer = Math.max(pointing, 0);

  if (takePress(seats, 'pause') && session) {
    if (page.menus.length > 0) closeMenu(page);
    else pause(page);
  }
  const steering = readMenus(seats, elapsed);
  if (steering.length === 0) steerUi(ui, {});
  for (const [seat, input] of steering.entries()) {
    if (isAtControls(page, seat)) continue;
    const before = getFocus(ui, seat);
    steerUi(ui, input, seat);
    if (input.direction && getFocus(ui, seat) !== before) playSound(SOUNDS.move);
  }

  for (const event of drainEvents(ui)) {
    if (event.type === 'back') goBack(page, event.player);
    if (event.type !== 'activated' && event.type !== 'changed') continue;
    const part = findPart(screen, event.id);
    // Pressing a choice both activates and changes it. Only the change counts.
    if (!part?.onUse || (event.type === 'activated') !== (part.role === 'button')) continue;
    part.onUse(event.player, event.type === 'changed' ? event.value : undefined);
    playSound(SOUNDS.select);
  }
}

function isPlaying({ session, highlight, menus }: Page): boolean {
  return session !== null && highlight === null && menus.length === 0;
}

function goBack(page: Page, seat: number): void {
  if (page.menus.length > 0) closeMenu(page);
  else if (page.session) page.people[seat].shopping = false;
  else if (page.seats.list.length > 1) leaveLobby(page.seats, seat);
}

/** A finger has no Escape key. */
function pauseButton(page: Page): Part | false {
  if (!page.seats.list.some(({ device }) => device === 'touch')) return false;
  const more: Part = {
    className: 'control pause',
    anchor: 'top-right',
    width: 40,
    height: 40,
    margin: 6,
  };
  return { safeArea: true, children: [button('pause-button', 'Pause', () => pause(page), more)] };
}

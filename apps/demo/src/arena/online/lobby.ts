import { type ArenaMode, createArenaGame } from '@hillock/arena';
import { listArenaModes, nameArenaMode } from '@hillock/arena/maps';
import type { EndReason } from '@hillock/online';
import { findKeptRoom, isJoinError, joinGame, MAX_NAME_LENGTH } from '@hillock/online/client';
import { menuButton, menuField, menuRow, type Panel } from '@hillock/ui';
import { openStored } from '../../shell/storage';
import { controlsButton, ensureSeated, homeButton } from '../menus/lobby';
import { mapButton } from '../menus/maps';
import { mainButton, sheet, text } from '../menus/parts';
import { type Lobby, type Page, type Session, setSession } from '../page';
import { MODE_NAMES, settings } from '../settings';
import { readInvitation, SERVER, writeInvitation } from './address';
import { waitingRoom } from './waiting-room';
import { inventName, modeChoice, NO_SERVER, readRoomMode, TROUBLES } from './wording';

interface Visit {
  session: Session | null;
  joining: AbortController | null;
  trouble: string;
  /** The link that was last copied. */
  copied: string;
}

const game = createArenaGame({ modes: listArenaModes() });
const chosen = openStored<{ name: string; mode: ArenaMode }>(
  'online',
  { name: inventName(), mode: 'hill' },
  (key, value) => key !== 'mode' || Object.hasOwn(MODE_NAMES, String(value)),
);

/** Where one person picks a name and a mode, and finds a room. Nothing is sent until they do. */
export function createOnlineLobby(): Lobby {
  const trouble = SERVER ? '' : NO_SERVER;
  const visit: Visit = { session: null, joining: null, trouble, copied: '' };
  const room = readInvitation()?.room;
  let isReturning = !!SERVER && !!room && room === findKeptRoom(game, SERVER);
  return {
    get mode() {
      return visit.session?.state.mode ?? chosen.values.mode;
    },
    maxPeople: 1,
    menu: (page) =>
      visit.session ? waitingRoom(page, visit.session, visit) : frontMenu(page, visit),
    update(page, elapsed) {
      if (isReturning) void join(page, visit, room);
      isReturning = false;
      followRoom(page, visit, elapsed);
    },
  };
}

function frontMenu(page: Page, visit: Visit): Panel {
  const { joining, trouble } = visit;
  const { name, mode } = chosen.values;
  const invitation = readInvitation();
  const more = { disabled: !SERVER };
  const title = invitation?.mode ? MODE_NAMES[invitation.mode] : 'Play online';
  const ways = invitation
    ? [
        mainButton('join', 'Join the room', () => join(page, visit, invitation.room), more),
        menuButton('other-games', 'Find another game', () => explain(visit, 'left')),
      ]
    : [
        modeChoice(mode, (mode) => chosen.set({ mode })),
        mapButton(page, settings.values.map, () => {}),
        mainButton('quick', 'Quick match', () => join(page, visit), more),
        menuButton('private', 'Private room', () => join(page, visit, 'new'), more),
      ];
  const host = SERVER.replace(/^\w+:\/\//, '').replace(/^:/, 'port ');
  const status = trouble || (joining ? 'Joining…' : `Playing on ${host}`);
  const wide = { maxLength: MAX_NAME_LENGTH, grow: 3 };
  return sheet(page, invitation ? 'invitation' : 'lobby', 540, [
    text(title, 'title heading', 46, { id: 'title' }),
    menuRow([
      menuField('name', 'Name', name, (name) => chosen.set({ name }), wide),
      menuButton('shuffle', 'Shuffle', () => chosen.set({ name: inventName() })),
    ]),
    ...(joining ? [mainButton('cancel', 'Cancel', () => joining.abort())] : ways),
    menuRow([controlsButton(page), homeButton()]),
    text(status, trouble ? 'note trouble' : 'note', 'fit', { id: 'status', live: true }),
  ]);
}

async function join(page: Page, visit: Visit, room?: string): Promise<void> {
  if (!SERVER || visit.joining || visit.session) return;
  ensureSeated(page);
  // A name that was invented is kept from its first game on.
  chosen.set({ name: chosen.values.name });
  visit.trouble = '';
  visit.joining = new AbortController();
  const { signal } = visit.joining;
  const mode = nameArenaMode(chosen.values.mode, settings.values.map);
  try {
    visit.session = await joinGame(game, SERVER, { name: chosen.values.name, mode, room, signal });
  } catch (error) {
    if (isJoinError(error)) explain(visit, error.reason);
    else if (!signal.aborted) visit.trouble = `“${SERVER}” is not the address of a game server.`;
  }
  visit.joining = null;
}

function followRoom(page: Page, visit: Visit, elapsed: number): void {
  const { session } = visit;
  if (!session) return;
  const { room, roster, reason } = session;
  writeInvitation({ room: room ?? '', mode: readRoomMode(roster)[0] });
  if (reason) {
    explain(visit, reason);
    visit.session = null;
    if (page.session) setSession(page, null);
  } else if (roster.phase === 'waiting') session.advance(elapsed);
  else if (!page.session) setSession(page, session);
}

function explain(visit: Visit, reason: EndReason): void {
  visit.trouble = TROUBLES[reason] ?? TROUBLES.unavailable;
  if (reason === 'left' || reason === 'no-such-room') writeInvitation(null);
}

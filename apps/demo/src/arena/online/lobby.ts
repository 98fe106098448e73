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
import { findServer, readInvitation, writeInvitation } from './address';
import { waitingRoom } from './waiting-room';
import { inventName, modeChoice, NO_SERVER, readRoomMode, TROUBLES } from './wording';

/** Where one person picks a name and a mode, and finds a room. Nothing is sent until they do. */
export function createOnlineLobby(): Lobby {
  const server = findServer();
  const { values: chosen, save } = openStored<{ name: string; mode: ArenaMode }>(
    'online',
    { name: inventName(), mode: 'hill' },
    (key, value) => key !== 'mode' || Object.hasOwn(MODE_NAMES, String(value)),
  );
  const game = createArenaGame({ modes: listArenaModes() });
  let session: Session | null = null;
  let joining: AbortController | null = null;
  let trouble = server ? '' : NO_SERVER;
  let isNewPage = true;

  function rename(name: string): void {
    chosen.name = name;
    save();
  }

  async function join(page: Page, room?: string): Promise<void> {
    if (!server || joining || session) return;
    ensureSeated(page);
    save();
    trouble = '';
    joining = new AbortController();
    const { signal } = joining;
    try {
      session = await joinGame(game, server, {
        name: chosen.name,
        mode: nameArenaMode(chosen.mode, settings.values.map),
        room,
        signal,
      });
    } catch (error) {
      if (isJoinError(error)) explain(error.reason);
      else if (!signal.aborted) trouble = `“${server}” is not the address of a game server.`;
    }
    joining = null;
  }

  function explain(reason: EndReason): void {
    trouble = TROUBLES[reason] ?? TROUBLES.unavailable;
    if (reason === 'left' || reason === 'no-such-room') writeInvitation(null);
  }

  function chooseMode(mode: ArenaMode): void {
    chosen.mode = mode;
    save();
  }

  function frontMenu(page: Page): Panel {
    const invitation = readInvitation();
    const more = { disabled: !server };
    const title = invitation?.mode ? MODE_NAMES[invitation.mode] : 'Play online';
    const ways = invitation
      ? [
          mainButton('join', 'Join the room', () => join(page, invitation.room), more),
          menuButton('other-games', 'Find another game', () => explain('left')),
        ]
      : [
          modeChoice(chosen.mode, chooseMode),
          mapButton(page, settings.values.map, () => {}),
          mainButton('quick', 'Quick match', () => join(page), more),
          menuButton('private', 'Private room', () => join(page, 'new'), more),
        ];
    const cancel = mainButton('cancel', 'Cancel', () => joining?.abort());
    const status = joining
      ? 'Joining…'
      : `Playing on ${server.replace(/^\w+:\/\//, '').replace(/^:/, 'port ')}`;
    return sheet(page, invitation ? 'invitation' : 'lobby', 540, [
      text(title, 'title heading', 46, { id: 'title' }),
      menuRow([
        menuField('name', 'Name', chosen.name, rename, { maxLength: MAX_NAME_LENGTH, grow: 3 }),
        menuButton('shuffle', 'Shuffle', () => rename(inventName())),
      ]),
      ...(joining ? [cancel] : ways),
      menuRow([controlsButton(page), homeButton()]),
      text(trouble || status, trouble ? 'note trouble' : 'note', 'fit', {
        id: 'status',
        live: true,
      }),
    ]);
  }

  function follow(page: Page, { room, roster, reason }: Session, elapsed: number): void {
    writeInvitation({ room: room ?? '', mode: readRoomMode(roster)[0] });
    if (reason) {
      explain(reason);
      session = null;
      if (page.session) setSession(page, null);
    } else if (roster.phase === 'waiting') session?.advance(elapsed);
    else if (!page.session) setSession(page, session);
  }

  return {
    get mode() {
      return session?.state.mode ?? chosen.mode;
    },
    maxPeople: 1,
    menu: (page) => (session ? waitingRoom(page, session) : frontMenu(page)),
    update(page, elapsed) {
      const room = isNewPage && server && readInvitation()?.room;
      if (room && room === findKeptRoom(game, server)) void join(page, room);
      isNewPage = false;
      if (session) follow(page, session, elapsed);
    },
  };
}

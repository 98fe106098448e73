import { type ArenaMode, predictArenaInput } from '@hillock/arena';
import { type Connection, joinArena, MAX_NAME_LENGTH, type Wish } from 'server/client';
import { openStored } from '../../shell/storage';
import { controlsButton, ensureSeated, homeButton } from '../menus/lobby';
import { button, choice, mainButton, type Part, row, sheet, text } from '../menus/widgets';
import { type Lobby, type Page, setSession } from '../page';
import { findServer, putRoomInAddress, roomInAddress } from './address';
import { createOnlineSession } from './session';
import { createTextField } from './text-field';
import { createWaitingRoom } from './waiting-room';
import { inventName, NO_SERVER, TROUBLES } from './wording';

const MODE_NAMES: Record<ArenaMode, string> = { hill: 'King of the Hill', defuse: 'Defuse' };
const IDLE = predictArenaInput(null);

/** Where one person picks a name and a mode, and finds a room. Nothing is sent until they do. */
export function createOnlineLobby(): Lobby {
  const server = findServer();
  const { values: chosen, save } = openStored<{ name: string; mode: ArenaMode }>(
    'online',
    { name: inventName(), mode: 'hill' },
    (key, value) => key !== 'mode' || Object.hasOwn(MODE_NAMES, String(value)),
  );
  const nameField = createTextField('name', 'Name');
  const waitingRoom = createWaitingRoom();
  let connection: Connection | null = null;
  let trouble = server ? '' : NO_SERVER;

  function rename(name: string): void {
    chosen.name = name;
    if (nameField.input.value !== name) nameField.input.value = name;
    save();
  }
  Object.assign(nameField.input, { value: chosen.name, maxLength: MAX_NAME_LENGTH });
  nameField.input.addEventListener('input', () => rename(nameField.input.value));

  function join(page: Page, wish: Wish): void {
    if (!server || connection) return;
    ensureSeated(page.seats);
    save();
    trouble = '';
    connection = joinArena(server, wish);
  }

  function chooseMode(word: string): void {
    chosen.mode = word === MODE_NAMES.hill ? 'hill' : 'defuse';
    save();
  }

  function frontMenu(page: Page): Part {
    const room = connection?.game ? null : roomInAddress();
    const more = { disabled: !server };
    const ask = (kind: 'quick' | 'private') => () => join(page, { kind, ...chosen });
    const ways = room
      ? [
          mainButton(
            'join',
            'Join the room',
            () => join(page, { kind: 'join', room, ...chosen }),
            more,
          ),
          button('other-games', 'Find another game', () => putRoomInAddress(null)),
        ]
      : [
          choice('mode', 'Game', Object.values(MODE_NAMES), MODE_NAMES[chosen.mode], chooseMode),
          mainButton('quick', 'Quick match', ask('quick'), more),
          button('private', 'Private room', ask('private'), more),
        ];
    const status = connection ? 'Joining…' : `Playing on ${server?.replace(/^\w+:\/\//, '')}`;
    return sheet(page, room ? 'invitation' : 'lobby', 460, [
      text('Play online', 'title heading', 46),
      row(
        34,
        nameField.part,
        button('shuffle', 'Shuffle', () => rename(inventName())),
      ),
      ...ways,
      row(34, controlsButton(page), homeButton()),
      text(trouble || status, trouble ? 'note trouble' : 'note', 50, { id: 'status', live: true }),
    ]);
  }

  function follow(page: Page, open: Connection, elapsed: number): void {
    const { game } = open;
    if (open.trouble) {
      trouble = TROUBLES[open.trouble] ?? TROUBLES.unavailable;
      connection = null;
      if (open.trouble === 'left' || open.trouble === 'no-such-room') putRoomInAddress(null);
      if (page.session) setSession(page, null);
    } else if (game && !page.session) {
      putRoomInAddress(game.roomId);
      if (game.client.confirmedState.phase === 'menu') open.advance(elapsed, () => IDLE);
      else setSession(page, createOnlineSession(open));
    }
  }

  return {
    get mode() {
      return connection?.game?.roster.mode ?? chosen.mode;
    },
    maxPeople: 1,
    menu(page) {
      const roster = connection?.game?.roster;
      if (connection && roster?.isPrivate) return waitingRoom.menu(page, connection, roster);
      return frontMenu(page);
    },
    update(page, elapsed) {
      if (connection) follow(page, connection, elapsed);
      nameField.place(page.ui);
      waitingRoom.update(page);
    },
  };
}

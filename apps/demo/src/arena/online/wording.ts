import type { ArenaMode } from '@hillock/arena';
import { type ArenaMapName, parseArenaMode } from '@hillock/arena/maps';
import type { EndReason, Roster } from '@hillock/online';
import { menuChoice, type Panel } from '@hillock/ui';
import { text } from '../menus/parts';
import { MODE_NAMES } from '../settings';

export const NO_SERVER =
  'This page has no game server. In the repository, run “pnpm online” (Node 22 or newer) and open the address that it prints.';

const REFUSED = 'The server refused what this page sent. Reload it and try again.';

export const TROUBLES: Record<EndReason, string> = {
  left: '',
  unreachable: `The game server does not answer. ${import.meta.hot ? 'To start one, run “pnpm online”.' : 'Try again in a moment.'}`,
  unauthorized: 'The server does not let you in.',
  replaced: 'Your seat was taken up in another tab.',
  'game-error': 'The game failed on this page.',
  unavailable: 'The server is not taking players just now. Try again in a moment.',
  'no-such-room': 'That room has closed.',
  'room-full': 'That room is full.',
  'server-full': 'The server has no room for another game. Try again in a moment.',
  'too-many-requests': 'Too many tries from your network. Wait a few seconds.',
  'other-version': 'The server runs another version of the game. Reload this page.',
  'bad-request': 'The server cannot read that request. Check the link.',
  'bad-message': REFUSED,
  'too-frequent': REFUSED,
  'too-slow': 'Your connection fell too far behind the game.',
  idle: 'You were away for ten minutes, so your seat was given up.',
  'shut-down': 'The server has shut down. Try again in a moment.',
  'server-error': 'The game failed on the server.',
};

export const RECONNECTING = 'Connection lost. Reconnecting…';

/** How the vote for the next game stands. */
export function voteLine({ roster, status }: { roster: Roster; status: string }): Panel {
  const people = roster.people.filter((person) => person !== null);
  const count = `${people.filter(({ ready }) => ready).length} of ${people.length} ready`;
  const vote = roster.startsIn === null ? count : `${count} · starts in ${roster.startsIn}`;
  const words = status === 'open' ? vote : RECONNECTING;
  return text(words, 'note message', 22, { id: 'vote', live: true });
}

/** What the room's next game is. A server may have modes of its own, which show as the first. */
export function readRoomMode({ nextMode }: Roster): [ArenaMode, ArenaMapName] {
  return parseArenaMode(nextMode) ?? ['hill', 'yard'];
}

export function modeChoice(mode: ArenaMode, choose: (mode: ArenaMode) => void): Panel {
  const choices = { [MODE_NAMES.hill]: 'hill', [MODE_NAMES.defuse]: 'defuse' } as const;
  return menuChoice<ArenaMode>('mode', 'Game', choices, mode, choose);
}

const MANNERS = 'Brave Calm Dizzy Eager Jolly Lucky Nimble Plucky Sly Swift'.split(' ');
const CREATURES = 'Badger Crow Fox Goat Hare Ibex Lynx Marmot Owl Yak'.split(' ');

/** For those who have no keyboard, or no wish to type. */
export function inventName(): string {
  const pick = (words: string[]): string => words[Math.floor(Math.random() * words.length)];
  return `${pick(MANNERS)} ${pick(CREATURES)}`;
}

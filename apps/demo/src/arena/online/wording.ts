import type { Roster, Trouble } from 'server/client';

export const NO_SERVER =
  'This page has no game server. In the repository, run “pnpm online” (Node 22 or newer) and open the address that it prints.';

const REFUSED = 'The server refused what this page sent. Reload it and try again.';

export const TROUBLES: Record<Trouble, string> = {
  left: '',
  unreachable:
    'The game server does not answer. To start one, run “pnpm online” in the repository.',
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
export function describeVote({ people, startsIn }: Roster): string {
  if (startsIn === 0) return 'Starting…';
  const here = people.filter((person) => person && !person.away);
  const count = `${here.filter((person) => person?.ready).length} of ${here.length} ready`;
  return startsIn === null ? count : `${count} · starts in ${startsIn}`;
}

const MANNERS = 'Brave Calm Dizzy Eager Jolly Lucky Nimble Plucky Sly Swift'.split(' ');
const CREATURES = 'Badger Crow Fox Goat Hare Ibex Lynx Marmot Owl Yak'.split(' ');

/** For those who have no keyboard, or no wish to type. */
export function inventName(): string {
  const pick = (words: string[]): string => words[Math.floor(Math.random() * words.length)];
  return `${pick(MANNERS)} ${pick(CREATURES)}`;
}

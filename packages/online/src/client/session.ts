// A session whose game is on a server.
import { drainEvents, emit } from '@hillock/core';
import { checkInteger, checkNumber, checkOneOf, type Writable } from '@hillock/core/internal';
import {
  advanceClient,
  messageForAuthority,
  receiveFromAuthority,
  setInputDelay,
} from '@hillock/core/rollback';
import type { CheckedGame } from '../game';
import { MESSAGE, type RosterMessage, rosterFormat } from '../protocol';
import { createSession, type InputReader, type Session } from '../session';
import { type Connection, close, send } from './connection';
import { createPlay, type Play, type PlayOptions, stepPlay } from './play';

/** A client's end of a room. */
export interface RoomClient {
  readonly game: CheckedGame;
  readonly connection: Connection;
  readonly options: PlayOptions;
  /** A roster is shown together with the ticks that follow it, so that the two always agree. */
  latest: RosterMessage | null;
  /** It is there once the first state has arrived. */
  joined: Joined | null;
}

interface Joined {
  readonly session: Writable<Session>;
  play: Play;
  /** Seconds since it last sent anything. */
  quietFor: number;
}

/** A client whose clock is waiting still sends, since the replies are what set its clock. */
const MAX_QUIET_SECONDS = 1 / 30;

export function receive(client: RoomClient, type: number, bytes: Uint8Array): void {
  if (type === MESSAGE.roster) client.latest = rosterFormat.load(bytes);
  else if (type === MESSAGE.game && client.latest) receiveTicks(client, client.latest, bytes);
}

function receiveTicks(client: RoomClient, message: RosterMessage, bytes: Uint8Array): void {
  const { roster } = message;
  const last = client.joined?.play;
  const isNewGame = roster.game !== last?.number;
  const isSamePlay = last && !isNewGame && roster.seat === last.seat;
  // The first message of a game holds a save, so a new client is whole at once.
  const play = isSamePlay ? last : createPlay(client.game, message, client.options);
  // The streams outlast a game, so that its last events can be drained after the next has begun.
  if (last && !isSamePlay) {
    const { confirmed, predicted } = last.client;
    Object.assign(play.client, { confirmed, predicted });
  }
  receiveFromAuthority(play.client, bytes);
  if (!isSamePlay) send(client.connection, MESSAGE.started, Uint8Array.of(roster.game));

  client.joined ??= join(client, play, message);
  client.joined.play = play;
  const { session } = client.joined;
  for (const event of drainEvents(play.client)) emit(session, event);
  if (isNewGame && roster.phase !== 'waiting') emit(session, { type: 'started' });
  if (!isSamePlay) session.locals = play.seat === null ? [] : [play.seat];
  const { seat, replay, delayedInputs } = play;
  Object.assign(session, { status: 'open', roster, seat, replay, delayedInputs });
  show(client.joined);
}

function join(client: RoomClient, play: Play, { roster }: RosterMessage): Joined {
  const { connection, options } = client;
  const session: Writable<Session> = {
    ...createSession(play.client.state, play.replay, roster),
    confirmed: play.client.confirmed,
    predicted: play.client.predicted,
    room: connection.room?.roomId ?? null,
    advance: (elapsed, readInputs) => advance(joined, connection, elapsed, readInputs),
    ready: () => send(connection, MESSAGE.ready, new Uint8Array()),
    takeSeat(seat) {
      checkInteger('takeSeat', 'seat', seat, 0, session.roster.people.length - 1);
      send(connection, MESSAGE.seat, Uint8Array.of(seat));
    },
    setMode(mode) {
      checkOneOf('setMode', 'mode', mode, connection.modes);
      send(connection, MESSAGE.mode, new TextEncoder().encode(mode));
    },
    setInputDelay(ticks) {
      setInputDelay(joined.play.client, ticks);
      options.inputDelay = ticks;
    },
    leave: () => close(connection, 'left'),
  };
  const joined = { session, play, quietFor: 0 };
  return joined;
}

function advance(
  joined: Joined,
  connection: Connection,
  elapsed: number,
  readInputs: InputReader | undefined,
): void {
  checkNumber('advance', 'elapsed', elapsed, 0);
  const { session, play } = joined;
  if (session.status !== 'open') return;
  const steps = isMoving(joined) ? advanceClient(play.client, elapsed) : 0;
  for (let step = 0; step < steps; step++) stepPlay(play, readInputs);
  show(joined);

  joined.quietFor += elapsed;
  if (steps === 0 && joined.quietFor < MAX_QUIET_SECONDS) return;
  joined.quietFor = 0;
  send(connection, MESSAGE.game, messageForAuthority(play.client));
}

/** Before a game and after it, there is nothing to predict. */
function show(joined: Joined): void {
  const { session, play } = joined;
  const { state, tick, alpha, confirmedState, confirmedTick } = play.client;
  const isPredicted = isMoving(joined);
  session.state = isPredicted ? state : confirmedState;
  session.tick = isPredicted ? tick : confirmedTick;
  session.alpha = isPredicted ? alpha : 1;
  session.confirmedState = confirmedState;
}

function isMoving({ session, play }: Joined): boolean {
  return session.roster.phase !== 'waiting' && !play.game.isOver(play.client.confirmedState);
}

import {
  ARENA_TICK_RATE,
  type Arena,
  type ArenaEvent,
  type ArenaInput,
  arenaSession,
  createArena,
} from '@hillock/arena';
import { isFormatError } from '@hillock/core';
import {
  advanceClient,
  createClient,
  createReplay,
  messageForAuthority,
  type Replay,
  type RollbackClient,
  receiveFromAuthority,
  stepClient,
} from '@hillock/core/rollback';
import { MESSAGE, type Roster, rosterFormat } from '../protocol';
import { openLine, type Trouble, type Wish } from './line';

/** A seat in an arena on a server. Read its fields on each frame. */
export interface Connection {
  status: 'joining' | 'open' | 'reconnecting' | 'closed';
  /** Why it is closed. */
  trouble: Trouble | null;
  /** `null` until it has first been open. It is replaced on each reconnection. */
  game: {
    readonly roomId: string;
    readonly client: RollbackClient<Arena, ArenaInput, ArenaEvent>;
    readonly replay: Replay<Arena, ArenaInput, ArenaEvent>;
    /** The inputs that have been read and are still waiting out the input delay. */
    readonly delayed: ArenaInput[];
    roster: Roster;
  } | null;
  /** Plays the ticks that are due, calling `read` for each, and sends the inputs. */
  advance(elapsed: number, read: () => ArenaInput): void;
  /** Votes for the next game. */
  sendReady(): void;
  leave(): void;
}

const INPUT_DELAY = 2;
/** Two seconds, to cover a long round trip together with slow frames. */
const WINDOW = 2 * ARENA_TICK_RATE;
const REPLAY_TICKS = 120 * ARENA_TICK_RATE;
/** A client whose clock is waiting still sends, since the replies are what set its clock. */
const MAX_QUIET_SECONDS = 1 / 30;

/** Starts to join a room on `server`, an http or https address. */
export function joinArena(server: string, wish: Wish): Connection {
  let roomId = '';
  let roster: Roster | null = null;
  let quietFor = 0;

  const connection: Connection = {
    status: 'joining',
    trouble: null,
    game: null,
    advance(elapsed, read) {
      if (!connection.game || connection.status !== 'open') return;
      const { client, delayed } = connection.game;
      const steps = advanceClient(client, elapsed);
      for (let step = 0; step < steps; step++) {
        const input = { ...read() };
        // Between games the server ignores a jump, and predicting one would show a false start.
        if (client.state.phase !== 'playing') input.jump = false;
        stepClient(client, input);
        if (delayed.push(input) > INPUT_DELAY) delayed.shift();
      }
      quietFor += elapsed;
      if (steps === 0 && quietFor < MAX_QUIET_SECONDS) return;
      quietFor = 0;
      line.send(MESSAGE.game, messageForAuthority(client));
    },
    sendReady: () => line.send(MESSAGE.ready, new Uint8Array()),
    leave: () => line.close('left'),
  };

  function receive(type: number, bytes: Uint8Array): void {
    if (type === MESSAGE.roster) roster = rosterFormat.load(bytes);
    if (!roster) return;
    if (connection.status === 'open' && connection.game) {
      connection.game.roster = roster;
      if (type === MESSAGE.game) receiveFromAuthority(connection.game.client, bytes);
    } else if (type === MESSAGE.game) {
      // The first message on each socket holds a save, so the new client is whole at once.
      const game = createGame(roomId, roster);
      receiveFromAuthority(game.client, bytes);
      Object.assign(connection, { game, status: 'open' });
    }
  }

  const line = openLine(server, wish, {
    opened(id) {
      roomId = id;
      roster = null;
    },
    received(type, bytes) {
      try {
        receive(type, bytes);
      } catch (error) {
        if (!isFormatError(error)) throw error;
        line.close('other-version');
      }
    },
    dropped() {
      if (connection.game) connection.status = 'reconnecting';
    },
    closed: (trouble) => Object.assign(connection, { trouble, status: 'closed' }),
  });
  return connection;
}

function createGame(roomId: string, roster: Roster): NonNullable<Connection['game']> {
  const session = arenaSession(createArena({ mode: roster.mode, players: roster.people.length }));
  const replay = createReplay({ ...session, keepTicks: REPLAY_TICKS });
  const client = createClient({
    ...session,
    replay,
    seat: roster.seat,
    inputDelay: INPUT_DELAY,
    window: WINDOW,
  });
  return { roomId, roster, client, replay, delayed: [] };
}

import assert from 'node:assert/strict';
import { Client, type Room } from '@colyseus/sdk';
import {
  type Arena,
  type ArenaInput,
  arenaSession,
  createArena,
  drainEvents,
  loadArena,
  stepArena,
} from '@hillock/arena';
import {
  advanceClient,
  createClient,
  messageForAuthority,
  receiveFromAuthority,
  stepClient,
} from '@hillock/core/rollback';

export const SEATS = 4;
/** The type of the messages that carry inputs and ticks. */
const GAME_MESSAGE = 0;

/** The four clients of one room. */
export interface Party {
  /** Plays `frames` sixtieths of a second, and sends one message on each socket. */
  advance(frames: number): void;
  /** Throws unless all four are in a game, and every checksum has matched. */
  check(): void;
  leave(): void;
}

/** It stands where the predicted state would, and is never stepped. */
const unplayed = createArena({ players: SEATS });
const session = arenaSession(unplayed);
const game: typeof session.game = {
  ...session.game,
  step: (arena, inputs) => arena === unplayed || stepArena(arena, inputs),
  loadTick:
    session.game.loadTick &&
    ((bytes, into) => (into === unplayed ? into : (session.game.loadTick?.(bytes, into) ?? into))),
  load: (bytes, into): Arena => (into === unplayed ? into : loadArena(bytes, into)),
};

/** Fills one quick match. `joinGame` would make each of the four predict, which is not the server's work. */
export async function gatherParty(server: string): Promise<Party> {
  const client = createClient({ ...session, game, seat: 0, maxEvents: 1 });
  const rooms: Room[] = [];
  while (rooms.length < SEATS) {
    const body = JSON.stringify({ version: 1, kind: 'quick', mode: 'hill', name: '' });
    const { reservation } = await (await fetch(`${server}/seat`, { method: 'POST', body })).json();
    const room = await new Client(server).consumeSeatReservation(reservation);
    const isChecker = rooms.push(room) === 1;
    room.onMessage('*', (type, bytes: Uint8Array) => {
      if (isChecker && type === GAME_MESSAGE) receiveFromAuthority(client, bytes);
    });
  }

  return {
    advance(frames) {
      if (!client.ready) return;
      for (let steps = advanceClient(client, frames / 60); steps > 0; steps--) {
        stepClient(client, scriptAt(client.tick));
      }
      const message = messageForAuthority(client);
      for (const room of rooms) room.sendBytes(GAME_MESSAGE, message);
    },
    check() {
      assert.ok(rooms.every((room) => room.connection.isOpen && room.roomId === rooms[0].roomId));
      assert.equal(client.confirmedState.phase, 'playing');
      assert.ok(client.confirmedState.players.every(({ bot }) => !bot));
      assert.ok(drainEvents(client).every(({ type }) => type !== 'desync'));
    },
    leave() {
      for (const room of rooms) void room.leave();
    },
  };
}

/** Runs in curves, looks about, shoots half the time and jumps every two seconds. */
function scriptAt(tick: number): ArenaInput {
  return {
    ...session.idleInput,
    moveX: Math.sin(tick / 50),
    moveZ: -1,
    yawDelta: 0.01 + 0.03 * Math.sin(tick / 20),
    pitchDelta: 0.004 * Math.cos(tick / 30),
    shoot: tick % 180 < 90,
    jump: tick % 120 === 0,
  };
}

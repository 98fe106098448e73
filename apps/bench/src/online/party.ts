import assert from 'node:assert/strict';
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
import { type Line, MESSAGE, openLine, type Roster, rosterFormat, type Wish } from 'server/client';

export const SEATS = 4;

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
  load: (bytes, into): Arena => (into === unplayed ? into : loadArena(bytes, into)),
};

export async function gatherParty(server: string): Promise<Party> {
  const client = createClient({ ...session, game, seat: 0, maxEvents: 1 });
  const lines: Line[] = [];
  let roster: Roster | undefined;
  let drops = 0;

  function addLine(
    wish: Wish,
    received: (type: number, bytes: Uint8Array) => void,
  ): Promise<string> {
    return new Promise((opened, closed) => {
      lines.push(openLine(server, wish, { opened, closed, received, dropped: () => drops++ }));
    });
  }
  const room = await addLine({ kind: 'private', mode: 'hill', name: '' }, (type, bytes) => {
    if (type === MESSAGE.game) receiveFromAuthority(client, bytes);
    else roster = rosterFormat.load(bytes);
  });
  while (lines.length < SEATS) await addLine({ kind: 'join', room, name: '' }, () => {});
  for (const line of lines) line.send(MESSAGE.ready, new Uint8Array());

  return {
    advance(frames) {
      if (!client.ready) return;
      for (let steps = advanceClient(client, frames / 60); steps > 0; steps--) {
        stepClient(client, scriptAt(client.tick));
      }
      const message = messageForAuthority(client);
      for (const line of lines) line.send(MESSAGE.game, message);
    },
    check() {
      assert.equal(drops, 0);
      assert.equal(client.confirmedState.phase, 'playing');
      assert.equal(roster?.people.filter((person) => person && !person.away).length, SEATS);
      assert.ok(drainEvents(client).every(({ type }) => type !== 'desync'));
    },
    leave() {
      for (const line of lines) line.close('left');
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

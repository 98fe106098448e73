import { saveReplay } from '@hillock/core/rollback';
import { drainEvents, playLocally, playReplay } from '@hillock/online';
import { serveGames } from '@hillock/online/node';
import { describe, expect, test } from 'vitest';
import { duel, tally } from './games';

const PUSH = { push: true };
const ticksOf = (stream) => drainEvents(stream).map(({ tick }) => tick);

describe('a game at one screen', () => {
  test('reads its people once a tick, and stand-ins take the other seats', () => {
    const session = playLocally(duel, { people: 2, names: ['Ann'], seed: 7 });
    let reads = 0;
    session.advance(0.25, () => [PUSH, { tap: reads++ === 0 }]);
    expect(session.state).toMatchObject({ seed: 7, scores: [7, 1, 0], robotTicks: [0, 0, 7] });
    expect(session).toMatchObject({
      seat: 0,
      locals: [0, 1],
      room: null,
      status: 'open',
      alpha: 0.5,
    });
    expect(session.roster.names).toEqual(['Ann', 'Player 2', null]);
    for (const stream of [session.confirmed, session.predicted]) {
      expect(ticksOf(stream)).toEqual([0, 1, 2, 3, 4, 5, 6]);
    }
  });

  test('a person drops out for a stand-in, and comes back', () => {
    const session = playLocally(tally, { people: 2 });
    session.advance(0.1, () => [PUSH, null]);
    expect(session.roster.people.map(({ away }) => away)).toEqual([false, true]);
    session.advance(0.1, () => [PUSH, PUSH]);
    expect(session.state).toMatchObject({ scores: [12, 6], robotTicks: [0, 6] });
    expect(session.roster.people[1].away).toBe(false);
  });

  test('stands still when it is over, until the next is asked for', () => {
    const session = playLocally(duel, { seed: 7 });
    session.ready();
    for (let frame = 0; frame < 10; frame++) session.advance(0.1, () => [PUSH]);
    expect([session.roster.phase, session.tick, session.replay.lastTick]).toEqual(['over', 20, 20]);
    session.setMode('brittle');
    session.ready();
    expect(session.state).toMatchObject({ mode: 'brittle', seed: 8, tick: 0 });
    expect(session.roster).toMatchObject({ phase: 'playing', game: 2 });
    expect(drainEvents(session)).toEqual([{ type: 'started' }, { type: 'started' }]);
    session.leave();
    session.advance(0.1, () => [PUSH]);
    expect([session.status, session.tick]).toEqual(['closed', 0]);
  });

  test('a roster’s names and mode can be handed back', () => {
    const { roster } = playLocally(duel, { people: 2, names: ['Ann'], mode: 'brittle' });
    const { names, mode } = JSON.parse(JSON.stringify(roster));
    expect(playLocally(duel, { people: 2, names, mode }).roster).toEqual(roster);
  });

  test('a lone input in place of a list is refused', () => {
    expect(() => playLocally(tally).advance(0.1, () => PUSH)).toThrow(/list/);
  });
});

test('a replay file plays as a session, and seeks', () => {
  const game = playLocally(duel, { seats: 2 });
  for (let frame = 0; frame < 10; frame++) game.advance(0.1, () => [PUSH]);
  const file = saveReplay(game.replay);
  expect(() => playReplay(duel, file, 'plian')).toThrow(/"plain"/);
  const session = playReplay(duel, file);
  session.advance(0.1);
  expect([session.state.scores, ticksOf(session.confirmed)]).toEqual([
    [3, 0],
    [0, 1, 2],
  ]);
  session.seek(18.2);
  session.advance(1);
  expect([session.state.scores, session.roster.phase]).toEqual([[20, 0], 'over']);
  expect(ticksOf(session.confirmed)).toEqual([18, 19]);
  session.ready();
  expect([session.tick, session.roster.phase]).toEqual([0, 'playing']);
});

describe('a bad description is refused by name', () => {
  const creating = (change) => ({ create: (room) => change(tally.create(room)) });
  test.each([
    [{ name: '' }, /game\.name/],
    [{ seats: 65 }, /game\.seats/],
    [{ rate: 0 }, /game\.rate/],
    [{ modes: [] }, /game\.modes/],
    [{ create: undefined }, /game\.create/],
    [{ standin: () => ({}) }, /"standIn"/],
    [{ lobby: {} }, /isOver/],
    [creating(() => undefined), /create.*"tally"/],
    [creating((made) => ({ ...made, keepTicks: 60 })), /"keepTicks"/],
    [creating((made) => ({ ...made, players: 3 })), /players.* 2 .* 3/],
    [creating((made) => ({ ...made, game: { ...made.game, step: 1 } })), /game\.step/],
  ])('%o', async (change, message) => {
    expect(() => playLocally({ ...tally, ...change })).toThrow(message);
    await expect(serveGames({ games: [duel, { ...tally, ...change }] })).rejects.toThrow(message);
  });
});

test.each([
  [{ games: [tally, tally] }, /"tally"/],
  [{ host: '' }, /host/],
  [{ redisUrl: 'localhost' }, /redisUrl/],
  [{ publicAddress: 'wss://example.test' }, /publicAddress/],
  [{ redisUrl: 'redis://127.0.0.1', host: '0.0.0.0' }, /publicAddress/],
  [{ limits: { maxRooms: 0 } }, /maxRooms/],
])('the server option %o is refused', (options, message) =>
  expect(serveGames({ games: [tally], ...options })).rejects.toThrow(message),
);

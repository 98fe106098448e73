// The parts with no sockets, which run on any Node.
import { arenaSession, loadArena, predictArenaInput, saveArena } from '@hillock/arena';
import {
  createClient,
  messageForAuthority,
  messageForClient,
  receiveFromAuthority,
  stepClient,
} from '@hillock/core/rollback';
import { fuzz } from '@hillock/test-kit/fuzz';
import { describe, expect, test } from 'vitest';
import { networkOf } from '../src/gate';
import { cleanName, PROTOCOL_VERSION, readSeatRequest, rosterFormat } from '../src/protocol';
import { createHostedArena, readSettings } from '../src/settings';
import {
  createTable,
  describeTable,
  markReady,
  sitDown,
  standUp,
  stepTable,
  takeInputs,
} from '../src/table';

const SECOND = 60;

/** `inputs[seat]` is what each person holds, or `null` while they send nothing. */
function seatPeople(count, isPrivate, rules = { hill: { winningScore: 999 } }) {
  const newArena = () => createHostedArena({ seats: 4, rules }, 'hill', 1);
  const table = createTable(newArena(), isPrivate);
  const clients = Array.from({ length: count }, () =>
    createClient({ ...arenaSession(newArena()), seat: sitDown(table, '') }),
  );
  const inputs = clients.map(() => ({}));
  function run(ticks) {
    for (let tick = 0; tick < ticks; tick++) {
      for (const [seat, client] of clients.entries()) {
        receiveFromAuthority(client, messageForClient(table.authority, seat));
        if (!inputs[seat]) continue;
        stepClient(client, { ...predictArenaInput(null), ...inputs[seat] });
        takeInputs(table, seat, messageForAuthority(client));
      }
      stepTable(table);
    }
  }
  run(2);
  return { table, arena: table.authority.state, clients, inputs, run };
}

describe('starting a game', () => {
  test('a quick match starts at once, with bots in the empty seats', () => {
    const { arena } = seatPeople(1, false);
    expect(arena.phase).toBe('playing');
    expect(arena.players.map(({ bot }) => bot)).toEqual([false, true, true, true]);
  });

  test('one of three cannot start it, by jumping or by voting', () => {
    const { table, arena, inputs, run } = seatPeople(3, true);
    inputs[0] = { jump: true };
    markReady(table, 0);
    run(20 * SECOND);
    expect([arena.phase, describeTable(table, 0).startsIn]).toEqual(['menu', null]);
    markReady(table, 1);
    markReady(table, 2);
    run(1);
    expect(arena.phase).toBe('playing');
  });

  test('someone who will not vote holds it up for 15 seconds', () => {
    const { table, arena, run } = seatPeople(2, true);
    markReady(table, 0);
    run(15 * SECOND);
    expect([arena.phase, describeTable(table, 0).startsIn]).toEqual(['menu', 1]);
    run(1);
    expect(arena.phase).toBe('playing');
  });

  test('a quick match shows its result for 15 seconds, whatever one person does', () => {
    const rules = { botSkill: 'hard', hill: { winningScore: 1 } };
    const { table, arena, inputs, run } = seatPeople(2, false, rules);
    markReady(table, 1);
    for (let ticks = 0; arena.phase === 'playing' && ticks < 120 * SECOND; ticks++) run(1);
    inputs[0] = { jump: true };
    markReady(table, 0);
    run(15 * SECOND);
    expect(arena.phase).toBe('game-over');
    run(2);
    expect(arena.phase).toBe('playing');
    expect(table.people.map((person) => person?.ready)).toEqual([
      false,
      false,
      undefined,
      undefined,
    ]);
  });
});

test('a bot stands in after two seconds of silence, and for whoever leaves', () => {
  const { table, arena, inputs, run } = seatPeople(2, false);
  inputs[1] = null;
  run(2 * SECOND - 5);
  expect(arena.players[1].bot).toBe(false);
  run(10);
  expect([arena.players[1].bot, table.people[1].away]).toEqual([true, true]);
  inputs[1] = {};
  run(5);
  expect(arena.players[1].bot).toBe(false);
  standUp(table, 0);
  run(1);
  expect(arena.players[0].bot).toBe(true);
});

describe('names in the results', () => {
  const namesAt = (table) => rosterFormat.load(rosterFormat.save(describeTable(table, 0))).names;

  test('they are of those who played, not of who sits there now, until the next game', () => {
    const rules = { botSkill: 'hard', hill: { winningScore: 1 } };
    const { table, arena, run } = seatPeople(2, false, rules);
    standUp(table, 1);
    for (let ticks = 0; arena.phase === 'playing' && ticks < 120 * SECOND; ticks++) run(1);
    sitDown(table, 'Late');
    expect(arena.phase).toBe('game-over');
    expect(namesAt(table)).toEqual(['Player 1', 'Player 2', null, null]);
    run(16 * SECOND);
    expect(namesAt(table)).toEqual(['Player 1', null, 'Late', null]);
  });

  test('a leaver’s seat waits for them while there is another', () => {
    const { table } = seatPeople(1, false);
    expect([sitDown(table, 'Bo'), sitDown(table, 'Cy')]).toEqual([1, 2]);
    standUp(table, 1);
    standUp(table, 2);
    expect(['Cy', 'Di', 'Ed'].map((name) => sitDown(table, name))).toEqual([2, 3, 1]);
    expect(namesAt(table)).toEqual(['Player 1', 'Ed', 'Cy', 'Di']);
    expect(() => sitDown(table, 'Bo')).toThrow('every seat is taken');
  });
});

test('fuzz: whatever inputs a seat sends, the game goes on and the others agree with it', () => {
  const { table, arena, clients, inputs, run } = seatPeople(2, false);
  for (let i = 0; i < 9; i++) stepClient(clients[1], { moveX: 1, yawDelta: 0.1, shoot: true });
  inputs[1] = null;
  const counts = fuzz({
    samples: [messageForAuthority(clients[1])],
    read: (bytes) => takeInputs(table, 1, bytes),
    use: () => {
      stepTable(table);
      messageForClient(table.authority, 1);
      receiveFromAuthority(clients[0], messageForClient(table.authority, 0));
    },
  });
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(100);
  clients.pop();
  run(1);
  receiveFromAuthority(clients[0], messageForClient(table.authority, 0));
  expect(saveArena(clients[0].confirmedState)).toEqual(saveArena(loadArena(saveArena(arena))));
});

test('fuzz: a request for a seat', () => {
  const samples = [
    { kind: 'quick', mode: 'hill', name: 'Ann' },
    { kind: 'join', room: 'abc-DEF_1', name: 'Bo' },
    { kind: 'return', room: 'abc-DEF_1', token: 'xyz' },
  ].map((request) => Buffer.from(JSON.stringify({ ...request, version: PROTOCOL_VERSION })));
  const counts = fuzz({
    samples,
    text: true,
    read: (bytes) => readSeatRequest(Buffer.from(bytes).toString()),
    use: (request) =>
      expect(Object.values(request).map((value) => typeof value)).toEqual(Array(3).fill('string')),
  });
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(10);
});

test('fuzz: a roster', () => {
  const counts = fuzz({
    samples: [rosterFormat.save(describeTable(seatPeople(2, true).table, 1))],
    read: (bytes) => rosterFormat.load(bytes),
    use: ({ people, seat }) => expect(people[seat].name).toBeTypeOf('string'),
  });
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(10);
});

test.each([
  ['<b>Ann</b> & co', '<b>Ann</b> & co'],
  ['  two\n\tlines ', 'two lines'],
  ['\u202eevil\u0000\ud800', 'evil'],
  ['🐐'.repeat(40), '🐐'.repeat(16)],
])('the name %j becomes %j', (given, kept) => expect(cleanName(given)).toBe(kept));

test('the addresses of one IPv6 network count as one, and IPv4 ones do not', () => {
  expect(networkOf('2001:db8::1')).toBe(networkOf('2001:0db8:0:0:ffff:1:2:3'));
  expect(networkOf('2001:db8::1')).not.toBe(networkOf('2001:db8:0:1::1'));
  expect(networkOf('::ffff:192.0.2.1')).not.toBe(networkOf('::ffff:192.0.2.2'));
});

test('the server stays on loopback unless told otherwise', () => {
  expect(readSettings({ HOST: '' })).toMatchObject({ host: '127.0.0.1', port: 2567 });
});

test('by default a process takes the 40 rooms that one core holds', () => {
  expect(readSettings({}).maxRooms).toBe(40);
});

test.each([
  [{ PORT: '65536' }, /^PORT must be a whole number from 0 to 65535, got 65536/],
  [{ SEATS: '2.5' }, /^SEATS/],
  [{ ARENA_RULES: '{' }, /^ARENA_RULES/],
  [{ ARENA_RULES: '[]' }, /^ARENA_RULES .* a JSON object/],
  [{ ARENA_RULES: '{"helth":1}' }, /^ARENA_RULES .*helth/],
  [{ REDIS_URL: 'localhost' }, /^REDIS_URL/],
  [{ PUBLIC_ADDRESS: 'wss://example.test' }, /^PUBLIC_ADDRESS/],
  [{ REDIS_URL: 'redis://example.test', HOST: '0.0.0.0' }, /set PUBLIC_ADDRESS/],
])('the setting %j is refused by name', (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});

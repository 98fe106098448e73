// The ways in which a seat is lost with no bad message.
import { EventEmitter, once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watchPulse } from '../src/pulse';
import { openSocket, post, sitBare } from './bare-client';
import {
  describeWithServer,
  expectUndisturbed,
  host,
  layCable,
  play,
  playOn,
  until,
} from './hosting';

const joining = ({ game }) => ({ kind: 'join', room: game.roomId });
const seatsSeenBy = ({ game }) => game.roster.people.map((person) => person?.name ?? null);

/** A server with Ann in a private room, in which `cause` brings about one of `mishaps.ts`. */
async function hostWithMishaps() {
  const server = await host({ NODE_OPTIONS: '--import tsx --import ./test/mishaps.ts' }, 'pipe');
  const ann = await play(server.url, { kind: 'private' });
  function cause(name, value) {
    server.child.send([name, ann.game.roomId, value]);
    return once(server.child, 'message');
  }
  async function skipMinutes(minutes) {
    for (let minute = 0; minute < minutes; minute++) {
      const caughtUp = playOn(ann, 3600);
      await cause('skip', 60);
      await caughtUp;
    }
  }
  return { ...server, ann, cause, skipMinutes };
}

describeWithServer('losing a seat', () => {
  test('ten minutes without inputs is idle, and eight is not', async () => {
    const { url, ann, skipMinutes } = await hostWithMishaps();
    const bo = await play(url, { ...joining(ann), name: 'Bo' });
    bo.hidden = true;
    await skipMinutes(8);
    expect([bo.status, seatsSeenBy(ann)[1]]).toEqual(['open', 'Bo']);
    await skipMinutes(2);
    await playOn(ann);
    expect(seatsSeenBy(ann)[1]).toBeNull();
    expect(await until(() => bo.trouble)).toBe('idle');
    await expectUndisturbed(ann);
  });

  test('256 kB left unread is too slow', async () => {
    const { url, ann, cause, skipMinutes } = await hostWithMishaps();
    const { socket, closed } = await sitBare(url, joining(ann));
    const sizes = [];
    socket.on('message', ({ length }) => sizes.push(length));
    // Pings cannot reach it, and it must not be taken for dead.
    const pulse = setInterval(() => socket.pong(), 500);
    onTestFinished(() => clearInterval(pulse));
    await until(() => sizes.length > 2);
    await cause('clog', 1);
    sizes.length = 0;
    await skipMinutes(6);
    expect(await closed).toBe(4102);
    // Each of these short messages has a header of two bytes.
    const kilobytes = sizes.reduce((sum, size) => sum + size + 2, 0) / 1024;
    expect(kilobytes).toBeGreaterThan(255);
    expect(kilobytes).toBeLessThan(280);
    await expectUndisturbed(ann);
  });

  test('an error in a step is logged, and closes that room alone', async () => {
    const { url, child, health, ann, cause } = await hostWithMishaps();
    let log = '';
    child.stderr.on('data', (text) => (log += text));
    const [bo, elsewhere] = [await play(url, joining(ann)), await play(url)];
    await cause('spoil');
    await until(() => ann.trouble && bo.trouble && log);
    expect([ann.trouble, bo.trouble]).toEqual(['server-error', 'server-error']);
    expect(log).toContain(`Room ${ann.game.roomId} failed: RangeError: stepArena`);
    await expectUndisturbed(elsewhere);
    expect(await health()).toMatchObject({ status: 'ok', rooms: 1, players: 1 });
    expect((await play(url, joining(ann))).trouble).toBe('no-such-room');
  });

  test('a seat that is never taken, or only half, comes free; so does its room', async () => {
    const { url, health } = await host({ SEATS: '3' }, 'pipe');
    const ann = await play(url);
    const unused = await post(url, joining(ann));
    const halfway = openSocket(url, (await post(url, joining(ann))).reservation);
    await post(url, { kind: 'private', mode: 'hill' });
    expect(await post(url, joining(ann))).toMatchObject({ reason: 'room-full' });
    expect((await health()).rooms).toBe(2);

    expect(await halfway.closed).toBe(4103);
    await until(async () => (await health()).rooms === 1);
    expect(await openSocket(url, unused.reservation).closed).toBe(4002);
    await expectUndisturbed(ann);
    for (const name of ['Bo', 'Cy']) await play(url, { ...joining(ann), name });
    await until(() => seatsSeenBy(ann).sort().join() === 'Ann,Bo,Cy');
  });

  test('a dead line is cut, a dropped seat runs out, and a hidden tab keeps its own', async () => {
    const { url } = await host();
    const cable = await layCable(url);
    const ann = await play(url);
    const { game } = ann;
    ann.hidden = true;
    const bo = await play(cable.url, { name: 'Bo' });
    const dead = await sitBare(url, { ...joining(ann), name: 'Cy' }, { autoPong: false });
    await until(() => ann.game.roster.people[1]?.away === false);
    cable.pullOut();
    expect(await dead.closed).toBe(1006);

    await until(() => seatsSeenBy(ann)[1] === null);
    expect(ann.game.roster.names).toEqual(['Ann', 'Bo', 'Cy', null]);
    cable.plugIn();
    await until(() => bo.status === 'open' && seatsSeenBy(ann)[1] === 'Bo');
    // A reconnection would have replaced her game.
    expect([ann.status, ann.game === game]).toEqual(['open', true]);
  });
});

test('a socket is pinged only when quiet, and ended when five pings go unanswered', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const socket = Object.assign(new EventEmitter(), { ping: vi.fn(), terminate: vi.fn() });
  const calls = () => [socket.ping.mock.calls.length, socket.terminate.mock.calls.length];
  watchPulse(socket);
  for (let second = 0; second < 60; second++) {
    vi.advanceTimersByTime(1000);
    socket.emit('message');
  }
  expect(calls()).toEqual([0, 0]);
  vi.advanceTimersByTime(20_000);
  expect(calls()).toEqual([5, 0]);
  vi.advanceTimersByTime(60_000);
  expect([...calls(), vi.getTimerCount()]).toEqual([5, 1, 0]);
});

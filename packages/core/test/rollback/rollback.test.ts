import { drainEvents, emit, nextInt } from '@hillock/core';
import {
  advanceClient,
  createAuthority,
  createClient,
  createReplay,
  messageForAuthority,
  messageForClient,
  receiveFromAuthority,
  receiveFromClient,
  removeWatcher,
  resetSeat,
  seekReplay,
  setInputDelay,
  stepAuthority,
  stepClient,
} from '@hillock/core/rollback';
import { fuzz } from '@hillock/test-kit/fuzz';
import { createNetwork, eventsOwed } from '@hillock/test-kit/network';
import { describe, expect, test } from 'vitest';
import { idleInput, raceInput, raceSession, saveRace } from './race-game';

const ROUGH = { delay: [0, 40, 120, 250], jitter: 40, loss: 0.1, repeats: 0.1 };
const formatError = (code) => expect.objectContaining({ name: 'FormatError', code });

function race(options, seats = [0, 1, 2, 3]) {
  const network = createNetwork({ session: raceSession, inputFor: raceInput, ...options });
  for (const seat of seats) network.join(seat);
  return network;
}

function expectAgreement(network) {
  network.settle();
  for (const peer of network.peers) {
    expect(peer.client.confirmedTick).toBe(network.authority.tick);
    expect(saveRace(peer.client.confirmedState)).toEqual(saveRace(network.authority.state));
    expect(peer.confirmed).toEqual(eventsOwed(network, peer));
    expect(peer.confirmed.length).toBeGreaterThan(10);
  }
}
const newsOf = (peer) => peer.news.map((event) => event.type);

/** An authority and a client that has its first save. */
function pair(clientOptions) {
  const authority = createAuthority(raceSession());
  const client = createClient({ ...raceSession(), seat: 0, inputDelay: 0, ...clientOptions });
  receiveFromAuthority(client, messageForClient(authority, 0));
  return { authority, client };
}

describe('on a rough network', () => {
  const seeds = Array.from({ length: Number(process.env.HILLOCK_FUZZ ?? 1) }, (_, i) => i + 1);

  test.each(seeds)('fuzz: every client ends on the authority’s bytes (seed %i)', (seed) => {
    const network = race({ ...ROUGH, seed });
    network.run(600);
    expectAgreement(network);
    for (const peer of network.peers) expect(newsOf(peer)).toEqual(['loaded']);
  });

  test.each([false, true])(
    'an absence within the history misses no event, and a longer one loads a save (reliable: %s)',
    (reliable) => {
      const network = race(
        { delay: 100, loss: reliable ? 0 : 0.1, authority: { reliable, historySeconds: 10 } },
        [1, 2],
      );
      const [brief, long] = network.peers;
      network.run(100);
      brief.stalled = long.stalled = true;
      network.run(600);
      brief.stalled = false;
      network.run(400);
      long.stalled = false;
      network.run(200);
      expectAgreement(network);
      expect([newsOf(brief), newsOf(long)]).toEqual([['loaded'], ['loaded', 'loaded']]);
    },
  );

  test('a late joiner, and a new client in an old seat, catch up', () => {
    const network = race(ROUGH, [0, 1]);
    network.run(700);
    const late = network.join(3);
    resetSeat(network.authority, 1);
    network.join(1);
    network.run(400);
    expectAgreement(network);
    expect(late.news[0].tick).toBeGreaterThanOrEqual(700);
    expect(network.authority.state.places[3]).toBeGreaterThan(500);
  });

  test.each([
    ['keeps time', 1],
    ['runs 2% slow', 0.98],
    ['runs 2% fast', 1.02],
  ])('a client whose clock %s gets its presses in, without running far ahead', (_, speed) => {
    const pressed = [0, 0, 0, 0];
    let counting = false;
    const network = race({
      ...ROUGH,
      inputFor(seat, _random, client) {
        const honk = counting && client.tick % 5 === 0;
        if (honk) pressed[seat]++;
        return { speed: 0, honk };
      },
    });
    for (const peer of network.peers) peer.speed = speed;
    network.run(300);
    counting = true;
    network.run(700);
    counting = false;
    network.run(100);
    for (const { seat, client } of network.peers) {
      const heard = network.events.filter(({ event }) => event.seat === seat).length;
      expect(heard).toBeGreaterThan(pressed[seat] * 0.97);
      expect(heard).toBeLessThanOrEqual(pressed[seat]);
      expect(client.tick - network.authority.tick).toBeLessThan(ROUGH.delay[seat] * 0.06 + 7);
    }
  });

  test.each([6, 20])('a client that draws once in %i ticks loses no press', (ticksPerFrame) => {
    const { authority, client } = pair();
    let pressed = 0;
    for (let frame = 0; frame < 200; frame++) {
      for (let tick = 0; tick < ticksPerFrame; tick++) stepAuthority(authority);
      receiveFromAuthority(client, messageForClient(authority, 0));
      const honk = frame >= 100 && frame < 190;
      for (let steps = advanceClient(client, ticksPerFrame / 60); steps > 0; steps--) {
        stepClient(client, { speed: 0, honk });
        pressed += Number(honk);
      }
      receiveFromClient(authority, 0, messageForAuthority(client));
    }
    expect(pressed).toBeGreaterThan(80 * ticksPerFrame);
    expect(drainEvents(authority.confirmed).length).toBe(pressed);
  });

  test('predicted events come once each, though replayed ticks change their details', () => {
    const network = race(ROUGH);
    network.run(600);
    const name = ({ tick, event }) => `${tick}:${event.seat}`;
    for (const peer of network.peers) {
      const own = peer.predicted.filter(({ event }) => event.seat === peer.seat).map(name);
      expect(own.length).toBeGreaterThan(20);
      expect(new Set(own).size).toBe(own.length);
      const ticks = new Set(peer.predicted.map(({ tick }) => tick));
      expect(peer.confirmed.filter(({ tick }) => !ticks.has(tick))).toEqual([]);
    }
  });

  test('a reliable transport sends far less, and still recovers from an outage', () => {
    const sent = [false, true].map((reliable) => {
      const network = race({ delay: 100, authority: { reliable, historySeconds: 0 } });
      network.run(300);
      for (const outage of [60, 400]) {
        network.peers[1].stalled = true;
        network.run(outage);
        network.peers[1].stalled = false;
        network.run(200);
      }
      expectAgreement(network);
      expect(newsOf(network.peers[1])).toEqual(['loaded', 'loaded']);
      return network.bytesSent;
    });
    expect(sent[1]).toBeLessThan(sent[0] / 3);
  });

  test('a watcher gets every event, stays near the final ticks, and moves nobody', () => {
    const network = race({ delay: 100, jitter: 20 }, [0]);
    const { client, seat } = network.join(null);
    network.run(900);
    expect(client.tick - client.confirmedTick).toBeLessThan(8);
    expectAgreement(network);
    expect(network.authority.state.places.slice(1)).toEqual([0, 0, 0]);
    removeWatcher(network.authority, seat);
    expect(() => messageForClient(network.authority, seat)).toThrow(RangeError);
    expect(() => removeWatcher(network.authority, 0)).toThrow(RangeError);
  });

  test('the input delay changes during play, and no press is lost or doubled', () => {
    let pressed = 0;
    let isPressing = false;
    function inputFor(_seat, random) {
      const input = { ...raceInput(0, random), honk: isPressing && nextInt(random, 3) === 0 };
      pressed += Number(input.honk);
      return input;
    }
    const network = race({ delay: 50, inputFor }, []);
    const { client } = network.join(0, { margin: 14 });
    network.run(300);
    isPressing = true;
    for (const delay of [12, 0, 5, 3]) {
      setInputDelay(client, delay);
      network.run(200);
      expect(client.inputDelay).toBe(delay);
    }
    isPressing = false;
    network.run(60);
    expect(network.events.length).toBe(pressed);
    expectAgreement(network);
  });

  test('a client records its confirmed ticks in a replay', () => {
    const network = race(ROUGH, [0]);
    network.run(100);
    const replay = createReplay(raceSession());
    network.join(1, { replay });
    network.run(300);
    network.settle();
    expect(saveRace(seekReplay(replay, 400))).toEqual(saveRace(network.authority.state));
  });
});

describe('tick by tick', () => {
  test('the authority predicts a missing input, and drops it when it comes late', () => {
    const { authority, client } = pair();
    stepClient(client, { speed: 3, honk: true });
    receiveFromClient(authority, 0, messageForAuthority(client));
    stepAuthority(authority);
    stepAuthority(authority);
    stepClient(client, { speed: 7, honk: true });
    receiveFromClient(authority, 0, messageForAuthority(client));
    stepAuthority(authority);
    expect(authority.state.places[0]).toBe(9);
    expect(drainEvents(authority.confirmed).map(({ tick }) => tick)).toEqual([0]);
  });

  test.each([
    ['goes idle', undefined, 61 * 3],
    ['goes to its stand-in', () => ({ speed: 1, honk: false }), 61 * 3 + 139],
  ])('after a second, a silent seat %s', (_, standIn, place) => {
    const authority = createAuthority({ ...raceSession(), standIn });
    stepAuthority(authority, [{ speed: 3, honk: false }]);
    while (authority.tick < 200) stepAuthority(authority);
    expect(authority.state.places.slice(0, 2)).toEqual([place, standIn ? 200 : 0]);
  });

  test('a client that catches up between two drains loses none of many events', () => {
    const step = (state) => [1, 2, 3].map(() => emit(state, { type: 'spark' }));
    const authority = createAuthority({ ...raceSession({ step }), reliable: true });
    const client = createClient({ ...raceSession({ step }), seat: 0 });
    receiveFromAuthority(client, messageForClient(authority, 0));
    while (authority.tick < 3600) stepAuthority(authority);
    while (client.confirmedTick < 3600)
      receiveFromAuthority(client, messageForClient(authority, 0));
    expect(drainEvents(client.confirmed).length).toBe(3 * 3600);
  });

  test('without predictInput, the last input repeats', () => {
    const authority = createAuthority(raceSession({ predictInput: undefined }));
    stepAuthority(authority, [null, { speed: 1, honk: true }]);
    stepAuthority(authority);
    expect(drainEvents(authority.confirmed).map(({ tick }) => tick)).toEqual([0, 1]);
  });

  test('a client shows its own input after the delay, and replays when a rival surprises it', () => {
    const { authority, client } = pair({ inputDelay: 2 });
    for (let i = 0; i < 5; i++) stepClient(client, { speed: 1, honk: false });
    expect(client.state.places).toEqual([3, 0, 0, 0]);
    receiveFromClient(authority, 0, messageForAuthority(client));
    stepAuthority(authority, [null, { speed: 2, honk: false }]);
    receiveFromAuthority(client, messageForClient(authority, 0));
    expect([client.state.places, client.confirmedState.places]).toEqual([
      [3, 10, 0, 0],
      [0, 2, 0, 0],
    ]);
  });

  test('a client waits before its first save, and at the end of its window', () => {
    const waiting = createClient({ ...raceSession(), seat: 0 });
    expect([advanceClient(waiting, 1), stepClient(waiting, idleInput).reason]).toEqual([
      0,
      'not-ready',
    ]);
    const { client } = pair({ window: 3 });
    expect(advanceClient(client, 1)).toBe(3);
    const verdicts = [1, 2, 3, 4].map(() => stepClient(client, idleInput).reason);
    expect(verdicts).toEqual([undefined, undefined, undefined, 'window-full']);
  });

  test('another version is refused at both ends', () => {
    const authority = createAuthority({ ...raceSession(), version: '1' });
    const client = createClient({ ...raceSession(), seat: 0, version: '2' });
    const mismatch = formatError('version-mismatch');
    expect(() => receiveFromClient(authority, 0, messageForAuthority(client))).toThrow(mismatch);
    expect(() => receiveFromAuthority(client, messageForClient(authority, 0))).toThrow(mismatch);
  });

  test('inputs from far in the future are refused', () => {
    const network = race({}, [0]);
    network.run(400);
    const message = messageForAuthority(network.peers[0].client);
    const young = createAuthority(raceSession());
    expect(() => receiveFromClient(young, 0, message)).toThrow(formatError('far-future'));
  });

  test('an input 255 ticks early is played on its tick, and on no other', () => {
    const { authority, client } = pair();
    stepClient(Object.assign(client, { tick: 255 }), { speed: 0, honk: true });
    receiveFromClient(authority, 0, messageForAuthority(client));
    for (let tick = 0; tick < 600; tick++) stepAuthority(authority);
    expect(drainEvents(authority.confirmed).map(({ tick }) => tick)).toEqual([255]);
  });

  test('a client 256 ticks behind misses nothing, even after a step that was refused', () => {
    const packInput = ({ speed }) => (speed < 0 ? new Uint8Array(3) : Uint8Array.of(speed, 0));
    const authority = createAuthority({
      ...raceSession({ packInput }),
      reliable: true,
      historySeconds: 0,
    });
    const client = createClient({ ...raceSession(), seat: 0 });
    receiveFromAuthority(client, messageForClient(authority, 0));
    for (let lap = 1; lap <= 3; lap++) {
      for (let tick = 0; tick < 256; tick++) stepAuthority(authority, [{ speed: tick % 4 }]);
      expect(() => stepAuthority(authority, [{ speed: 7 }, { speed: -1 }])).toThrow(/packed size/);
      receiveFromAuthority(client, messageForClient(authority, 0));
      expect(client.confirmedState.places).toEqual([lap * 64 * (1 + 2 + 3), 0, 0, 0]);
    }
    expect(drainEvents(client)).toEqual([{ type: 'loaded', from: 0, tick: 0 }]);
  });

  test('asking for a save every tick gets one in thirty', () => {
    const authority = createAuthority({ ...raceSession(), reliable: true });
    let saves = 0;
    for (let tick = 0; tick < 90; tick++) {
      const client = createClient({ ...raceSession(), seat: 0 });
      receiveFromClient(authority, 0, messageForAuthority(client));
      receiveFromAuthority(client, messageForClient(authority, 0));
      if (client.ready) saves++;
      stepAuthority(authority);
    }
    expect(saves).toBe(3);
  });

  test('mistakes name the argument', () => {
    expect(() => createAuthority(raceSession({ load: undefined }))).toThrow(/game\.load/);
    expect(() => createAuthority(raceSession({ predictInput: true }))).toThrow(/predictInput/);
    expect(() => createClient({ ...raceSession(), seat: 4 })).toThrow(/createClient: seat/);
    expect(() => messageForClient(createAuthority(raceSession()), -1)).toThrow(/seat/);
  });
});

describe('fuzz: damaged messages are refused, or leave a game that plays on', () => {
  function samples() {
    const { authority, client } = pair();
    for (let i = 0; i < 5; i++) stepClient(client, { speed: i, honk: true });
    const up = messageForAuthority(client);
    receiveFromClient(authority, 0, up);
    for (let i = 0; i < 30; i++) stepAuthority(authority);
    return { up: [up], down: [messageForClient(authority, 0), messageForClient(authority, 1)] };
  }
  function playOn({ authority, client }) {
    for (let steps = advanceClient(client, 0.05); steps > 0; steps--) stepClient(client, idleInput);
    stepAuthority(authority);
    expect(messageForAuthority(client).length).toBeGreaterThan(0);
    expect(messageForClient(authority, 0).length).toBeGreaterThan(0);
  }

  test.each([
    ['up', ({ authority }, bytes) => receiveFromClient(authority, 0, bytes)],
    ['down', ({ client }, bytes) => receiveFromAuthority(client, bytes)],
  ])('%s', (direction, receive) => {
    const read = (bytes) => {
      const ends = pair();
      if (bytes.length % 2) ends.client = createClient({ ...raceSession(), seat: 0 });
      receive(ends, bytes);
      return ends;
    };
    const counts = fuzz({ samples: samples()[direction], read, use: playOn, runs: 500 });
    expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(25);
  });
});

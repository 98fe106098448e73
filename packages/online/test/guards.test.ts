import { once } from 'node:events';
import { connect } from 'node:net';
import { createClient, messageForAuthority } from '@hillock/core/rollback';
import { fuzz } from '@hillock/test-kit/fuzz';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { openSocket, post, sitBare } from './bare-client';
import { duel, tally } from './games';
import {
  describeAtOnce,
  expectUndisturbed,
  NEEDS_NODE,
  play,
  refusalOf,
  serverNode,
  until,
  useProcess,
} from './hosting';

const QUICK = { kind: 'quick', mode: 'plain' };
const joining = ({ room }) => ({ kind: 'join', room });
const from = (forwarded) => ({ 'x-forwarded-for': forwarded });
// Colyseus's frame for bytes of a type.
const frame = (type, ...bytes) => Uint8Array.of(17, type, ...bytes);

function inputsAt(tick) {
  const client = createClient({ ...tally.create({ mode: 'plain', seats: 2, seed: 0 }), seat: 1 });
  return frame(0, ...messageForAuthority(Object.assign(client, { ready: true, tick })));
}

function damagedCopies(samples, runs, text) {
  const copies = [];
  fuzz({ samples, runs, text, read: (bytes) => copies.push(bytes) });
  return copies;
}

describeAtOnce(serverNode, NEEDS_NODE, 'guards', () => {
  const shared = useProcess();
  const { host } = shared;

  test.each(['maxConnections', 'maxPerAddress'])('sockets stop at %s', async (cap) => {
    const { url } = await host({ limits: { [cap]: 3 } });
    const ann = await play(url);
    const idlers = [1, 2].map(() => connect(new URL(url).port, '127.0.0.1').resume());
    await Promise.all(idlers.map((socket) => once(socket, 'connect')));
    await expect(fetch(`${url}/health`)).rejects.toThrow();
    // A socket that asks for nothing is closed by the server, which frees its place.
    await until(() => idlers.every(({ destroyed }) => destroyed));
    expect([(await play(url)).status, ann.status]).toEqual(['open', 'open']);
  });

  test('a socket that answers no ping is cut, and its seat is kept', async () => {
    const { url } = await host();
    const opener = await play(url);
    await shared.call('hurry', opener.room);
    const ann = await play(url, { room: opener.room });
    opener.leave();
    await until(() => ann.roster.people[0] === null);
    ann.hidden = true;
    const dead = await sitBare(url, { ...joining(ann), name: 'Bo' }, { autoPong: false });
    expect(await dead.closed).toBe(1006);
    expect([ann.status, await refusalOf(url, { room: ann.room })]).toEqual(['open', 'room-full']);
  });

  test('a bad message closes its sender, frees the seat, and disturbs nobody else', async () => {
    const { url } = await host();
    const ann = await play(url);
    const sendMany = (send) => {
      for (let i = 0; i < 2000; i++) send();
    };
    const honest = inputsAt(0);
    const cases = {
      malformed: [4100, (socket) => socket.send(frame(0, 1, 2, 3))],
      empty: [4100, (socket) => socket.send(new Uint8Array())],
      text: [4100, (socket) => socket.send('hello')],
      'an unknown type': [4100, (socket) => socket.send(frame(9))],
      'a seat that is not there': [4100, (socket) => socket.send(frame(3, 2))],
      'a cut-off Colyseus message': [4100, (socket) => socket.send(Uint8Array.of(13, 0xdb, 0xff))],
      'far-future': [4100, (socket) => socket.send(inputsAt(1_000_000))],
      'over 512 inputs of one byte': [
        1009,
        (socket) => socket.send(frame(0, ...new Uint8Array(511))),
      ],
      'too frequent': [4101, (socket) => sendMany(() => socket.send(honest))],
      'too many pongs': [4101, (socket) => sendMany(() => socket.pong())],
      'too slow': [4102, () => shared.call('clog', ann.room)],
    };
    for (const [name, [code, misbehave]] of Object.entries(cases)) {
      const { socket, closed } = await sitBare(url, joining(ann));
      misbehave(socket);
      expect([name, await closed]).toEqual([name, code]);
    }
    await expectUndisturbed(ann);
  });

  test('fuzz: frames on a live socket', async () => {
    const { url } = await host({ limits: { maxPerAddress: 1_000_000 } });
    const ann = await play(url);
    const samples = [inputsAt(3), frame(2), frame(3, 0), frame(4, 65), frame(5, 1)];
    const codes = new Set();
    for (const bytes of damagedCopies(samples, 100)) {
      const { socket, closed } = await sitBare(url, joining(ann));
      socket.send(bytes);
      socket.close(4000);
      codes.add(await closed);
    }
    expect([...codes].sort()).toEqual([4000, 4100]);
    await expectUndisturbed(ann);
  });

  test('fuzz: requests for a seat', async () => {
    const { url } = await host({ limits: { maxPerAddress: 1_000_000 } });
    const request = {
      version: 1,
      kind: 'join',
      room: 'abc',
      game: 'tally',
      name: 'Bo',
      watch: false,
    };
    const reasons = new Set();
    for (const bytes of damagedCopies([Buffer.from(JSON.stringify(request))], 150, true)) {
      reasons.add((await post(url, bytes)).reason);
    }
    reasons.delete('other-version');
    expect([...reasons].sort()).toEqual(['bad-request', 'no-such-room']);
  });

  test('bad requests are refused, and options in one reach no room', async () => {
    const { url, health } = await host();
    const refused = (status, reason) => ({ status, ok: false, reason });
    expect(await post(url, 'not JSON')).toEqual(refused(400, 'bad-request'));
    for (const wrong of [{ mode: 'toString' }, { name: {} }, { game: 'chess' }, { secret: 7 }]) {
      expect(await post(url, { ...QUICK, ...wrong })).toEqual(refused(400, 'bad-request'));
    }
    expect(await post(url, { ...QUICK, version: 0 })).toEqual(refused(400, 'other-version'));
    expect(await post(url, { ...QUICK, name: 'x'.repeat(1024) })).toEqual(
      refused(413, 'bad-request'),
    );
    expect((await fetch(`${url}/matchmake/create/hill`, { method: 'POST' })).status).toBe(404);
    for (const path of ['', 'a/b?sessionId=c', 'a/__proto__?sessionId=c']) {
      await expect(once(new WebSocket(`${url}/${path}`), 'open')).rejects.toThrow('401');
    }
    expect((await health()).rooms).toBe(0);

    const { reservation } = await post(url, { ...QUICK, owner: 'me', venue: null });
    expect((await play(url)).room).toBe(reservation.roomId);
    const uninvited = new WebSocket(`${url}/a/${reservation.roomId}?sessionId=__proto__`);
    expect((await once(uninvited, 'close'))[0]).toBe(4002);
  });

  test('a seat that is never taken, or only half, comes free; so does its room', async () => {
    const { url, health } = await host({ limits: { joinSeconds: 2 } });
    const ann = await play(url, { game: duel });
    const request = { ...joining(ann), game: 'duel' };
    const unused = await post(url, request);
    const halfway = openSocket(url, (await post(url, request)).reservation);
    await post(url, { kind: 'private', mode: 'plain' });
    expect(await post(url, request)).toMatchObject({ reason: 'room-full' });

    expect(await halfway.closed).toBe(4103);
    await until(async () => (await health()).rooms === 1);
    expect(await openSocket(url, unused.reservation).closed).toBe(4002);
    await expectUndisturbed(ann);
  });

  test('rooms stop at maxRooms, and those that there are still take people', async () => {
    const { url } = await host({ limits: { maxRooms: 2 } });
    const ann = await play(url);
    const refusals = await Promise.all([1, 2, 3].map(() => refusalOf(url, { room: 'new' })));
    expect(refusals.sort()).toEqual([null, 'server-full', 'server-full']);
    expect((await play(url)).room).toBe(ann.room);
  });

  test('one address holds three private rooms, and gets one back as it closes', async () => {
    const { url, health } = await host({ limits: { maxPerAddress: undefined } });
    const first = await play(url, { room: 'new' });
    const refusals = await Promise.all([1, 2, 3].map(() => refusalOf(url, { room: 'new' })));
    expect(refusals.sort()).toEqual([null, null, 'too-many-requests']);
    first.leave();
    await until(async () => (await health()).rooms === 2);
    expect(await refusalOf(url, { room: 'new' })).toBeNull();
  });

  test('behind a proxy, sockets count against the forwarded address', async () => {
    const { url } = await host({ trustProxy: 1, limits: { maxPerAddress: 1 } });
    const { socket } = await sitBare(url, QUICK, { headers: from('192.0.2.1') });
    const second = new WebSocket(socket.url, { headers: from('192.0.2.1') });
    await expect(once(second, 'open')).rejects.toThrow('401');
    await sitBare(url, QUICK, { headers: from('192.0.2.2') });
  });

  test.each([
    ['one proxy', 1, '192.0.2.1', '192.0.2.9, 192.0.2.1', '192.0.2.2'],
    [
      'a balancer that adds itself',
      2,
      '192.0.2.1,203.0.113.1',
      'lie, 192.0.2.1, 203.0.113.1',
      '192.0.2.2,203.0.113.1',
    ],
    ['a balancer that writes ports', 1, '192.0.2.1:50000', '192.0.2.1:80', '192.0.2.2:50000'],
    ['an IPv6 network', 1, '[2001:db8::1]:50000', '2001:0DB8:0:0:ffff:1:2:3', '2001:db8:0:1::1'],
    ['IPv4 written as IPv6', 1, '::ffff:192.0.2.1', '192.0.2.1', '::ffff:192.0.2.2'],
    ['entries that are no address', 1, 'unknown', 'anything', '192.0.2.2'],
  ])(
    '%s: the first two senders are one, and the third is another',
    async (_, trustProxy, ...senders) => {
      const { url } = await host({ trustProxy, limits: { maxPerAddress: 1 } });
      const statuses = [];
      for (const sender of senders) statuses.push((await post(url, 'x', from(sender))).status);
      expect(statuses).toEqual([400, 429, 400]);
    },
  );
});

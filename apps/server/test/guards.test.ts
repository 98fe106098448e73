import { once } from 'node:events';
import { connect } from 'node:net';
import { arenaSession, createArena } from '@hillock/arena';
import { createClient, messageForAuthority } from '@hillock/core/rollback';
import { fuzz } from '@hillock/test-kit/fuzz';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { post, sitBare } from './bare-client';
import { describeWithServer, expectUndisturbed, host, play, until } from './hosting';

// Colyseus's frame for bytes of the type `game`.
const gameFrame = (bytes) => Uint8Array.of(17, 0, ...bytes);

function inputsAt(tick) {
  const client = createClient({ ...arenaSession(createArena({ players: 4 })), seat: 1 });
  return gameFrame(messageForAuthority(Object.assign(client, { ready: true, tick })));
}

describeWithServer('guards', () => {
  test('a bad message closes its sender, frees the seat, and disturbs nobody else', async () => {
    const { url } = await host();
    const ann = await play(url);
    const sendMany = (send) => {
      for (let i = 0; i < 2000; i++) send();
    };
    const honest = inputsAt(0);
    const cases = {
      malformed: [4100, (socket) => socket.send(gameFrame([1, 2, 3]))],
      empty: [4100, (socket) => socket.send(new Uint8Array())],
      text: [4100, (socket) => socket.send('hello')],
      'an unknown type': [4100, (socket) => socket.send(Uint8Array.of(17, 9))],
      'a cut-off Colyseus message': [4100, (socket) => socket.send(Uint8Array.of(13, 0xdb, 0xff))],
      'far-future': [4100, (socket) => socket.send(inputsAt(1_000_000))],
      oversized: [1009, (socket) => socket.send(gameFrame(new Uint8Array(4095)))],
      'too frequent': [4101, (socket) => sendMany(() => socket.send(honest))],
      'too many pongs': [4101, (socket) => sendMany(() => socket.pong())],
    };
    for (const [name, [code, misbehave]] of Object.entries(cases)) {
      const { socket, closed } = await sitBare(url, { kind: 'join', room: ann.game.roomId });
      misbehave(socket);
      expect([name, await closed]).toEqual([name, code]);
    }
    await expectUndisturbed(ann);
  });

  test('fuzz: frames on a live socket', async () => {
    const { url } = await host();
    const ann = await play(url);
    const frames = [];
    const samples = [inputsAt(3), Uint8Array.of(17, 2), Uint8Array.of(21, 1, 0xa1, 0x61, 0x80)];
    fuzz({ samples, runs: 150, read: (bytes) => frames.push(bytes) });
    const codes = new Set();
    for (const frame of frames) {
      const { socket, closed } = await sitBare(url, { kind: 'join', room: ann.game.roomId });
      socket.send(frame);
      socket.close(4000);
      codes.add(await closed);
    }
    expect([...codes].sort()).toEqual([4000, 4100]);
    await expectUndisturbed(ann);
  });

  test('bad requests are refused, and options in one reach no room', async () => {
    const { url, health } = await host();
    const quick = { kind: 'quick', mode: 'hill' };
    const refused = (status, reason) => ({ status, ok: false, reason });
    expect(await post(url, 'not JSON')).toEqual(refused(400, 'bad-request'));
    expect(await post(url, { ...quick, mode: 'toString' })).toEqual(refused(400, 'bad-request'));
    expect(await post(url, { ...quick, name: {} })).toEqual(refused(400, 'bad-request'));
    expect(await post(url, { ...quick, version: 0 })).toEqual(refused(400, 'other-version'));
    expect(await post(url, { ...quick, name: 'x'.repeat(1024) })).toEqual(
      refused(413, 'bad-request'),
    );
    expect((await fetch(`${url}/matchmake/create/hill`, { method: 'POST' })).status).toBe(404);
    for (const path of ['', 'a/b?sessionId=c', 'a/__proto__?sessionId=c']) {
      await expect(once(new WebSocket(`${url}/${path}`), 'open')).rejects.toThrow('401');
    }
    expect((await health()).rooms).toBe(0);

    const { reservation } = await post(url, { ...quick, isPrivate: true, venue: null });
    expect((await play(url)).game.roomId).toBe(reservation.roomId);
    const gatecrasher = new WebSocket(`${url}/a/${reservation.roomId}?sessionId=__proto__`);
    expect((await once(gatecrasher, 'close'))[0]).toBe(4002);
  });

  test('rooms stop at MAX_ROOMS, and those that there are still take people', async () => {
    const { url } = await host({ MAX_ROOMS: '2' });
    const ann = await play(url);
    const hosts = await Promise.all([1, 2, 3].map(() => play(url, { kind: 'private' })));
    expect(hosts.map(({ trouble }) => trouble).sort()).toEqual([
      null,
      'server-full',
      'server-full',
    ]);
    expect((await play(url)).game.roomId).toBe(ann.game.roomId);
  });

  test.each(['MAX_CONNECTIONS', 'MAX_PER_ADDRESS'])('sockets stop at %s', async (cap) => {
    const { url } = await host({ [cap]: '3' });
    const ann = await play(url);
    const idlers = [1, 2].map(() => connect(new URL(url).port, '127.0.0.1').resume());
    await Promise.all(idlers.map((socket) => once(socket, 'connect')));
    await expect(fetch(`${url}/health`)).rejects.toThrow();
    // A socket that asks for nothing is closed by the server, which frees its place.
    await until(() => idlers.every(({ destroyed }) => destroyed));
    expect((await play(url)).status).toBe('open');
    expect(ann.status).toBe('open');
  });

  test('behind a proxy, each forwarded address has caps of its own', async () => {
    const { url } = await host({ TRUST_PROXY: '1', MAX_PER_ADDRESS: '1' });
    const from = (forwarded) => ({ 'x-forwarded-for': forwarded });
    const quick = { kind: 'quick', mode: 'hill' };
    const { socket } = await sitBare(url, quick, { headers: from('192.0.2.1') });
    expect(await post(url, quick, from('192.0.2.9, 192.0.2.1'))).toMatchObject({ status: 429 });
    const second = new WebSocket(socket.url, { headers: from('192.0.2.1') });
    await expect(once(second, 'open')).rejects.toThrow('401');
    await sitBare(url, quick, { headers: from('192.0.2.2') });
  });
});

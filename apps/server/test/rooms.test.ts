import { expect, test } from 'vitest';
import {
  describeWithServer,
  host,
  layCable,
  play,
  playOn,
  SHORT_GAME,
  settled,
  until,
} from './hosting';

const namesSeenBy = (player) => player.game.roster.people.map((person) => person?.name ?? null);
const isBot = (viewer, seat) => settled(viewer).players[seat].bot;

describeWithServer('rooms', () => {
  test('quick matches fill a room of their mode, and never a private one', async () => {
    const { url, health } = await host({ SEATS: '2' });
    const hidden = await play(url, { kind: 'private' });
    const [ann, bo, cy] = [await play(url), await play(url, { name: '' }), await play(url)];
    const sapper = await play(url, { mode: 'defuse' });
    expect(bo.game.roomId).toBe(ann.game.roomId);
    expect(new Set([hidden, ann, cy, sapper].map(({ game }) => game.roomId)).size).toBe(4);
    expect(namesSeenBy(bo)).toEqual(['Ann', 'Player 2']);
    await until(() => settled(sapper).match.phase === 'buy' && !isBot(sapper, 0));
    expect(await health()).toMatchObject({ status: 'ok', rooms: 4, players: 5 });

    expect((await play(url, { kind: 'join', room: ann.game.roomId })).trouble).toBe('room-full');
    expect((await play(url, { kind: 'join', room: '__proto__' })).trouble).toBe('no-such-room');
    for (const player of [hidden, ann, bo, cy, sapper]) player.leave();
    await until(async () => (await health()).rooms === 0);
  });

  test('two friends finish a game with the same events, and vote for another', async () => {
    const { url } = await host({ ARENA_RULES: SHORT_GAME });
    const ann = await play(url, { kind: 'private' });
    const bo = await play(url, { kind: 'join', room: ann.game.roomId, name: '<i>Bo</i>' });
    await until(() => ann.game.roster.people[1]?.away === false);
    expect([settled(ann).phase, ...namesSeenBy(ann)]).toEqual([
      'menu',
      'Ann',
      '<i>Bo</i>',
      null,
      null,
    ]);

    bo.input = { shoot: true, yawDelta: 0.02 };
    const gameOf = ({ events }) => {
      const indexOf = (type) => events.findIndex(({ event }) => event.type === type);
      return (
        indexOf('game-over') >= 0 && events.slice(indexOf('started'), indexOf('game-over') + 1)
      );
    };
    for (const player of [ann, bo]) player.sendReady();
    await until(() => gameOf(ann) && gameOf(bo));
    expect(gameOf(ann)).toEqual(gameOf(bo));
    expect(gameOf(ann).some(({ event }) => event.type === 'fired' && event.player === 1)).toBe(
      true,
    );
    expect([ann.news, bo.news]).toEqual([['loaded'], ['loaded']]);

    for (const player of [ann, bo]) player.sendReady();
    await until(() => bo.events.filter(({ event }) => event.type === 'started').length === 2);
  });

  test('a bot keeps the seat of someone who drops, or whose line goes dead, until they are back', async () => {
    const { url } = await host({ SEATS: '2' });
    const cable = await layCable(url);
    const ann = await play(url);
    const bo = await play(cable.url, { name: 'Bo' });
    await until(() => !isBot(ann, 1));

    cable.pullOut();
    await until(() => bo.status === 'reconnecting' && isBot(ann, 1));
    expect((await play(url, { kind: 'join', room: ann.game.roomId })).trouble).toBe('room-full');
    cable.plugIn();
    await until(() => bo.status === 'open' && !isBot(ann, 1));

    const { game } = bo;
    cable.jam();
    await until(() => bo.game !== game && !isBot(bo, 1));
    await playOn(bo);
    expect(namesSeenBy(bo)).toEqual(['Ann', 'Bo']);
    expect([ann.news, bo.news]).toEqual([['loaded'], ['loaded', 'loaded', 'loaded']]);
  });

  test('someone who comes back from a hidden tab is obeyed again', async () => {
    const { url } = await host();
    const ann = await play(url);
    await until(() => settled(ann).phase === 'playing');
    ann.hidden = true;
    await playOn(ann, 300);
    expect(isBot(ann, 0)).toBe(true);
    ann.hidden = false;
    await until(() => !isBot(ann, 0));
    ann.input = { pitchDelta: 0.05 };
    await until(() => settled(ann).players[0].pitch > 1.1);
    expect(ann.news).toEqual(['loaded']);
  });

  test('a shutdown tells everyone, and exits with 0', async () => {
    const server = await host();
    const players = [await play(server.url), await play(server.url, { kind: 'private' })];
    expect(await server.stop()).toBe(0);
    await until(() => players.every(({ status }) => status === 'closed'));
    expect(players.map(({ trouble }) => trouble)).toEqual(['shut-down', 'shut-down']);
  });

  test('with DRAIN_SECONDS, games go on and new players are turned away', async () => {
    const server = await host({ DRAIN_SECONDS: '3600' });
    const [ann, waiting] = [await play(server.url), await play(server.url, { kind: 'private' })];
    await until(() => settled(ann).phase === 'playing');
    server.stop();
    await until(() => waiting.trouble === 'shut-down');
    const response = await fetch(`${server.url}/health`);
    expect([response.status, (await response.json()).status]).toEqual([503, 'stopping']);
    expect((await play(server.url)).trouble).toBe('unavailable');
    await playOn(ann);
    ann.leave();
    expect(await server.exited).toBe(0);
  });
});

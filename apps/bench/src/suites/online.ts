// One server process, started as `pnpm online` starts it, hosts rooms of four clients over loopback.
// Each client has its own WebSocket and sends 60 messages a second, with a turn that changes on every
// tick. So that one process can be hundreds of clients, a room's four send the same scripted inputs
// and predict nothing, and one of them steps the final ticks and checks the server's checksums.
// The figures are the server's own counts, over ten seconds after a warm-up. Rooms are added until
// over 1% of ticks are 8 ms late for their turn, of which a room has 30 a second, or the clients cannot keep their rate. Where there is `taskset`,
// the server is held to one core and the clients to the others.
// Before that, ten minutes of two scripted people in the arena are saved as a replay file, and sought in.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Health } from '@hillock/online/node';
import { launchServer, serverNode } from '../online/launch';
import { gatherParty, type Party, SEATS } from '../online/party';
import { benchReplay } from '../online/replay';
import { report } from '../report';

const STAGES = [25, 40, 55, 70, 85, 100, 125];
const WARM_UP_MS = 8000;
const MEASURE_MS = 10_000;
const MOST_LATE_PERCENT = 1;
const FRAME_MS = 1000 / 60;
/** Below this many messages a second from each client, the server is being let off lightly. */
const LEAST_MESSAGE_RATE = 57;

benchReplay();
if (!serverNode) {
  console.log('Skipped: the server needs Node 22 or newer. Set HILLOCK_SERVER_NODE to one.');
  process.exit(0);
}

const server = await launchServer({
  PORT: '0',
  MAX_ROOMS: '1000',
  MAX_PER_ADDRESS: '10000',
  ARENA_RULES: JSON.stringify({ hill: { winningScore: 9999 } }),
});
const cores = availableParallelism();
const isPinned = cores > 1 && pin(server.child.pid, '0') && pin(process.pid, `1-${cores - 1}`);
if (!isPinned) console.log('The server could not be held to one core.');

const parties: { party: Party; lastFrame: number }[] = [];
let framesSent = 0;
const timer = setInterval(playFrames, 1);

let ceiling = 0;
let limit = 'the bound of this benchmark';
for (const rooms of STAGES) {
  while (parties.length < rooms) await addParty();
  await sleep(WARM_UP_MS);
  const { late, messageRate } = await measureStage(rooms);
  if (late > MOST_LATE_PERCENT || messageRate < LEAST_MESSAGE_RATE) {
    limit = late > MOST_LATE_PERCENT ? `late at ${rooms}` : `the clients fell behind at ${rooms}`;
    break;
  }
  for (const { party } of parties) party.check();
  ceiling = rooms;
}
report('Most rooms with 99% of ticks under 8 ms late', ceiling, 'rooms', { detail: limit });

clearInterval(timer);
for (const { party } of parties) party.leave();
server.child.kill();

function pin(pid: number | undefined, toCores: string): boolean {
  const args = ['--all-tasks', '--cpu-list', '--pid', toCores, `${pid}`];
  return spawnSync('taskset', args).status === 0;
}

async function addParty(): Promise<void> {
  const party = await gatherParty(server.url);
  parties.push({ party, lastFrame: performance.now() - FRAME_MS * Math.random() });
}

function playFrames(): void {
  const now = performance.now();
  for (const entry of parties) {
    const frames = Math.floor((now - entry.lastFrame) / FRAME_MS);
    if (frames === 0) continue;
    entry.lastFrame += frames * FRAME_MS;
    entry.party.advance(frames);
    framesSent++;
  }
}

async function measureStage(rooms: number): Promise<{ late: number; messageRate: number }> {
  const before = await server.health();
  const started = performance.now();
  framesSent = 0;
  await sleep(MEASURE_MS);
  const after = await server.health();
  const seconds = (performance.now() - started) / 1000;
  const rate = (count: Exclude<keyof Health, 'status'>): number =>
    (after[count] - before[count]) / seconds;
  assert.equal(after.players, rooms * SEATS);

  const late = (100 * rate('lateTicks')) / rate('ticks');
  const messageRate = framesSent / rooms / seconds;
  const isFirst = rooms === STAGES[0];
  report(`${rooms} rooms of ${SEATS}: ticks 8 ms late or more`, late, '%', {
    atMost: isFirst ? MOST_LATE_PERCENT : undefined,
    detail: [
      `${Math.round(100 * rate('cpuSeconds'))}% of a core`,
      `${Math.round(after.memoryBytes / 1e6)} MB`,
      `${messageRate.toFixed(1)} messages/s a client`,
    ].join(', '),
  });
  if (isFirst) {
    report('Sent to each client', rate('bytesSent') / after.players, 'B/s');
    report('Received from each client', rate('bytesReceived') / after.players, 'B/s');
  }
  return { late, messageRate };
}

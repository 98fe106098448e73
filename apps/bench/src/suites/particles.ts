// A fountain that keeps 100,000 particles alive at 60 frames a second: a cone, random speeds and
// lifetimes, gravity, and colour and size over life. A frame spawns, moves and kills particles and
// fills the arrays that a renderer uploads; nothing is drawn. Each side first runs until as many die
// as are born, and their arrays must agree on the count and the mean height, alpha and size.
// Times are medians of frames taken in rotation. The emitter's comes after the peer's, which leaves
// the caches cold and the collector busy, so it often reads slower here than in the next race.
import assert from 'node:assert/strict';
import { race } from '../measure';
import { reportAllocation } from '../particles/allocation';
import {
  createFountain,
  createQuarksFountain,
  createSpawnedFountain,
  type Drawn,
} from '../particles/fountain';
import { duration, report, reportSpeedUp } from '../report';

const LIVE = 100_000;

compareWithQuarks();
compareSizesAndFeatures();
reportAllocation();

function compareWithQuarks(): void {
  const ours = createFountain(LIVE);
  const peer = createQuarksFountain(LIVE);
  const spawned = createSpawnedFountain(LIVE);
  const times = race(
    { ours: ours.frame, spawned: spawned.frame, peer: peer.frame },
    { rounds: 41 },
  );
  const expected = summarise(peer.drawn());
  for (const fountain of [ours, spawned]) {
    for (const [name, value] of Object.entries(summarise(fountain.drawn()))) {
      // three.quarks moves in whole steps, and colours a particle one step late.
      const ratio = value / expected[name];
      assert(
        Math.abs(ratio - 1) < 0.05,
        `${name} is ${value}, and the peer's is ${expected[name]}`,
      );
    }
  }
  reportSpeedUp('A frame of 100,000 particles, against three.quarks', times.ours, times.peer, 20);
  reportSpeedUp('The same, by one spawnParticle at a time', times.spawned, times.peer, 13);
}

function compareSizesAndFeatures(): void {
  const plain = createFountain(LIVE);
  const million = createFountain(10 * LIVE);
  const rich = createFountain(LIVE, {
    drag: [0.5, 2],
    spin: [-3, 3],
    frameCount: 16,
    gradient: [
      [0, '#fff0'],
      [0.2, '#fff'],
      [1, '#888'],
    ],
    sizeCurve: [
      [0, 0],
      [0.1, 1],
    ],
  });
  const stirred = createFountain(LIVE, {
    turbulence: { strength: 0.3 },
    planes: [{ normal: [0, 0, 1] }],
  });
  const times = race(
    { plain: plain.frame, million: million.frame, rich: rich.frame, stirred: stirred.frame },
    { rounds: 41 },
  );
  assert(Math.abs(million.drawn().count / (10 * LIVE) - 1) < 0.01);
  report('A million particles, against 100,000', times.million / times.plain, '×', {
    atMost: 12,
    detail: `${duration(times.million)} vs ${duration(times.plain)}`,
  });
  report('With drag, spin, frames and curves, against without', times.rich / times.plain, '×', {
    detail: `${duration(times.rich)} vs ${duration(times.plain)}`,
  });
  report('With turbulence and a floor, against without', times.stirred / times.plain, '×');
}

function summarise({ count, positions, colors, sizes, sizeStride }: Drawn): Record<string, number> {
  const means = { count, height: 0, alpha: 0, size: 0 };
  for (let i = 0; i < count; i++) {
    means.height += positions[i * 3 + 2] / count;
    means.alpha += colors[i * 4 + 3] / count;
    means.size += sizes[i * sizeStride] / count;
  }
  return means;
}

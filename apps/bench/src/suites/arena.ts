// The speed of the arena, played by bots of the normal level.
//
// - Ticks: the same minute of eight-bot play, from a save, with events drained on every tick. The
//   figure is the mean tick of the median turn, so it includes thinking, routes and respawns.
// - Rollback: load a tick that is eight old, then play and save each of those ticks again.
// - Saves: a game of four on the default map at twenty moments, each saved into a buffer and loaded
//   in place over the moment before: once with people who walk, and once with bots in a firefight.
//   Rapier snapshots and restores a world of the same obstacles and four cubes at the same moments.
//   Its world has no shots, scores or bots, all of which our save holds.
//
// `pnpm bench arena games` plays whole games on every map instead, which takes minutes.
import { benchGames } from '../arena/fairness';
import { listMaps } from '../arena/maps';
import { benchRollback } from '../arena/rollback';
import { benchSaves } from '../arena/saves';
import { benchAllocation, benchTicks } from '../arena/ticks';

if (process.argv[2] === 'games') benchGames(await listMaps());
else {
  await benchSaves();
  for (const [name, map] of await listMaps()) {
    benchTicks(name, map, 'hill');
    benchTicks(name, map, 'defuse');
    benchRollback(name, map);
  }
  benchAllocation();
}

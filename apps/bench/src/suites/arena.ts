// Whole games of the arena on its default map, played by bots of the normal level.
//
// - Ticks: the same stretch of eight-bot play, from a save, with events drained on every tick. The
//   figure is the mean tick of the median turn, so it includes thinking, paths and respawns.
// - Saves: a game of four at twenty moments, each saved into a buffer and loaded in place over the
//   moment before: once with people who walk, and once with bots in a firefight. Rapier snapshots
//   and restores a world of the same obstacles and four cubes at the same moments. Its world has no
//   shots, scores, rules or bots, all of which our save holds.
// - Rollback: load a save that is eight ticks old and play those ticks again.
// - Fairness: whole games of four equal bots, on 400 seeds.
import { benchFairness } from '../arena/fairness';
import { benchRollback } from '../arena/rollback';
import { benchSaves } from '../arena/saves';
import { benchTicks } from '../arena/ticks';

benchTicks();
await benchSaves();
benchRollback();
benchFairness();

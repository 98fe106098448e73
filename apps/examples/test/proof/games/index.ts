// A game is `{ ticks, create, step, save, load, atLeast }`. `step(state, turn)` takes its inputs
// from `turn.random`, and gives `turn.note` each result that a save does not hold. `atLeast` is
// how often each thing must happen, as told to `turn.count` or `turn.noteEvents`.
import { defuseGame, hillArenaGame, islandsGame, towerGame } from './arena';
import { createMothGame } from './core';
import { gridCrowdGame, meshCrowdGame } from './crowds';
import { hillGame } from './koth-hill';
import { meshGame } from './meshes';
import { movesGame } from './moves';
import { plainGridGame, preparedGridGame, weightedGridGame } from './navigation';
import { createCrowdGame } from './physics';
import { rollbackGame } from './rollback';
import { matchGame } from './rounds';
import { skierGame, slopeGame } from './ski-gen';

/** A game has this many checksums, so that a failure says how far it stayed right. */
export const STRETCHES = 8;

export const games = {
  core: createMothGame(),
  'core/rollback': rollbackGame,
  physics: createCrowdGame(),
  'physics/meshes': meshGame,
  'physics/moves': movesGame,
  'koth-hill': hillGame,
  rounds: matchGame,
  'navigation/weighted': weightedGridGame,
  'navigation/plain': plainGridGame,
  'navigation/prepared': preparedGridGame,
  'navigation/grid-crowd': gridCrowdGame,
  'navigation/routes-and-crowd': meshCrowdGame,
  'ski-gen/slopes': slopeGame,
  'ski-gen/skier': skierGame,
  'arena/hill': hillArenaGame,
  'arena/defuse': defuseGame,
  'arena/tower': towerGame,
  'arena/islands': islandsGame,
};

import { drainEvents } from '@hillock/core';
import type { SessionOptions } from '@hillock/core/rollback';
import type { ArenaEvent } from './events';
import {
  type ArenaInput,
  idleInput,
  packArenaInput,
  predictArenaInput,
  unpackArenaInput,
} from './input';
import { loadArena, saveArena } from './save/format';
import { type Arena, stateOf } from './state';
import { stepArena } from './step';

/** An arena as the options that an authority, a client or a replay of `@hillock/core/rollback` takes. */
export function arenaSession(arena: Arena): SessionOptions<Arena, ArenaInput, ArenaEvent> {
  return {
    players: stateOf('arenaSession', arena).players.length,
    idleInput: idleInput(),
    game: {
      state: arena,
      step: stepArena,
      save: saveArena,
      load: loadArena,
      drainEvents,
      packInput: packArenaInput,
      unpackInput: unpackArenaInput,
      predictInput: predictArenaInput,
    },
  };
}

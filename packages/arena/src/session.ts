import { drainEvents } from '@hillock/core';
import { checkInteger, checkKeys, checkObject, type Keys } from '@hillock/core/internal';
import type { SessionOptions } from '@hillock/core/rollback';
import { createArena } from './create';
import type { ArenaEvent } from './events';
import { startArena } from './game';
import {
  type ArenaInput,
  idleInput,
  packArenaInput,
  predictArenaInput,
  unpackArenaInput,
} from './input';
import { arenaFormat, loadArena, saveArena } from './save/format';
import { MAX_PLAYERS } from './setup/limits';
import { type ArenaOptions, GAME_KEYS } from './setup/setup';
import { ARENA_TICK_RATE, type Arena, stateOf } from './state';
import { stepArena } from './step';

/** Options of `createArenaGame`. */
export interface ArenaGameOptions {
  /** In each room, 1 to 8. The default is 4. */
  readonly seats?: number;
  /** The kinds of room by name, each with its mode, map and rules. The default is `hill` and `defuse`. */
  readonly modes?: Readonly<Record<string, Omit<ArenaOptions, 'players' | 'bots'>>>;
}

/** The arena as an `OnlineGame` of `@hillock/online`. */
export interface ArenaGame {
  readonly name: string;
  readonly seats: number;
  readonly rate: number;
  readonly modes: string[];
  create(room: {
    mode: string;
    seats: number;
    seed: number;
  }): SessionOptions<Arena, ArenaInput, ArenaEvent>;
  standIn(arena: Arena, seat: number): ArenaInput;
  readonly lobby: { isOver(arena: Arena): boolean };
}

const KEYS: Keys<ArenaGameOptions> = { seats: 0, modes: 0 };

/** Describes the arena for `playLocally`, `serveGames` and `joinGame`. Bots play the empty seats. */
export function createArenaGame(options: ArenaGameOptions = {}): ArenaGame {
  const fn = 'createArenaGame';
  checkKeys(fn, 'options', options, KEYS);
  const { seats = 4, modes = { hill: { mode: 'hill' }, defuse: { mode: 'defuse' } } } = options;
  checkInteger(fn, 'seats', seats, 1, MAX_PLAYERS);
  checkObject(fn, 'modes', modes);
  for (const [name, mode] of Object.entries(modes)) checkKeys(fn, `modes.${name}`, mode, GAME_KEYS);
  const bot = { ...idleInput(), bot: true };
  return {
    name: 'arena',
    seats,
    rate: ARENA_TICK_RATE,
    modes: Object.keys(modes),
    create(room) {
      // Every seat is a person's, so that one can take it over from a bot at any time. A client
      // need not know the room's mode: the server's save brings its map and rules.
      const chosen = modes[room.mode];
      const seed = chosen?.seed ?? room.seed;
      const arena = createArena({ ...chosen, seed, players: room.seats });
      startArena(arena);
      return arenaSession(arena);
    },
    standIn: () => bot,
    lobby: { isOver: (arena) => arena.phase === 'game-over' },
  };
}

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
      format: arenaFormat,
      saveTick: arenaFormat.saveTick,
      loadTick: arenaFormat.loadTick,
      drainEvents,
      packInput: packArenaInput,
      unpackInput: unpackArenaInput,
      predictInput: predictArenaInput,
    },
  };
}

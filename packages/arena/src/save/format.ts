import { clearEvents, type Format, randomFormat, type SavedFields } from '@hillock/core';
import { buildFormat, setVector } from '@hillock/core/internal';
import { hillFormat, powerUpsFormat } from '@hillock/koth-hill';
import { bodyFormat, projectilesFormat } from '@hillock/physics';
import { matchFormat } from '@hillock/rounds';
import { USE } from '../bots/brain';
import { emptyArena } from '../create';
import { createEnemy, showEnemies } from '../enemies';
import { followHill } from '../level';
import { showPlayer } from '../players';
import { MAX_COUNT, MAX_ENEMIES, MAX_PITCH, MAX_PLAYERS } from '../setup/limits';
import type { ArenaSite } from '../setup/map';
import { MAX_AMOUNT } from '../setup/read-rules';
import { readSetup, type Setup } from '../setup/setup';
import { showShots } from '../shots';
import { type Arena, type ArenaState, type EnemyState, type PlayerState, stateOf } from '../state';
import { SETUP_FIELDS } from './setup-fields';

const ANGLE = { type: 'f64', min: -4, max: 4 } as const;
const PITCH = { type: 'f64', min: -1.2, max: MAX_PITCH } as const;
const HEALTH = { type: 'f64', min: 0 } as const;
const COUNT = { type: 'u32', max: MAX_COUNT } as const;

const BRAIN = {
  wait: 'u8',
  daze: 'u8',
  target: 'u8',
  error: ANGLE,
  waypoint: { type: 'vec3', min: -1000, max: 1000 },
  intent: { type: 'u8', max: USE },
  whim: 'u8',
} as const;

const PLAYER = {
  body: bodyFormat,
  yaw: ANGLE,
  pitch: PITCH,
  health: HEALTH,
  bot: 'bool',
  kills: COUNT,
  deaths: COUNT,
  internal: { fields: { cooldown: COUNT, respawn: COUNT, slot: 'u8', brain: { fields: BRAIN } } },
} as const;

const ENEMY = {
  body: bodyFormat,
  yaw: ANGLE,
  pitch: ANGLE,
  health: HEALTH,
  internal: { fields: { place: 'u8', cooldown: COUNT } },
} as const;

const SHOTS = {
  pool: projectilesFormat,
  knockbacks: { list: { type: 'f64', min: 0, max: 1000 } },
} as const;

const FIELDS = {
  internal: {
    fields: {
      setup: { constant: { fields: SETUP_FIELDS } },
      random: randomFormat,
      restartWait: COUNT,
      firstEnemy: COUNT,
      shots: { fields: SHOTS },
    },
  },
  tick: 'u53',
  phase: { oneOf: ['menu', 'playing', 'game-over'] },
  winner: { nullable: 'u8' },
  players: { list: { fields: PLAYER }, maxLength: MAX_PLAYERS },
  enemies: { list: { fields: ENEMY }, maxLength: MAX_ENEMIES },
  hill: { nullable: hillFormat },
  powerUps: { nullable: powerUpsFormat },
  match: { nullable: matchFormat },
} as const;

type SavedArena = SavedFields<typeof FIELDS>;

/** The format of an arena, to use as a field of `defineFormat`. */
export const arenaFormat: Format<Arena, { readonly tick: number }> = /* @__PURE__ */ buildFormat<
  typeof FIELDS,
  Arena
>({
  tag: 'ARNA',
  version: 1,
  name: 'Arena',
  fields: FIELDS,
  check,
  restore,
});

/** The whole game as bytes, with its map, rules and bots: a view of `out` when it fits. */
export function saveArena(arena: Arena, out?: Uint8Array): Uint8Array<ArrayBuffer> {
  return arenaFormat.save(stateOf('saveArena', arena), out);
}

/** Reads a saved arena, in place when given `into`. Bad bytes throw a `FormatError`. */
export function loadArena(bytes: Uint8Array, into?: Arena): Arena {
  return arenaFormat.load(bytes, into === undefined ? into : stateOf('loadArena', into));
}

function check(saved: SavedArena): string | false {
  let setup: Setup;
  try {
    setup = setupOf(saved.internal.setup);
    (saved.internal as { setup: object }).setup = setup;
  } catch (error) {
    return (error as Error).message.replace(/^\w+: /, '');
  }
  const { players, enemies, hill, powerUps, match } = saved;
  const { seats, rules } = setup;
  if (players.length !== seats) return 'the players do not fill the seats';
  for (let i = 0; i < seats; i++) {
    if (players[i].health > (rules.players[i] ?? rules).health) return 'a player is too healthy';
  }
  for (let i = 0, last = -1; i < enemies.length; last = enemies[i++].internal.place) {
    const { place } = enemies[i].internal;
    if (place <= last || place >= setup.enemies) return 'an enemy is out of place';
  }
  const { pool, knockbacks } = saved.internal.shots;
  if (pool.saved.list.length !== knockbacks.length) {
    return 'the lists of shots differ';
  }
  if (pool.saved.list.some(({ damage }) => damage < 0 || damage > MAX_AMOUNT)) {
    return 'a shot has a damage that no weapon has';
  }
  if ((saved.winner ?? 0) >= MAX_PLAYERS) return 'the winner is nobody';
  if (setup.mode === 'hill') {
    const fits = !match && hill?.saved.players === seats && powerUps?.saved.players === seats;
    return !fits && 'the hill and power-ups do not fit the seats';
  }
  const fits =
    !hill &&
    !powerUps &&
    match?.saved.players === seats &&
    match.saved.roster.every(({ id, team }, i) => id === String(i) && team === rules.teams?.[i]);
  return !fits && 'the match does not fit the seats';
}

/** A setup that is frozen is the loading arena's own, found equal. Any other is read afresh. */
function setupOf(setup: SavedArena['internal']['setup']): Setup {
  if (Object.isFrozen(setup)) return setup as object as Setup;
  const { mode, people, seats, enemies, map } = setup;
  const weapons = Object.fromEntries(setup.weapons.map(({ name, weapon }) => [name, weapon]));
  const rules = { ...setup.rules, weapons };
  return readSetup({ mode, players: people, bots: seats - people, enemies, map, rules });
}

function restore(saved: SavedArena, into: Arena | undefined): Arena {
  const setup = saved.internal.setup as object as Setup;
  let arena = into as ArenaState;
  if (into?.internal.setup !== setup) {
    const empty = emptyArena(setup, saved.internal.random.restore());
    arena = into ? Object.assign(into, empty, { events: into.events }) : empty;
  }
  restoreGame(arena, saved);
  for (let i = 0; i < saved.players.length; i++)
    restorePlayer(arena, arena.players[i], saved.players[i]);
  while (arena.enemies.length < saved.enemies.length) arena.enemies.push(createEnemy());
  while (arena.enemies.length > saved.enemies.length) arena.enemies.pop();
  for (let i = 0; i < saved.enemies.length; i++) restoreEnemy(arena.enemies[i], saved.enemies[i]);
  clearEvents(arena);
  showEnemies(arena);
  showShots(arena);
  if (arena.hill) followHill(arena.internal.stage, arena.hill);
  if (arena.match) arena.sites = arena.match.rules.sites as ArenaSite[];
  return arena;
}

function restoreGame(arena: ArenaState, saved: SavedArena): void {
  const { internal } = arena;
  arena.tick = saved.tick;
  arena.phase = saved.phase;
  arena.winner = saved.winner;
  arena.hill = saved.hill?.restore(arena.hill ?? undefined) ?? null;
  arena.powerUps = saved.powerUps?.restore(arena.powerUps ?? undefined) ?? null;
  arena.match = saved.match?.restore(arena.match ?? undefined) ?? null;
  internal.restartWait = saved.internal.restartWait;
  internal.firstEnemy = saved.internal.firstEnemy;
  const { knockbacks } = internal.shots;
  while (knockbacks.length > 0) knockbacks.pop();
  for (const knockback of saved.internal.shots.knockbacks) knockbacks.push(knockback);
  saved.internal.shots.pool.restore(internal.shots.pool);
  saved.internal.random.restore(internal.random);
}

function restorePlayer(
  arena: ArenaState,
  player: PlayerState,
  saved: SavedArena['players'][number],
): void {
  const { internal } = player;
  saved.body.restore(player.body);
  player.yaw = player.previousYaw = saved.yaw;
  player.pitch = player.previousPitch = saved.pitch;
  player.health = saved.health;
  player.bot = saved.bot;
  player.kills = saved.kills;
  player.deaths = saved.deaths;
  internal.cooldown = saved.internal.cooldown;
  internal.respawn = saved.internal.respawn;
  internal.slot = saved.internal.slot;

  const { brain } = internal;
  const thoughts = saved.internal.brain;
  brain.wait = thoughts.wait;
  brain.daze = thoughts.daze;
  brain.target = thoughts.target;
  brain.error = thoughts.error;
  brain.intent = thoughts.intent;
  brain.whim = thoughts.whim;
  setVector(brain.waypoint, thoughts.waypoint);
  showPlayer(arena, player);
}

function restoreEnemy(enemy: EnemyState, saved: SavedArena['enemies'][number]): void {
  saved.body.restore(enemy.body);
  enemy.yaw = saved.yaw;
  enemy.pitch = saved.pitch;
  enemy.health = saved.health;
  enemy.internal.place = saved.internal.place;
  enemy.internal.cooldown = saved.internal.cooldown;
}

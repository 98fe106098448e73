import { defineFormat, type Format, type SourceFields } from '@hillock/core';
import { vec3 } from 'gl-matrix';
import type { Brain } from '../bots/brain';
import { createEnemy, syncEnemies } from '../characters/enemies';
import { syncPlayer } from '../characters/players';
import { emptyArena } from '../create';
import { setCountdown } from '../game';
import { syncMatch } from '../modes/defuse';
import { syncShots } from '../shots/launch';
import { followHill } from '../stage/stage';
import { type Arena, type ArenaState, type EnemyState, type PlayerState, stateOf } from '../state';
import { checkSavedArena } from './check';
import { FIELDS, type SavedArena } from './fields';
import { recordSetup, setupIn } from './setup';
import { upgradeFromV1, V1_FIELDS } from './version-1';

type ArenaRecord = SourceFields<typeof FIELDS>;
type SavedPlayer = SavedArena['players'][number];

/** The format of an arena. Its `saveTick` and `loadTick` leave out the map and the rules. */
export const arenaFormat: Format<Arena, { readonly tick: number }> = /* @__PURE__ */ defineFormat({
  tag: 'ARNA',
  version: 2,
  name: 'Arena',
  fields: FIELDS,
  upgrades: { 1: { fields: V1_FIELDS, upgrade: upgradeFromV1 } },
  capture,
  check: checkSavedArena,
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

function capture(arena: Arena): ArenaRecord {
  const state = stateOf('arenaFormat', arena);
  const { tick, phase, winner, players, enemies, hill, powerUps, match, internal } = state;
  const { setup, random, restartWait, countdownTicks, playedTicks, firstEnemy, shots, stage } =
    internal;
  return {
    setup: recordSetup(setup),
    tick,
    phase,
    winner,
    random,
    restartWait,
    countdownTicks,
    playedTicks,
    firstEnemy,
    shots,
    level: stage.movers.length > 0 ? stage.level : null,
    players: players.map(recordPlayer),
    enemies: enemies.map(recordEnemy),
    hill,
    powerUps,
    match,
  };
}

function recordPlayer(player: PlayerState): ArenaRecord['players'][number] {
  const { body, yaw, pitch, health, kills, deaths } = player;
  const { cooldown, respawn, slot, stranded } = player.internal;
  const brain = player.bot ? player.internal.brain : null;
  return { body, yaw, pitch, health, kills, deaths, cooldown, respawn, slot, stranded, brain };
}

function recordEnemy(enemy: EnemyState): ArenaRecord['enemies'][number] {
  const { body, yaw, pitch, health, internal } = enemy;
  return { body, yaw, pitch, health, index: internal.index, cooldown: internal.cooldown };
}

function restore(saved: SavedArena, into: Arena | undefined): Arena {
  const setup = setupIn(saved.setup);
  const isSameGame = into?.internal.setup === setup;
  let arena = isSameGame ? (into as ArenaState) : emptyArena(setup, saved.random.restore());
  // This comes first, since it refuses a mesh that the map lacks.
  saved.level?.restore(arena.internal.stage.level);
  if (into && !isSameGame) arena = Object.assign(into, arena, { events: into.events });

  restoreGame(arena, saved);
  for (const player of arena.players) {
    restorePlayer(arena, player, saved.players[player.internal.index]);
  }
  while (arena.enemies.length < saved.enemies.length) arena.enemies.push(createEnemy());
  while (arena.enemies.length > saved.enemies.length) arena.enemies.pop();
  for (let i = 0; i < saved.enemies.length; i++) restoreEnemy(arena.enemies[i], saved.enemies[i]);
  syncEnemies(arena);
  syncShots(arena);
  if (arena.hill) followHill(arena.internal.stage, arena.hill);
  if (arena.match) syncMatch(arena, arena.match);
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
  setCountdown(arena, saved.countdownTicks);
  internal.restartWait = saved.restartWait;
  internal.playedTicks = saved.playedTicks;
  internal.firstEnemy = saved.firstEnemy;
  internal.shots.knockbacks = [...saved.shots.knockbacks];
  saved.shots.pool.restore(internal.shots.pool);
  saved.random.restore(internal.random);
}

function restorePlayer(arena: ArenaState, player: PlayerState, saved: SavedPlayer): void {
  const { internal } = player;
  saved.body.restore(player.body);
  player.yaw = player.previousYaw = saved.yaw;
  player.pitch = player.previousPitch = saved.pitch;
  player.health = saved.health;
  player.bot = saved.brain !== null;
  player.kills = saved.kills;
  player.deaths = saved.deaths;
  internal.cooldown = saved.cooldown;
  internal.respawn = saved.respawn;
  internal.slot = saved.slot;
  internal.stranded = saved.stranded;
  if (saved.brain) restoreBrain(internal.brain, saved.brain);
  syncPlayer(arena, player);
}

function restoreBrain(brain: Brain, saved: NonNullable<SavedPlayer['brain']>): void {
  const { trip } = saved;
  brain.wait = saved.wait;
  brain.stun = saved.stun;
  brain.target = saved.target;
  brain.error = saved.error;
  brain.bias = saved.bias;
  vec3.copy(brain.waypoint, saved.waypoint);
  brain.intent = saved.intent;
  brain.trip = trip && {
    follower: trip.follower.restore(brain.trip?.follower),
    maxSpeed: trip.maxSpeed,
  };
  brain.stalled = saved.stalled;
}

function restoreEnemy(enemy: EnemyState, saved: SavedArena['enemies'][number]): void {
  saved.body.restore(enemy.body);
  enemy.yaw = saved.yaw;
  enemy.pitch = saved.pitch;
  enemy.health = saved.health;
  enemy.internal.index = saved.index;
  enemy.internal.cooldown = saved.cooldown;
}

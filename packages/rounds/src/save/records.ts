// Apart from the position, a player changes a few times a second and may be saved every tick. So
// the rest is kept as a record that never changes, which a format encodes once and then only copies.

import type { PlayerRecord } from '../players/fields';
import { type PlayerState, setHealth } from '../players/player';

/** The player's record: the last one, as long as it is still true. */
export function recordOf(player: PlayerState): PlayerRecord {
  const { internal } = player;
  if (internal.record && isCurrent(internal.record, player)) return internal.record;
  // Written out, since with a spread a tick's save and load take half as long again.
  const { id, team, connected, health, armor, hasHelmet, hasKit, weapons } = player;
  const { money, kills, deaths, assists } = player;
  const { receipt, wounds } = internal;
  internal.record = {
    id,
    team,
    connected,
    health,
    armor,
    hasHelmet,
    hasKit,
    weapons,
    money,
    kills,
    deaths,
    assists,
    receipt,
    wounds,
  } as PlayerRecord;
  return internal.record;
}

export function applyRecord(player: PlayerState, record: PlayerRecord): void {
  player.team = record.team;
  player.connected = record.connected;
  setHealth(player, record.health);
  player.armor = record.armor;
  player.hasHelmet = record.hasHelmet;
  player.hasKit = record.hasKit;
  player.weapons = record.weapons;
  player.money = record.money;
  player.kills = record.kills;
  player.deaths = record.deaths;
  player.assists = record.assists;
  player.internal.receipt = record.receipt;
  player.internal.wounds = record.wounds;
  player.internal.record = record;
}

/** The receipt and the lists are replaced and never changed, so identity is enough. */
function isCurrent(record: PlayerRecord, player: PlayerState): boolean {
  return (
    record.connected === player.connected &&
    record.health === player.health &&
    record.armor === player.armor &&
    record.hasHelmet === player.hasHelmet &&
    record.hasKit === player.hasKit &&
    record.weapons === player.weapons &&
    record.money === player.money &&
    record.kills === player.kills &&
    record.deaths === player.deaths &&
    record.assists === player.assists &&
    record.receipt === player.internal.receipt &&
    record.wounds === player.internal.wounds
  );
}

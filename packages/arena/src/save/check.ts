import type { WholeMap } from '../map/map';
import { isMover } from '../map/read-parts';
import { MAX_PLAYERS } from '../setup/limits';
import { MAX_AMOUNT } from '../setup/read-rules';
import type { Setup } from '../setup/setup';
import type { SavedArena, SavedLevel } from './fields';
import { setupIn } from './setup';

/** What keeps play from going on from a save, if anything does. */
export function checkSavedArena(saved: SavedArena): string | false {
  let setup: Setup;
  try {
    setup = setupIn(saved.setup);
  } catch (error) {
    return (error as Error).message.replace(/^\w+: /, '');
  }
  return checkCharacters(saved, setup) || checkShots(saved.shots) || checkMode(saved, setup);
}

function checkCharacters({ players, enemies, winner }: SavedArena, setup: Setup): string | false {
  const { seats, rules } = setup;
  if (players.length !== seats) return 'the players do not fill the seats';
  if (players.some(({ health }, i) => health > (rules.players[i] ?? rules).health)) {
    return 'a player is too healthy';
  }
  const isInPlace = ({ index }: { index: number }, i: number): boolean =>
    index < setup.enemies && (i === 0 || index > enemies[i - 1].index);
  if (!enemies.every(isInPlace)) return 'an enemy is out of place';
  return (winner ?? 0) >= MAX_PLAYERS && 'the winner is nobody';
}

function checkShots({ pool, knockbacks }: SavedArena['shots']): string | false {
  const shots = pool.saved.list;
  if (shots.length !== knockbacks.length) return 'the lists of shots differ';
  const isAmiss = shots.some(({ damage }) => damage < 0 || damage > MAX_AMOUNT);
  return isAmiss && 'a shot has a damage that no weapon has';
}

function checkMode(saved: SavedArena, { mode, seats, rules, map }: Setup): string | false {
  const { level, hill, powerUps, match } = saved;
  if (!fitsMap(level?.saved, map)) return 'the moving parts do not fit the map';
  if (mode === 'hill') {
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

/** The level must hold what it was built with: the hill's plain box, if any, and then the movers. */
function fitsMap(level: SavedLevel | undefined, { obstacles, parts }: WholeMap): boolean {
  // Frozen lists are slow to search, and most maps have no parts.
  const movers = parts.length > 0 ? parts.filter(isMover).length : 0;
  if (!level || movers === 0) return !level && movers === 0;
  const hills = obstacles.filter(({ role }) => role === 'hill').length;
  return (
    level.slots.length === hills + movers &&
    level.slots.every(
      ({ generation, box }, slot) => generation === 1 && !box?.extras === slot < hills,
    )
  );
}

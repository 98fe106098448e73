// Plays whole games of bots, and notes all that a spectator would hold against them.
import {
  ARENA_TICK_RATE,
  type Arena,
  type ArenaOptions,
  createArena,
  drainEvents,
  startArena,
  stepArena,
  type Vec3,
} from '@hillock/arena';

export interface Game {
  /** `null` for a draw, or for a game that did not end. */
  winner: number | null;
  hasEnded: boolean;
  seconds: number;
  /** The most seconds for which a bot stayed within 1.5 m of one spot, with no business there. */
  longestStill: number;
  /** Deaths by falling, of bots that had not been hit since they last stood for three seconds. */
  slips: Vec3[];
  rescues: number;
  rounds: number;
  plants: number;
  timeouts: number;
}

const LONGEST_GAME = 1200;

export function watchGame(options: Omit<ArenaOptions, 'players'>): Game {
  const arena = createArena({ players: 0, bots: 4, ...options });
  const game: Game = {
    winner: null,
    hasEnded: false,
    seconds: 0,
    longestStill: 0,
    slips: [],
    rescues: 0,
    rounds: 0,
    plants: 0,
    timeouts: 0,
  };
  const bots = arena.players.map(({ body }) => ({
    spot: [...body.position],
    since: 0,
    hitAt: -Infinity,
    stoodAt: 0,
    stood: [...body.position] as Vec3,
  }));
  startArena(arena);

  while (arena.phase === 'playing' && arena.tick < LONGEST_GAME * ARENA_TICK_RATE) {
    stepArena(arena, []);
    for (const event of drainEvents(arena)) {
      if (event.type === 'hit' && event.player !== null) bots[event.player].hitAt = arena.tick;
      if (event.type === 'rescued') game.rescues++;
      if (event.type === 'planted') game.plants++;
      if (event.type === 'round-won') game.rounds++;
      if (event.type === 'round-won' && event.reason === 'time') game.timeouts++;
      if (event.type !== 'died' || event.cause !== 'fall') continue;
      const { hitAt, stoodAt, stood } = bots[event.player as number];
      if (stoodAt - hitAt > 3 * ARENA_TICK_RATE) game.slips.push([...stood]);
    }
    for (const [i, bot] of bots.entries()) {
      const { position, grounded } = arena.players[i].body;
      if (grounded) Object.assign(bot, { stoodAt: arena.tick }).stood.splice(0, 3, ...position);
      if (arena.tick % 10 !== 0) continue;
      if (hasBusiness(arena, i) || distance(position, bot.spot) > 1.5)
        Object.assign(bot, { spot: [...position], since: arena.tick });
      game.longestStill = Math.max(game.longestStill, (arena.tick - bot.since) / ARENA_TICK_RATE);
    }
  }
  return {
    ...game,
    winner: arena.winner,
    hasEnded: arena.phase === 'game-over',
    seconds: arena.tick / ARENA_TICK_RATE,
  };
}

/** Whether a bot is dead, waiting for a round, at work on the bomb, or at the hill or its next place. */
function hasBusiness({ players, hill, match }: Arena, index: number): boolean {
  const { alive, body } = players[index];
  if (!alive) return true;
  if (hill)
    return [hill.center, hill.nextCenter].some(
      (center) => distance(body.position, center) < hill.size[0],
    );
  return (
    match?.phase === 'buy' ||
    match?.phase === 'post-round' ||
    match?.action?.player === String(index)
  );
}

function distance(a: readonly number[], b: readonly number[]): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

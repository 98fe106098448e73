import { type Arena, stateOf } from './state';

/** How one player stands. */
export interface ArenaStanding {
  /** An index into `arena.players`. */
  readonly player: number;
  readonly team: number;
  /** The team's place, from 1. Teams with equal scores share one. */
  readonly place: number;
  /** The team's points on the hill, or its rounds in Defuse. */
  readonly score: number;
}

/** Every player, the best placed first, and within a place the one with the most kills. */
export function listStandings(arena: Arena): ArenaStanding[] {
  const { players, hill, match } = stateOf('listStandings', arena);
  const scoreOf = (team: number): number => (hill?.scores ?? match?.score)?.[team] ?? 0;
  const scores = [...new Set(players.map(({ team }) => team))].map(scoreOf);
  return players
    .map(({ team }, player) => {
      const score = scoreOf(team);
      return { player, team, place: 1 + scores.filter((other) => other > score).length, score };
    })
    .sort((a, b) => a.place - b.place || players[b.player].kills - players[a.player].kills);
}

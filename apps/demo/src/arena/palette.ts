import type { Arena } from '@hillock/arena';

/** One for each seat. They differ in lightness too, and each player also wears a number. */
export const SEAT_COLORS: readonly string[] = [
  '#3d9bff',
  '#ff8a2b',
  '#ff6fc4',
  '#2fe0bd',
  '#b48cff',
  '#c4ec45',
  '#f2f2f2',
  '#c9955c',
];
export const TEAM_NAMES: readonly string[] = ['Blue', 'Orange'];
export const ENEMY_COLOR = '#d6283c';
/** A thing in the world and its sign in the HUD share one of these. */
export const GOLD = '#ffd21f';
export const DANGER = '#ff6b5e';
export const PAPER = '#fff6e5';

/** A player wears the colour of their team. Without teams, each is a team of one. */
export function colorOf(arena: Arena, player: number | null): string {
  return player === null || player < 0 ? ENEMY_COLOR : SEAT_COLORS[arena.players[player].team];
}

export function hasTeams(arena: Arena): boolean {
  return arena.mode === 'defuse' || arena.rules.teams !== null;
}

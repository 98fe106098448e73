import type { Limits } from '../motion/limits';

/**
 * What a crowd needs of a grid or a mesh. Whatever it keeps besides the agents' own columns is a
 * cache, and changes no result.
 */
export interface Ground {
  /** A number that changes when the ground is edited, and is the same again when that is undone. */
  hash(): number;
  /** How many agents may search for a route of their own in one step. */
  searchesPerStep(): number;
  /** Moves an agent to the nearest spot where it may stand. False when there is none. */
  place(slot: number): boolean;
  /** Whether a loaded agent's place and route exist on this ground. */
  knows(slot: number): boolean;
  /** Has an agent share the work for its goal with all who can. */
  join(slot: number): void;
  leave(slot: number): void;
  /** Updates an agent's target, or marks it stale when it needs a search of its own. */
  aim(slot: number): void;
  /** Runs that search. */
  search(slot: number): void;
  /** Adds a limit for each wall that the agent could reach in `dt` seconds. */
  addWalls(slot: number, dt: number, limits: Limits): void;
  /** Moves an agent by its velocity, which keeps to those limits. */
  move(slot: number, dt: number): void;
}

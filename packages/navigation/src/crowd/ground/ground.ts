import { clamp } from '@hillock/core/internal';
import type { Agent } from '../agents';
import type { Constraints } from '../motion/constraints';

/**
 * What a crowd needs of a grid or a mesh. Whatever it keeps besides the agents themselves is a
 * cache, and changes no result.
 */
export interface Ground {
  /** A number that changes when the ground is edited, and is the same again when that is undone. */
  hash(): number;
  /** How many agents may search for a route of their own in one step. */
  searchesPerStep(): number;
  /** Moves an agent to the nearest spot where it may stand. With none, its `place` is `NONE`. */
  place(agent: Agent): void;
  /** Whether a loaded agent's place and route exist on this ground. */
  isValid(agent: Agent): boolean;
  /** Has an agent share the work for its goal with all who can. */
  join(agent: Agent): void;
  leave(agent: Agent): void;
  /** Updates an agent's target, or sets `needsRoute` when it needs a search of its own. */
  aim(agent: Agent): void;
  /** Runs that search. */
  search(agent: Agent): void;
  /** Limits the agent's move, in metres, by each wall that it could reach in `dt` seconds. */
  findWalls(agent: Agent, dt: number, out: Constraints): void;
  /** Moves an agent by its velocity, which keeps off those walls. */
  move(agent: Agent, dt: number): void;
}

/** How many searches a step may run, if one may cover `size` and all together `budget`. */
export function searchesWithin(budget: number, size: number): number {
  return clamp(Math.floor(budget / size), 4, 256);
}

/** A shared field is worth building for one agent in each `perAgent` of its size, and never for fewer than 4. */
export function isWorthSharing(agents: number, size: number, perAgent: number): boolean {
  return agents >= Math.max(4, size / perAgent);
}

import { checkInteger, show } from '@hillock/core/internal';

/** The most of each thing that the package accepts. */
export const uiLimits: Readonly<Record<'players' | 'widgets' | 'depth' | 'pointers', number>> =
  /* @__PURE__ */ Object.freeze({ players: 64, widgets: 1_000_000, depth: 128, pointers: 64 });

export function checkPlayer(fn: string, player: number, name = 'player'): number {
  return checkInteger(fn, name, player, 0, uiLimits.players - 1);
}

/** Makes one of our errors say which widget or panel is at fault. Paths are built only then. */
export function addPath(error: unknown, fn: string, path: string, id: unknown): unknown {
  if (!(error instanceof Error) || !error.message.startsWith(`${fn}: `)) return error;
  const problem = error.message.slice(fn.length + 2);
  const which = typeof id === 'string' ? ` (id ${show(id)})` : '';
  error.message = `${fn}: ${problem.startsWith(path) ? '' : `${path}.`}${problem}${which}`;
  return error;
}

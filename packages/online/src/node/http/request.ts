import { randomUUID } from 'node:crypto';
import { cleanName, isId, REQUEST_VERSION, type SeatRequest } from '../../protocol';
import type { HostedGame } from '../options';

/** Reads a stranger's request for a seat, and keeps only the fields that it knows. */
export function readSeatRequest(
  text: string,
  games: readonly HostedGame[],
): SeatRequest | 'bad-request' | 'other-version' {
  const fields = parseObject(text);
  if (!fields) return 'bad-request';
  if (fields.version !== REQUEST_VERSION) return 'other-version';
  const { kind, room, name, secret = randomUUID(), watch = false } = fields;
  const game =
    fields.game === undefined ? games[0] : games.find((each) => each.name === fields.game);
  if (!game || typeof name !== 'string' || !isId(secret) || typeof watch !== 'boolean') {
    return 'bad-request';
  }

  const who = { game: game.name, name: cleanName(name), secret, watch };
  if (kind === 'join' && isId(room)) return { ...who, kind, room };
  const mode = game.modes.find((each) => each === fields.mode);
  const needsMode = kind === 'quick' || (kind === 'private' && !watch);
  return needsMode && mode !== undefined ? { ...who, kind, mode } : 'bad-request';
}

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return undefined;
  }
}

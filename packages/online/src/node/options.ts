import {
  checkFunction,
  checkInteger,
  checkKeys,
  checkList,
  checkNumber,
  checkString,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { type CheckedGame, checkGame, type OnlineGame } from '../game';

/** Options of `serveGames`. */
export interface ServerOptions {
  games: readonly OnlineGame[];
  /** 0 takes a free one. The default is 2567. */
  port?: number;
  /** The default is `127.0.0.1`, which only this machine can reach. */
  host?: string;
  /** Processes with the same Redis serve as one. */
  redisUrl?: string;
  /** Where browsers reach this very process, as `host:port` or `host/path`. */
  publicAddress?: string;
  /** How many entries your proxies add to `X-Forwarded-For`. The default, 0, ignores that header. */
  trustProxy?: number;
  /** How long games may go on after `close`. The default is 0. */
  drainSeconds?: number;
  limits?: Partial<ServerLimits>;
  /** Decides who may join or watch. Return `{ name }` to let them in under a name of your choice. */
  authorize?(applicant: Applicant): Verdict | Promise<Verdict>;
}

type Verdict = boolean | { readonly name: string };

/** Someone who asks for a seat, or for one back. */
export interface Applicant {
  readonly game: string;
  readonly name: string;
  /** A room's id, `'new'`, or `null` for a quick match. */
  readonly room: string | null;
  /** `null` when they ask for a room by its id. */
  readonly mode: string | null;
  readonly watch: boolean;
  /** As given to `joinGame`. */
  readonly token: string | undefined;
  readonly address: string;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
}

/** What one process allows. */
export interface ServerLimits {
  maxRooms: number;
  maxConnections: number;
  /** Sockets from one address, or one IPv6 /64. It may ask for as many seats at once, and again every 32 s. */
  maxPerAddress: number;
  /** Private rooms made from one address. `null` is a fifth of `maxPerAddress`. */
  maxRoomsPerAddress: number | null;
  /** In each room. */
  maxWatchers: number;
  /** How long the seat of someone who dropped is kept from others. */
  holdSeconds: number;
  /** How long someone who sends no inputs keeps their seat. */
  idleSeconds: number;
  /** How long a seat that was asked for is kept for its socket. */
  joinSeconds: number;
}

/** What `serveGames` uses for a missing limit. */
export const defaultServerLimits: Readonly<ServerLimits> = /* @__PURE__ */ Object.freeze({
  maxRooms: 40,
  maxConnections: 1000,
  maxPerAddress: 16,
  maxRoomsPerAddress: null,
  maxWatchers: 32,
  holdSeconds: 30,
  idleSeconds: 600,
  joinSeconds: 10,
});

/** A game that has been tried in each of its modes. */
export interface HostedGame extends CheckedGame {
  readonly maxMessageBytes: number;
}

export type Limits = Record<keyof ServerLimits, number>;

/** The options, checked and with their defaults filled in. */
export interface Settings extends Omit<ServerOptions, 'games' | 'limits'> {
  games: HostedGame[];
  limits: Limits;
  port: number;
  host: string;
  trustProxy: number;
  drainSeconds: number;
}

const KEYS: Keys<ServerOptions> = {
  games: true,
  port: true,
  host: true,
  redisUrl: true,
  publicAddress: true,
  trustProxy: true,
  drainSeconds: true,
  limits: true,
  authorize: true,
};
const FN = 'serveGames';
/** An honest message is at most 256 ticks of inputs and a header. This is twice as many. */
const MESSAGE_INPUTS = 512;

export function readServerOptions(options: ServerOptions): Settings {
  checkKeys(FN, 'options', options, KEYS);
  const { port = 2567, host = '127.0.0.1', trustProxy = 0, drainSeconds = 0 } = options;
  const { redisUrl, publicAddress, authorize } = options;
  checkInteger(FN, 'port', port, 0, 65_535);
  // Node would take an empty host for every address.
  if (!checkString(FN, 'host', host)) reject(FN, 'host', 'an address', host, 'string');
  checkInteger(FN, 'trustProxy', trustProxy, 0, 16);
  checkNumber(FN, 'drainSeconds', drainSeconds, 0, 86_400);
  if (authorize !== undefined) checkFunction(FN, 'authorize', authorize);
  // Its value stays out of the message, since it may hold a password.
  if (redisUrl !== undefined && !/^rediss?:\/\//.test(redisUrl)) {
    throw new RangeError(`${FN}: redisUrl must start with redis:// or rediss://`);
  }
  if (publicAddress !== undefined && !isHostAndPath(publicAddress)) {
    reject(FN, 'publicAddress', 'like host:port/path', publicAddress, 'string');
  }
  if (redisUrl && !publicAddress && (host === '0.0.0.0' || host === '::')) {
    throw new RangeError(`${FN}: with redisUrl and the host ${host}, give publicAddress too`);
  }
  const limits = readLimits(options.limits ?? {});
  const games = readGames(options.games);
  return { ...options, games, limits, port, host, trustProxy, drainSeconds };
}

function isHostAndPath(address: string): boolean {
  return typeof address === 'string' && !address.includes('://') && URL.canParse(`ws://${address}`);
}

function readLimits(given: Partial<ServerLimits>): Limits {
  checkKeys(FN, 'limits', given, defaultServerLimits);
  const count = (key: keyof Limits, least = 1, usual = defaultServerLimits[key]): number =>
    checkInteger(FN, `limits.${key}`, given[key] ?? usual ?? 0, least, 1_000_000);
  const seconds = (key: keyof Limits & `${string}Seconds`): number =>
    checkNumber(FN, `limits.${key}`, given[key] ?? defaultServerLimits[key], 0.1, 86_400);
  const maxPerAddress = count('maxPerAddress');
  return {
    maxRooms: count('maxRooms'),
    maxConnections: count('maxConnections'),
    maxPerAddress,
    maxRoomsPerAddress: count('maxRoomsPerAddress', 1, Math.max(Math.floor(maxPerAddress / 5), 1)),
    maxWatchers: count('maxWatchers', 0),
    holdSeconds: seconds('holdSeconds'),
    idleSeconds: seconds('idleSeconds'),
    joinSeconds: seconds('joinSeconds'),
  };
}

function readGames(descriptions: readonly OnlineGame[]): HostedGame[] {
  checkList(FN, 'games', descriptions, 1);
  const games = descriptions.map((description) => {
    const game = checkGame(FN, description);
    const inputSizes = game.modes.map((mode) => {
      const created = game.create({ mode, seats: game.seats, seed: 0 });
      return created.game.packInput(created.idleInput).length;
    });
    return { ...game, maxMessageBytes: MESSAGE_INPUTS * Math.max(...inputSizes) };
  });
  const twin = games.find(({ name }, i) => games.findIndex((other) => other.name === name) < i);
  if (twin) throw new RangeError(`${FN}: two games are named "${twin.name}"`);
  return games;
}

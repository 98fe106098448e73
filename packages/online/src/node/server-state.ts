import type { Settings } from './options';
import type { TickCounts } from './room/ticker';

/** A running server. */
export interface GameServer {
  /** Where it listens, for `joinGame`. */
  readonly url: string;
  /** What `GET /health` answers. */
  health(): Health;
  /** Refuses new players, lets games go on for `drainSeconds` at most, and tells every client. */
  close(): Promise<void>;
}

/** How a server stands. Counts run from its start. */
export interface Health extends TickCounts {
  status: 'ok' | 'starting' | 'stopping' | 'no-redis';
  rooms: number;
  /** Open connections, those of watchers too. */
  players: number;
  bytesReceived: number;
  bytesSent: number;
  cpuSeconds: number;
  memoryBytes: number;
}

/** What the rooms of one server share. */
export interface ServerState extends TickCounts {
  readonly settings: Settings;
  /** Starts the names of its kinds of room, to tell them from another server's in this process. */
  readonly prefix: string;
  /** By id. */
  readonly rooms: Map<string, OpenRoom>;
  isStopping: boolean;
}

/** A room, as its server sees it. */
export interface OpenRoom {
  /** The network from which a private room was asked for. */
  readonly owner: string | null;
  countConnections(): number;
  /** Closes it once its game is over, or after `seconds`. */
  drain(seconds: number): Promise<void>;
}

/** What Colyseus calls the rooms of one mode of a game. With no mode, how all those names start. */
export function roomTypeOf({ prefix }: ServerState, game: string, mode = ''): string {
  return `${prefix}${encodeURIComponent(game)}/${encodeURIComponent(mode)}`;
}

// A game server on Colyseus. It needs Node 22 or newer.
export { serveGames } from './serve';
export {
  type Applicant,
  defaultServerLimits,
  type ServerLimits,
  type ServerOptions,
} from './options';
export type { GameServer, Health } from './server-state';

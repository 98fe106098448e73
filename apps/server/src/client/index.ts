// A player's end of the server, for a browser or for Node.
export { cleanName, MAX_NAME_LENGTH, type Roster } from '../protocol';
export { type Connection, joinArena } from './connection';
export type { Trouble, Wish } from './line';

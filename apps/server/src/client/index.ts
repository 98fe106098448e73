// A player's end of the server, for a browser or for Node.
export { MAX_NAME_LENGTH, type Roster } from '../protocol';
export { type Connection, joinArena } from './connection';

// What a connection is made from, for clients that only make load
export { MESSAGE, rosterFormat } from '../protocol';
export { type Line, openLine, type Trouble, type Wish } from './line';

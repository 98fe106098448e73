// A player's end of a server, for a browser or for Node.
export { isJoinError, type JoinError, type JoinOptions, joinGame } from './join';
export { findKeptRoom } from './kept-seat';
export { MAX_NAME_LENGTH } from '../protocol';

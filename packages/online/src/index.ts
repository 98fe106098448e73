// Describing a game
export type { Lobby, OnlineGame, RoomSetup } from './game';
export { defineFormat } from '@hillock/core';
export { defineInput } from '@hillock/core/rollback';

// Playing it
export type { EndReason, SeatRefusal } from './reasons';
export type { Roster, RosterPerson, Session, SessionEvent } from './session';
export { type LocalOptions, playLocally } from './local';
export { playReplay, type ReplaySession } from './playback';
export { drainEvents } from '@hillock/core';

// One guest's socket: what it is sent, and what it may send.
import { isFormatError } from '@hillock/core';
import {
  addWatcher,
  messageForClient,
  receiveFromClient,
  removeWatcher,
  resetSeat,
} from '@hillock/core/rollback';
import { MESSAGE, rosterFormat } from '../../protocol';
import { changeSeat, type Guest, mark } from './seats';
import { chooseMode, describeTable, hear, type Match, type Table } from './table';

export interface Connection {
  readonly guest: Guest;
  readonly connectedAt: number;
  send(type: number, bytes: Uint8Array): void;
  /** The revision of the roster that it has. */
  revision: number;
  /** The game that it has been sent, and its seat or watcher's number at that game's authority. */
  link: { match: Match; peer: number } | null;
  /** A new game has begun, and what arrives was still meant for the last. */
  isBehind: boolean;
}

/** Sends the roster if it has changed, and the latest ticks. Returns the size of the latter. */
export function serve(table: Table, connection: Connection): number {
  const { guest } = connection;
  if (connection.revision !== table.seats.revision) {
    connection.send(MESSAGE.roster, rosterFormat.save(describeTable(table, guest)));
    connection.revision = table.seats.revision;
  }
  const ticks = messageForClient(table.current.authority, linkUp(table.current, connection));
  connection.send(MESSAGE.game, ticks);
  return ticks.length;
}

/** Acts on a message, and returns whether it is one that an honest client sends. */
export function receive(
  table: Table,
  connection: Connection,
  type: number,
  bytes: Uint8Array,
  now: number,
): boolean {
  const { seats, current } = table;
  const { guest } = connection;
  const hasSay = guest.seat !== null && table.phase !== 'playing';
  switch (type) {
    case MESSAGE.game:
      if (!takeInputs(current, connection, bytes)) return false;
      break;
    case MESSAGE.started:
      if (bytes.length !== 1) return false;
      if (bytes[0] === current.number % 256) connection.isBehind = false;
      break;
    case MESSAGE.ready:
      if (bytes.length !== 0) return false;
      if (hasSay) mark(seats, guest, 'ready', true);
      break;
    case MESSAGE.seat:
      if (bytes.length !== 1 || bytes[0] >= seats.people.length) return false;
      if (hasSay) changeSeat(seats, guest, bytes[0]);
      break;
    case MESSAGE.mode:
      if (hasSay) chooseMode(table, new TextDecoder().decode(bytes));
      break;
    default:
      return false;
  }
  hear(table, guest, now);
  return true;
}

export function unlink({ guest, link }: Connection): void {
  if (link && guest.seat === null) removeWatcher(link.match.authority, link.peer);
}

/** The connection's number at the authority. On a new one, or in a new seat, it starts afresh. */
function linkUp(match: Match, connection: Connection): number {
  const { guest, link } = connection;
  if (link?.match === match && link.peer === (guest.seat ?? link.peer)) return link.peer;
  if (guest.seat !== null) resetSeat(match.authority, guest.seat);
  connection.isBehind ||= link !== null && link.match !== match;
  connection.link = { match, peer: guest.seat ?? addWatcher(match.authority) };
  return connection.link.peer;
}

function takeInputs(match: Match, connection: Connection, bytes: Uint8Array): boolean {
  const { guest, link, isBehind } = connection;
  const peer = guest.seat ?? link?.peer;
  if (isBehind || peer === undefined || (link && link.match !== match)) return true;
  try {
    receiveFromClient(match.authority, peer, bytes);
    return true;
  } catch (error) {
    if (!isFormatError(error)) throw error;
    return false;
  }
}

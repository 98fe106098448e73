// One member's socket: what it is sent, and what it may send.
import { isFormatError } from '@hillock/core';
import {
  addWatcher,
  messageForClient,
  receiveFromClient,
  removeWatcher,
  resetSeat,
} from '@hillock/core/rollback';
import { MESSAGE, rosterFormat } from '../../protocol';
import { changeSeat, type Member, mark } from './seats';
import { chooseMode, describeRoster, type Match, markActive, type Series } from './series';

export interface Connection {
  readonly member: Member;
  readonly connectedAt: number;
  readonly socket: { sendBytes(type: number, bytes: Uint8Array): void };
  /** The revision of the roster that it has. */
  revision: number;
  /** The game that it has been sent, and its seat or watcher's number at that game's authority. */
  link: { match: Match; peer: number } | null;
  /** A new game has begun, and what arrives was still meant for the last. */
  isBehind: boolean;
}

/** Sends the roster if it has changed, and the latest ticks. Returns the size of the latter. */
export function serve(series: Series, connection: Connection): number {
  const { member } = connection;
  if (connection.revision !== series.seats.revision) {
    connection.socket.sendBytes(MESSAGE.roster, rosterFormat.save(describeRoster(series, member)));
    connection.revision = series.seats.revision;
  }
  const { current } = series;
  const ticks = messageForClient(current.authority, attach(current, connection));
  connection.socket.sendBytes(MESSAGE.game, ticks);
  return ticks.length;
}

/** Acts on a message, and returns whether it is one that an honest client sends. */
export function receive(
  series: Series,
  connection: Connection,
  type: number,
  bytes: Uint8Array,
  now: number,
): boolean {
  const { seats, current } = series;
  const { member } = connection;
  const mayChoose = member.seat !== null && series.phase !== 'playing';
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
      if (mayChoose) mark(seats, member, 'ready', true);
      break;
    case MESSAGE.seat:
      if (bytes.length !== 1 || bytes[0] >= seats.people.length) return false;
      if (mayChoose) changeSeat(seats, member, bytes[0]);
      break;
    case MESSAGE.mode:
      if (mayChoose) chooseMode(series, new TextDecoder().decode(bytes));
      break;
    default:
      return false;
  }
  markActive(series, member, now);
  return true;
}

export function unlink({ member, link }: Connection): void {
  if (link && member.seat === null) removeWatcher(link.match.authority, link.peer);
}

/** Returns the connection's number at the game's authority. At a new one, or in a new seat, it starts afresh. */
function attach(match: Match, connection: Connection): number {
  const { member, link } = connection;
  if (link?.match === match && link.peer === (member.seat ?? link.peer)) return link.peer;
  if (member.seat !== null) resetSeat(match.authority, member.seat);
  connection.isBehind ||= link !== null && link.match !== match;
  connection.link = { match, peer: member.seat ?? addWatcher(match.authority) };
  return connection.link.peer;
}

function takeInputs(match: Match, connection: Connection, bytes: Uint8Array): boolean {
  const { member, link, isBehind } = connection;
  const peer = member.seat ?? link?.peer;
  if (isBehind || peer === undefined || (link && link.match !== match)) return true;
  try {
    receiveFromClient(match.authority, peer, bytes);
    return true;
  } catch (error) {
    if (!isFormatError(error)) throw error;
    return false;
  }
}

// Joins a table to Colyseus's connections.
import { randomUUID } from 'node:crypto';
import { type Client, ClientState, CloseCode, Protocol, Room, ServerError } from '@colyseus/core';
import { ARENA_TICK_RATE, type ArenaMode } from '@hillock/arena';
import { isFormatError } from '@hillock/core';
import { messageForClient, resetSeat } from '@hillock/core/rollback';
import type { WebSocket } from 'ws';
import { createAllowance, spend } from './allowance';
import {
  CLOSE_CODES,
  type CloseReason,
  MESSAGE,
  RECONNECT_SECONDS,
  rosterFormat,
} from './protocol';
import { watchPulse } from './pulse';
import { createHostedArena, type Settings } from './settings';
import {
  createTable,
  describeTable,
  markAway,
  markReady,
  sitDown,
  standUp,
  stepTable,
  type Table,
  takeInputs,
} from './table';
import { startTicker, type TickCounts } from './ticker';

/** What the rooms of one process share. */
export interface Venue extends TickCounts {
  readonly settings: Settings;
  readonly rooms: Set<Room>;
}

interface Guest {
  readonly seat: number;
  connectedAt: number;
  /** The revision of the roster that they have. */
  revision: number;
  isExpelled: boolean;
}
type GuestClient = Client<{ userData: Guest }>;

const TICKS_PER_MESSAGE = 2;
/** A client sends about 60 a second. The burst is what piles up behind a ten-second stall. */
const MESSAGES_PER_SECOND = 120;
const MESSAGE_BURST = 600;
const MAX_UNSENT_BYTES = 256 * 1024;
const JOIN_SECONDS = 10;
const IDLE_SECONDS = 600;

export class ArenaRoom extends Room<{ client: GuestClient }> {
  // There is no schema state to patch, and `null` would start a quicker timer instead.
  override patchRate = 60_000;
  override seatReservationTimeout = JOIN_SECONDS;
  private venue!: Venue;
  private table!: Table;
  private stopTicker?: () => void;
  /** The tick by which a room that is shutting down closes. */
  private closesAt = Infinity;

  override async onCreate(options: { venue: Venue; isPrivate?: boolean }): Promise<void> {
    const { venue, isPrivate = false } = options;
    const { settings, rooms } = venue;
    this.venue = venue;
    if (rooms.size >= settings.maxRooms) throw new ServerError(503, 'server-full');
    const arena = createHostedArena(settings, this.roomName as ArenaMode, randomUUID());
    this.table = createTable(arena, isPrivate);
    rooms.add(this);
    this.maxClients = settings.seats;
    await this.setPrivate(isPrivate);

    this.onMessageBytes(MESSAGE.game, (client, bytes: Uint8Array) => this.receive(client, bytes));
    this.onMessageBytes(MESSAGE.ready, (client) => markReady(this.table, guestOf(client).seat));
    this.stopTicker = startTicker(venue, () => {
      try {
        this.tick();
      } catch (error) {
        console.error(`Room ${this.roomId} failed:`, error);
        this.close('server-error');
      }
    });
  }

  override onJoin(client: GuestClient, { name }: { name: string }): void {
    const seat = sitDown(this.table, name);
    client.userData = { seat, connectedAt: 0, revision: -1, isExpelled: false };
    this.welcome(client);
  }

  override onDrop(client: GuestClient, code?: number): void {
    // A page that closes or reloads says that it is going away, and has lost its token.
    if (!client.userData || client.userData.isExpelled || code === CloseCode.GOING_AWAY) return;
    markAway(this.table, client.userData.seat);
    // When the time runs out, Colyseus calls `onLeave`.
    this.allowReconnection(client, RECONNECT_SECONDS).catch(() => {});
  }

  override onReconnect(client: GuestClient): void {
    resetSeat(this.table.authority, guestOf(client).seat);
    this.welcome(client);
  }

  override onLeave(client: GuestClient): void {
    if (client.userData) standUp(this.table, client.userData.seat);
  }

  override onBeforeShutdown(): void {
    this.closesAt = this.table.authority.tick + this.venue.settings.drainSeconds * ARENA_TICK_RATE;
  }

  override onDispose(): void {
    this.stopTicker?.();
    this.venue.rooms.delete(this);
  }

  private welcome(client: GuestClient): void {
    Object.assign(guestOf(client), { connectedAt: this.table.authority.tick, revision: -1 });
    const socket = socketOf(client);
    watchPulse(socket);
    const allowance = createAllowance(MESSAGES_PER_SECOND, MESSAGE_BURST);
    const count = (): void => {
      if (!spend(allowance)) this.expel(client, 'too-frequent');
    };
    // This runs before Colyseus's listener, which ignores a client that has been expelled.
    socket.prependListener('message', (frame: Buffer, isBinary) => {
      if (isBinary && isKnownFrame(frame)) count();
      else this.expel(client, 'bad-message');
    });
    socket.on('ping', count).on('pong', count);
    // An oversized or broken frame, for which `ws` has already closed the socket.
    // The transport's own listener would log a stack for each.
    socket.removeAllListeners('error').on('error', () => this.expel(client, 'bad-message'));
  }

  private receive(client: GuestClient, bytes: Uint8Array): void {
    try {
      takeInputs(this.table, guestOf(client).seat, bytes);
    } catch (error) {
      if (!isFormatError(error)) console.error(`Room ${this.roomId} failed to read inputs:`, error);
      this.expel(client, 'bad-message');
    }
  }

  private tick(): void {
    const { authority } = this.table;
    const isDraining = this.closesAt !== Infinity;
    const isOver = authority.state.phase !== 'playing';
    if (!isDraining || !isOver) stepTable(this.table);
    const isClosing = isDraining && (isOver || authority.tick >= this.closesAt);
    if (isClosing || authority.tick % TICKS_PER_MESSAGE === 0) {
      // Backwards, since a client that is expelled leaves the list.
      for (let i = this.clients.length - 1; i >= 0; i--) this.serve(this.clients[i]);
    }
    if (isClosing) this.close('shut-down');
  }

  private serve(client: GuestClient): void {
    const { table } = this;
    const guest = guestOf(client);
    const hasJoined = client.state === ClientState.JOINED;
    const heardAt = hasJoined ? (table.people[guest.seat]?.heardAt ?? 0) : 0;
    const silence = (table.authority.tick - Math.max(heardAt, guest.connectedAt)) / ARENA_TICK_RATE;
    if (silence > (hasJoined ? IDLE_SECONDS : JOIN_SECONDS)) {
      this.expel(client, 'idle');
    } else if (socketOf(client).bufferedAmount > MAX_UNSENT_BYTES) {
      this.expel(client, 'too-slow');
    } else if (hasJoined) {
      if (guest.revision !== table.revision) {
        client.sendBytes(MESSAGE.roster, rosterFormat.save(describeTable(table, guest.seat)));
        guest.revision = table.revision;
      }
      client.sendBytes(MESSAGE.game, messageForClient(table.authority, guest.seat));
    }
  }

  private expel(client: GuestClient, reason: CloseReason): void {
    // A socket that was dropped shares its guest with the one that came back.
    if (!this.clients.includes(client)) return;
    guestOf(client).isExpelled = true;
    this.kickClient(client.sessionId, CLOSE_CODES[reason], reason);
  }

  private close(reason: CloseReason): void {
    this.stopTicker?.();
    void this.disconnect(CLOSE_CODES[reason]);
  }
}

/** Colyseus would decode any frame, and an error in that would end the process. */
function isKnownFrame(frame: Uint8Array): boolean {
  const [code, type] = frame;
  if (frame.length === 1) return code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM;
  if (code !== Protocol.ROOM_DATA_BYTES) return false;
  return type === MESSAGE.game || (type === MESSAGE.ready && frame.length === 2);
}

function guestOf(client: GuestClient): Guest {
  return client.userData as Guest;
}

function socketOf(client: GuestClient): WebSocket {
  return client.ref as unknown as WebSocket;
}

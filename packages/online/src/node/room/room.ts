// Joins a table to Colyseus's connections.
import { type Client, ClientState, CloseCode, Room, ServerError } from '@colyseus/core';
import type { WebSocket } from 'ws';
import type { SeatRequest } from '../../protocol';
import { CLOSE_CODES, type CloseReason, type SeatRefusal } from '../../reasons';
import type { HostedGame, Limits } from '../options';
import type { OpenRoom, Venue } from '../venue';
import { type Connection, receive, serve, unlink } from './connection';
import { expireGuests, findPerson, type Guest, isDeserted, mark, sitDown, standUp } from './seats';
import { guardSocket, TYPES_UP } from './socket-guard';
import { createTable, hear, stepTable, type Table } from './table';
import { startTicker } from './ticker';

interface Creation {
  venue: Venue;
  game: HostedGame;
  mode: string;
  owner?: string | null;
}

const MAX_UNSENT_BYTES = 256 * 1024;

export class GameRoom extends Room implements OpenRoom {
  // There is no schema state to patch, and `null` would start a quicker timer instead.
  override patchRate = 60_000;
  // Seats outlast sockets, so the room itself knows when it is full and when it is over.
  override autoDispose = false;
  owner: string | null = null;
  private venue!: Venue;
  private limits!: Limits;
  private table!: Table;
  private readonly connections = new Map<Client, Connection>();
  /** Those who were given a place and have yet to connect, by Colyseus's session id. */
  private readonly expected = new Map<string, { guest: Guest; until: number }>();
  private ticks = 0;
  /** Seconds since it opened. */
  private now = 0;
  private hasAdmitted = false;
  /** The game waits until someone has been sent its first state. */
  private hasBegun = false;
  private largestMessage = 0;
  private stopTicker?: () => void;
  private draining?: { until: number; done(): void };

  override async onCreate({ venue, game, mode, owner = null }: Creation): Promise<void> {
    const { rooms, settings } = venue;
    const { maxRooms, maxRoomsPerAddress, joinSeconds } = settings.limits;
    const owned = [...rooms.values()].filter((room) => owner !== null && room.owner === owner);
    if (owned.length >= maxRoomsPerAddress) throw new ServerError(429, 'too-many-requests');
    if (rooms.size >= maxRooms || venue.isStopping) throw new ServerError(503, 'server-full');

    this.table = createTable(game, mode, owner !== null);
    Object.assign(this, { venue, owner, limits: settings.limits });
    this.seatReservationTimeout = joinSeconds;
    rooms.set(this.roomId, this);
    await this.setPrivate(owner !== null);
    for (const type of TYPES_UP) {
      this.onMessageBytes(type, (client, bytes: Uint8Array) =>
        this.guard(() => this.receive(client, type, bytes)),
      );
    }
    this.stopTicker = startTicker(venue, game.rate, (ticks) =>
      this.guard(() => this.takeTurn(ticks)),
    );
  }

  /** Gives a place to the socket that will come with `sessionId`, or says why not. */
  async admit(sessionId: string, request: SeatRequest): Promise<SeatRefusal | null> {
    const { seats } = this.table;
    if (!this.venue.rooms.has(this.roomId)) return 'no-such-room';
    if (this.draining && !findPerson(seats, request.secret)) return 'unavailable';
    if (request.watch && seats.watchers.size >= this.limits.maxWatchers) return 'room-full';
    const until = this.now + this.limits.joinSeconds;
    const guest = sitDown(seats, request, until);
    // An earlier try that is stuck on its way must not arrive later and replace this one.
    for (const [id, other] of this.expected) if (other.guest === guest) this.expected.delete(id);
    if (guest) this.expected.set(sessionId, { guest, until });
    this.hasAdmitted = true;
    await this.updateListing();
    return guest ? null : 'room-full';
  }

  override onJoin(client: Client): void {
    const guest = this.expected.get(client.sessionId)?.guest;
    this.expected.delete(client.sessionId);
    const { people, watchers } = this.table.seats;
    if (!guest || !(people.includes(guest) || watchers.has(guest))) {
      throw new ServerError(CloseCode.WITH_ERROR, 'the seat was not given, or has run out');
    }
    for (const [other, connection] of this.connections) {
      if (connection.guest === guest) this.hangUp(other, CLOSE_CODES.replaced, 'replaced');
    }
    guest.expiresAt = Infinity;
    hear(this.table, guest, this.now);
    const send = (type: number, bytes: Uint8Array): void => client.sendBytes(type, bytes);
    const connection = {
      guest,
      send,
      connectedAt: this.now,
      revision: -1,
      link: null,
      isBehind: false,
    };
    this.connections.set(client, connection);
    guardSocket(socketOf(client), this.table.game, (reason, code) =>
      this.expel(client, reason, code),
    );
  }

  /** Only a player's own leaving frees a seat. A proxy that reloads closes as a page that goes does. */
  override onLeave(client: Client, code?: number): void {
    const guest = this.forget(client);
    if (!guest) return;
    if (code === CloseCode.CONSENTED || guest.seat === null) {
      standUp(this.table.seats, guest);
    } else {
      guest.droppedAt = this.now;
      guest.expiresAt = this.now + this.limits.holdSeconds;
      mark(this.table.seats, guest, 'away', true);
    }
  }

  /** The server calls `drain`, which does not wait for Redis as Colyseus's shutdown does. */
  override onBeforeShutdown(): void {}

  override onDispose(): void {
    this.stopTicker?.();
    this.venue?.rooms.delete(this.roomId);
    this.draining?.done();
  }

  countConnections(): number {
    return this.connections.size;
  }

  drain(seconds: number): Promise<void> {
    return new Promise((done) => {
      this.draining = { until: this.now + seconds, done };
    });
  }

  private receive(client: Client, type: number, bytes: Uint8Array): void {
    const connection = this.connections.get(client);
    if (!connection || receive(this.table, connection, type, bytes, this.now)) return;
    this.expel(client, 'bad-message');
  }

  private takeTurn(ticks: number): void {
    const { table, draining } = this;
    const { current } = table;
    this.ticks += ticks;
    this.now = this.ticks / table.game.rate;
    // A new game is sent before its first step, so that nobody misses an event.
    for (let i = 0; i < ticks && this.hasBegun && table.current === current; i++) {
      if (!draining || table.phase === 'playing') stepTable(table, this.now);
    }
    for (const [client, connection] of this.connections) this.serve(client, connection);
    if (draining && (table.phase !== 'playing' || this.now >= draining.until))
      this.close('shut-down');
    else this.tidy();
  }

  private serve(client: Client, connection: Connection): void {
    const { guest, connectedAt } = connection;
    const hasJoined = client.state === ClientState.JOINED;
    const isIdle = hasJoined
      ? this.now - guest.heardAt > this.limits.idleSeconds
      : this.now - connectedAt > this.limits.joinSeconds;
    if (isIdle) {
      this.expel(client, 'idle');
    } else if (socketOf(client).bufferedAmount > MAX_UNSENT_BYTES + 2 * this.largestMessage) {
      this.expel(client, 'too-slow');
    } else if (hasJoined) {
      this.largestMessage = Math.max(this.largestMessage, serve(this.table, connection));
      this.hasBegun = true;
    }
  }

  private tidy(): void {
    const { table, now } = this;
    for (const [id, { until }] of this.expected) if (now > until) this.expected.delete(id);
    expireGuests(table.seats, now);
    void this.updateListing();
    const isAwaitingFirst = !this.hasAdmitted && now < this.limits.joinSeconds;
    if (!isAwaitingFirst && isDeserted(table.seats, now)) this.close('no-such-room');
  }

  /** Quick matches pass over a room that is locked. */
  private updateListing(): Promise<void> | undefined {
    const isShut = Boolean(this.draining) || !this.table.seats.people.includes(null);
    if (isShut === this.locked) return undefined;
    return isShut ? this.lock() : this.unlock();
  }

  /** An error in a game's own code closes its room alone. */
  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      console.error(`Room ${this.roomId} of "${this.table.game.name}" failed:`, error);
      this.close('server-error');
    }
  }

  private expel(client: Client, reason: CloseReason, code: number = CLOSE_CODES[reason]): void {
    const guest = this.hangUp(client, code, reason);
    if (guest) standUp(this.table.seats, guest);
  }

  private hangUp(client: Client, code: number, reason: CloseReason): Guest | undefined {
    const guest = this.forget(client);
    // Colyseus would close it only once Redis has heard of it.
    socketOf(client).close(code, reason);
    this.kickClient(client.sessionId, code, reason);
    return guest;
  }

  private forget(client: Client): Guest | undefined {
    const connection = this.connections.get(client);
    this.connections.delete(client);
    if (connection) unlink(connection);
    return connection?.guest;
  }

  private close(reason: CloseReason): void {
    if (!this.venue.rooms.has(this.roomId)) return;
    this.onDispose();
    void this.disconnect(CLOSE_CODES[reason]);
  }
}

function socketOf(client: Client): WebSocket {
  return client.ref as unknown as WebSocket;
}

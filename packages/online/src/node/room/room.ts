// Joins a room's series of games to Colyseus's connections.
import { type Client, ClientState, CloseCode, Room, ServerError } from '@colyseus/core';
import type { WebSocket } from 'ws';
import type { SeatRequest } from '../../protocol';
import { CLOSE_CODES, type CloseReason, type SeatRefusal } from '../../reasons';
import type { HostedGame, Limits } from '../options';
import type { OpenRoom, ServerState } from '../server-state';
import { type Connection, receive, serve, unlink } from './connection';
import {
  addMember,
  expireMembers,
  findPerson,
  holdSeat,
  isDeserted,
  type Member,
  removeMember,
} from './seats';
import { createSeries, markActive, type Series, stepSeries } from './series';
import { CLIENT_MESSAGES, guardSocket } from './socket-guard';
import { startTicker } from './ticker';

interface RoomOptions {
  server: ServerState;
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
  private server!: ServerState;
  private limits!: Limits;
  private series!: Series;
  private readonly connections = new Map<Client, Connection>();
  /** Those who were given a place and have yet to connect, by Colyseus's session id. */
  private readonly expected = new Map<string, { member: Member; until: number }>();
  private ticks = 0;
  /** Seconds since it opened. */
  private now = 0;
  private hasAdmitted = false;
  /** The game waits until someone has been sent its first state. */
  private hasBegun = false;
  private largestMessage = 0;
  private stopTicker?: () => void;
  private draining?: { until: number; done(): void };

  override async onCreate({ server, game, mode, owner = null }: RoomOptions): Promise<void> {
    const { rooms, settings } = server;
    const { maxRooms, maxRoomsPerAddress, joinSeconds } = settings.limits;
    const owned = [...rooms.values()].filter((room) => owner !== null && room.owner === owner);
    if (owned.length >= maxRoomsPerAddress) throw new ServerError(429, 'too-many-requests');
    if (rooms.size >= maxRooms || server.isStopping) throw new ServerError(503, 'server-full');

    this.series = createSeries(game, mode, owner !== null);
    Object.assign(this, { server, owner, limits: settings.limits });
    this.seatReservationTimeout = joinSeconds;
    rooms.set(this.roomId, this);
    await this.setPrivate(owner !== null);
    for (const type of CLIENT_MESSAGES) {
      this.onMessageBytes(type, (client, bytes: Uint8Array) =>
        this.guard(() => this.receive(client, type, bytes)),
      );
    }
    this.stopTicker = startTicker(server, game.rate, (ticks) =>
      this.guard(() => this.takeTurn(ticks)),
    );
  }

  /** Gives a place to the socket that will come with `sessionId`, or says why not. */
  async admit(sessionId: string, request: SeatRequest): Promise<SeatRefusal | null> {
    const { seats } = this.series;
    if (!this.server.rooms.has(this.roomId)) return 'no-such-room';
    if (this.draining && !findPerson(seats, request.secret)) return 'unavailable';
    if (request.watch && seats.watchers.size >= this.limits.maxWatchers) return 'room-full';
    const until = this.now + this.limits.joinSeconds;
    const member = addMember(seats, request, until);
    // An earlier try that is stuck on its way must not arrive later and replace this one.
    for (const [id, other] of this.expected) if (other.member === member) this.expected.delete(id);
    if (member) this.expected.set(sessionId, { member, until });
    this.hasAdmitted = true;
    await this.updateListing();
    return member ? null : 'room-full';
  }

  override onJoin(client: Client): void {
    const member = this.expected.get(client.sessionId)?.member;
    this.expected.delete(client.sessionId);
    const { people, watchers } = this.series.seats;
    if (!member || !(people.includes(member) || watchers.has(member))) {
      throw new ServerError(CloseCode.WITH_ERROR, 'the seat was not given, or has run out');
    }
    for (const [other, connection] of this.connections) {
      if (connection.member === member) this.closeSocket(other, CLOSE_CODES.replaced, 'replaced');
    }
    member.expiresAt = Infinity;
    markActive(this.series, member, this.now);
    const unserved = { revision: -1, link: null, isBehind: false };
    this.connections.set(client, { member, socket: client, connectedAt: this.now, ...unserved });
    guardSocket(socketOf(client), this.series.game, (reason, code) =>
      this.expel(client, reason, code),
    );
  }

  /** Only a player's own leaving frees a seat. A proxy that reloads closes as a page that goes does. */
  override onLeave(client: Client, code?: number): void {
    const member = this.forget(client);
    if (!member) return;
    const { seats } = this.series;
    if (code === CloseCode.CONSENTED || member.seat === null) removeMember(seats, member);
    else holdSeat(seats, member, this.now, this.limits.holdSeconds);
  }

  /** The server calls `drain`, which does not wait for Redis as Colyseus's shutdown does. */
  override onBeforeShutdown(): void {}

  override onDispose(): void {
    this.stopTicker?.();
    this.server?.rooms.delete(this.roomId);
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
    if (!connection || receive(this.series, connection, type, bytes, this.now)) return;
    this.expel(client, 'bad-message');
  }

  private takeTurn(ticks: number): void {
    const { series, draining } = this;
    const { current } = series;
    this.ticks += ticks;
    this.now = this.ticks / series.game.rate;
    // A new game is sent before its first step, so that nobody misses an event.
    for (let i = 0; i < ticks && this.hasBegun && series.current === current; i++) {
      if (!draining || series.phase === 'playing') stepSeries(series, this.now);
    }
    for (const [client, connection] of this.connections) this.serve(client, connection);
    if (draining && (series.phase !== 'playing' || this.now >= draining.until)) {
      this.close('shut-down');
    } else this.tidy();
  }

  private serve(client: Client, connection: Connection): void {
    const { member, connectedAt } = connection;
    const hasJoined = client.state === ClientState.JOINED;
    const isIdle = hasJoined
      ? this.now - member.activeAt > this.limits.idleSeconds
      : this.now - connectedAt > this.limits.joinSeconds;
    if (isIdle) {
      this.expel(client, 'idle');
    } else if (socketOf(client).bufferedAmount > MAX_UNSENT_BYTES + 2 * this.largestMessage) {
      this.expel(client, 'too-slow');
    } else if (hasJoined) {
      this.largestMessage = Math.max(this.largestMessage, serve(this.series, connection));
      this.hasBegun = true;
    }
  }

  private tidy(): void {
    const { series, now } = this;
    for (const [id, { until }] of this.expected) if (now > until) this.expected.delete(id);
    expireMembers(series.seats, now);
    void this.updateListing();
    const isAwaitingFirst = !this.hasAdmitted && now < this.limits.joinSeconds;
    if (!isAwaitingFirst && isDeserted(series.seats, now)) this.close('no-such-room');
  }

  /** Quick matches pass over a room that is locked. */
  private updateListing(): Promise<void> | undefined {
    const isShut = Boolean(this.draining) || !this.series.seats.people.includes(null);
    if (isShut === this.locked) return undefined;
    return isShut ? this.lock() : this.unlock();
  }

  /** An error in a game's own code closes its room alone. */
  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      console.error(`Room ${this.roomId} of "${this.series.game.name}" failed:`, error);
      this.close('server-error');
    }
  }

  private expel(client: Client, reason: CloseReason, code: number = CLOSE_CODES[reason]): void {
    const member = this.closeSocket(client, code, reason);
    if (member) removeMember(this.series.seats, member);
  }

  private closeSocket(client: Client, code: number, reason: CloseReason): Member | undefined {
    const member = this.forget(client);
    // Colyseus would close it only once Redis has heard of it.
    socketOf(client).close(code, reason);
    this.kickClient(client.sessionId, code, reason);
    return member;
  }

  private forget(client: Client): Member | undefined {
    const connection = this.connections.get(client);
    this.connections.delete(client);
    if (connection) unlink(connection);
    return connection?.member;
  }

  private close(reason: CloseReason): void {
    if (!this.server.rooms.has(this.roomId)) return;
    this.onDispose();
    void this.disconnect(CLOSE_CODES[reason]);
  }
}

function socketOf(client: Client): WebSocket {
  return client.ref as unknown as WebSocket;
}

import { createEventQueue, emit, type HasEvents } from '../events';
import { checksum } from '../hash';
import { checkBoolean, checkInteger, checkList, checkMaxEvents } from '../internal/checks';
import {
  openSession,
  pack,
  predictSeat,
  type Session,
  type SessionOptions,
  saveTick,
  type TickEvent,
  unpackRow,
} from './game';
import {
  authorityMessage,
  checkFingerprint,
  clientMessage,
  encodeRows,
  HISTORY,
  refuseMessage,
} from './messages';

/** Options of `createAuthority`. */
export interface AuthorityOptions<State, Input, Event> extends SessionOptions<State, Input, Event> {
  /** Ticks between checksums. */
  checksumEvery?: number;
  /** Sends each tick once, for a transport that loses nothing, such as a WebSocket. */
  reliable?: boolean;
  /** How many events `confirmed` keeps. */
  maxEvents?: number;
}

/** The one copy of a game whose word is final. It never waits for anyone. */
export interface Authority<State, Input, Event> {
  readonly state: State;
  /** How many ticks it has played. */
  readonly tick: number;
  /** The game's events, for `drainEvents`. */
  readonly confirmed: HasEvents<TickEvent<Event>>;
  /** Not API: it may change in any release. */
  readonly internal: {
    session: Session<State, Input, Event>;
    checksumEvery: number;
    reliable: boolean;
    /** Final inputs, by tick modulo `ROWS`. */
    rows: Uint8Array[];
    checksum: { tick: number; value: number } | null;
    links: Link[];
  };
}

/** What the authority knows of one seat's client. */
interface Link {
  /** Inputs that wait for their tick, by tick modulo `HISTORY`. */
  inputs: (Uint8Array | null)[];
  inputsUntil: number;
  confirmedTick: number;
  /** Ticks before this are taken to have arrived, though they are not yet acknowledged. */
  sentUntil: number;
  wantsSave: boolean;
  lastSaveTick: number;
  lead: number | null;
}

/** What `createAuthority` uses for a missing option. */
export const defaultAuthorityOptions: Readonly<{
  checksumEvery: number;
  reliable: boolean;
  maxEvents: number;
}> = /* @__PURE__ */ Object.freeze({ checksumEvery: 30, reliable: false, maxEvents: 4096 });

/** A seat gets a save at most this often, so that asking for them cannot flood the host. */
const TICKS_BETWEEN_SAVES = 30;
/** One to spare, so that a step that throws while it fills a row spoils none that may be sent. */
const ROWS = HISTORY + 1;

/** Makes `game.state` the authority's own, at tick 0. */
export function createAuthority<State, Input, Event>(
  options: AuthorityOptions<State, Input, Event>,
): Authority<State, Input, Event> {
  const session = openSession('createAuthority', options);
  const {
    checksumEvery = defaultAuthorityOptions.checksumEvery,
    reliable = defaultAuthorityOptions.reliable,
    maxEvents = defaultAuthorityOptions.maxEvents,
  } = options;
  checkMaxEvents('createAuthority', maxEvents);
  checkInteger('createAuthority', 'checksumEvery', checksumEvery, 1, 1_000_000);
  checkBoolean('createAuthority', 'reliable', reliable);
  const links = Array.from({ length: session.players }, createLink);
  return {
    state: session.game.state,
    tick: 0,
    confirmed: { events: createEventQueue(maxEvents) },
    internal: { session, checksumEvery, reliable, rows: [], checksum: null, links },
  };
}

/**
 * Plays one tick. A seat takes its entry in `hostInputs` if it has one (a bot, or the host's own
 * player), else what its client sent, else a prediction.
 */
export function stepAuthority<State, Input, Event>(
  authority: Authority<State, Input, Event>,
  hostInputs: readonly (Input | null | undefined)[] = [],
): void {
  const { state, tick, internal } = authority;
  const { session, rows, links } = internal;
  checkList('stepAuthority', 'hostInputs', hostInputs, 0, session.players);

  const lastRow = rows[(tick + ROWS - 1) % ROWS] ?? session.idleRow;
  // Rows are used again, since they live long enough that only a full collection would free them.
  const row = rows[tick % ROWS] ?? new Uint8Array(session.rowBytes);
  for (let seat = 0; seat < session.players; seat++) {
    const given = hostInputs[seat] ?? null;
    const input =
      given === null ? links[seat].inputs[tick % HISTORY] : pack('stepAuthority', session, given);
    row.set(input ?? predictSeat(session, lastRow, seat), seat * session.inputBytes);
  }
  for (const link of links) link.inputs[tick % HISTORY] = null;
  rows[tick % ROWS] = row;

  session.game.step(state, unpackRow(session, row));
  for (const event of session.game.drainEvents(state)) emit(authority.confirmed, { tick, event });
  (authority as { tick: number }).tick++;
  if (authority.tick % internal.checksumEvery === 0) {
    internal.checksum = { tick: authority.tick, value: checksum(saveTick(session.game, state)) };
  }
}

/**
 * Takes a message from the client in `seat`. Inputs that come too late are dropped. Bytes that no
 * honest client sends throw a `FormatError` and change nothing.
 */
export function receiveFromClient<State, Input, Event>(
  authority: Authority<State, Input, Event>,
  seat: number,
  bytes: Uint8Array,
): void {
  const fn = 'receiveFromClient';
  const { tick } = authority;
  const { session } = authority.internal;
  const link = linkOf(fn, authority, seat);
  const message = clientMessage.load(bytes);
  checkFingerprint(fn, session, message.fingerprint);
  const { confirmedTick, endTick } = message;
  if (confirmedTick > tick || endTick > tick + HISTORY) {
    refuseMessage(fn, 'far-future', `the message is from far beyond tick ${tick}`);
  }
  const firstTick = endTick - message.inputs.length / session.inputBytes;
  if (!Number.isInteger(firstTick) || firstTick < 0) {
    refuseMessage(fn, 'inconsistent', 'the inputs do not fill whole ticks');
  }

  const fresh: [number, Uint8Array][] = [];
  for (let at = Math.max(firstTick, tick); at < endTick; at++) {
    if (link.inputs[at % HISTORY]) continue;
    const start = (at - firstTick) * session.inputBytes;
    // A short copy is cheaper than a view, which makes the engine allocate a buffer behind it.
    fresh.push([at, repack(session, message.inputs.slice(start, start + session.inputBytes))]);
  }
  for (const [at, input] of fresh) link.inputs[at % HISTORY] = input;

  link.inputsUntil = Math.max(link.inputsUntil, endTick);
  if (message.wants === 'save') {
    link.wantsSave ||= tick - link.lastSaveTick >= TICKS_BETWEEN_SAVES;
    return;
  }
  link.confirmedTick = Math.max(link.confirmedTick, confirmedTick);
  if (message.wants === 'ticks') link.sentUntil = link.confirmedTick;
  link.lead = Math.min(link.lead ?? Infinity, endTick - 1 - tick - message.clockShift);
}

/** The bytes to send to the client in `seat` now. Call it every tick, or every few. */
export function messageForClient<State, Input, Event>(
  authority: Authority<State, Input, Event>,
  seat: number,
): Uint8Array<ArrayBuffer> {
  const { tick, internal } = authority;
  const { session } = internal;
  const link = linkOf('messageForClient', authority, seat);

  let firstTick = Math.max(link.confirmedTick, link.sentUntil);
  let save: Uint8Array | null = null;
  const isOutOfReach = firstTick < tick - HISTORY;
  if ((link.wantsSave || isOutOfReach) && tick - link.lastSaveTick >= TICKS_BETWEEN_SAVES) {
    save = session.game.save(authority.state);
    link.wantsSave = false;
    link.lastSaveTick = link.sentUntil = tick;
  }
  if (save || isOutOfReach) firstTick = tick;
  if (internal.reliable) link.sentUntil = tick;

  const rows: Uint8Array[] = [];
  for (let at = firstTick; at < tick; at++) rows.push(internal.rows[at % ROWS]);
  const { inputsUntil, lead } = link;
  link.lead = null;
  return authorityMessage.save({
    fingerprint: session.fingerprint,
    firstTick,
    save: save as Uint8Array<ArrayBuffer> | null,
    rows: Uint8Array.from(encodeRows(session, rows)),
    inputsUntil,
    lead,
    checksum: internal.checksum && internal.checksum.tick > firstTick ? internal.checksum : null,
  });
}

/** Forgets the client in `seat`, with the inputs it sent ahead. Call it when a new one sits down. */
export function resetSeat<State, Input, Event>(
  authority: Authority<State, Input, Event>,
  seat: number,
): void {
  Object.assign(linkOf('resetSeat', authority, seat), createLink());
}

function createLink(): Link {
  return {
    inputs: Array(HISTORY).fill(null),
    inputsUntil: 0,
    confirmedTick: 0,
    sentUntil: 0,
    wantsSave: true,
    lastSaveTick: -Infinity,
    lead: null,
  };
}

function linkOf(fn: string, authority: { internal: { links: Link[] } }, seat: number): Link {
  const { links } = authority.internal;
  return links[checkInteger(fn, 'seat', seat, 0, links.length - 1)];
}

/** Passes a stranger's bytes through the game's own reader, so that only sound inputs go on. */
function repack<Input>(session: Session<unknown, Input, unknown>, bytes: Uint8Array): Uint8Array {
  try {
    return Uint8Array.from(pack('packInput', session, session.game.unpackInput(bytes)));
  } catch (error) {
    refuseMessage('receiveFromClient', 'invalid-value', `an input cannot be read: ${error}`);
  }
}

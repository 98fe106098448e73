// A session whose game is on a server: one rollback client for each game of the room.
import { createEventQueue, drainEvents, emit } from '@hillock/core';
import {
  checkInteger,
  checkNumber,
  checkString,
  clamp,
  createStream,
} from '@hillock/core/internal';
import {
  advanceClient,
  createClient,
  messageForAuthority,
  type RollbackClient,
  receiveFromAuthority,
  setInputDelay,
  stepClient,
} from '@hillock/core/rollback';
import { type CheckedGame, createRecording, MAX_LABEL_LENGTH } from '../game';
import { MESSAGE, type RosterMessage, rosterFormat } from '../protocol';
import { type OwnSession, readList, type Session } from '../session';
import type { Line, LineListener } from './line';

/** Listens to a line. `session` is there once the first state has arrived. */
export interface OnlineSession<State, Input, Event> extends LineListener {
  readonly session: Session<State, Input, Event> | undefined;
}

/** One game of the room, from one seat. */
interface Play<State, Input, Event> {
  readonly number: number;
  readonly seat: number | null;
  readonly client: RollbackClient<State, Input, Event>;
  readonly replay: Session<State, Input, Event>['replay'];
  readonly idleInput: Input;
  readonly delayedInputs: Input[];
  copyInput(input: Input): Input;
}

export const MAX_INPUT_DELAY = 30;
const INPUT_DELAY_SECONDS = 1 / 30;
/** To cover a long round trip together with slow frames. */
const WINDOW_SECONDS = 2;
/** A client whose clock is waiting still sends, since the replies are what set its clock. */
const MAX_QUIET_SECONDS = 1 / 30;

export function createOnlineSession<State, Input, Event>(
  game: CheckedGame<State, Input, Event>,
  line: Line,
  options: { inputDelay?: number; replaySeconds?: number },
): OnlineSession<State, Input, Event> {
  let { inputDelay } = options;
  let play: Play<State, Input, Event>;
  /** A roster is shown together with the ticks that follow it, so that the two always agree. */
  let latest: RosterMessage | undefined;
  let quietFor = 0;

  const session = {
    confirmed: createStream(undefined),
    predicted: createStream(undefined),
    events: createEventQueue(),
    reason: null,
    advance,
    ready: () => line.send(MESSAGE.ready),
    takeSeat(seat) {
      checkInteger('takeSeat', 'seat', seat, 0, session.roster.people.length - 1);
      line.send(MESSAGE.seat, Uint8Array.of(seat));
    },
    setMode(mode) {
      checkString('setMode', 'mode', mode, MAX_LABEL_LENGTH);
      line.send(MESSAGE.mode, new TextEncoder().encode(mode));
    },
    setInputDelay(ticks) {
      setInputDelay(play.client, ticks);
      inputDelay = ticks;
    },
    leave: () => line.close('left'),
  } as OwnSession<State, Input, Event>;

  function advance(
    elapsed: number,
    readInputs?: () => readonly (Input | null | undefined)[],
  ): void {
    checkNumber('advance', 'elapsed', elapsed, 0);
    if (session.status !== 'open') return;
    const { client, seat, delayedInputs } = play;
    const steps = isStill() ? 0 : advanceClient(client, elapsed);
    for (let step = 0; step < steps; step++) {
      if (seat === null) {
        stepClient(client);
        continue;
      }
      const input = readList(readInputs)[0] ?? game.standIn(client.state, seat) ?? play.idleInput;
      stepClient(client, input);
      // A copy, since a reader may fill one object again and again.
      delayedInputs.push(play.copyInput(input));
      delayedInputs.splice(0, delayedInputs.length - client.inputDelay);
    }
    show();

    quietFor += elapsed;
    if (steps === 0 && quietFor < MAX_QUIET_SECONDS) return;
    quietFor = 0;
    line.send(MESSAGE.game, messageForAuthority(client));
  }

  function receiveTicks({ roster, rate, seed }: RosterMessage, bytes: Uint8Array): void {
    const isNewGame = roster.game !== play?.number;
    // The first message of a game holds a save, so a new client is whole at once.
    const next = isNewGame || roster.seat !== play.seat ? createPlay(roster, rate, seed) : play;
    receiveFromAuthority(next.client, bytes);
    if (next !== play) line.send(MESSAGE.started, Uint8Array.of(roster.game));
    play = next;

    for (const event of drainEvents(play.client)) emit(session, event);
    if (isNewGame && roster.phase !== 'waiting') emit(session, { type: 'started' });
    if (roster !== session.roster) session.locals = roster.seat === null ? [] : [roster.seat];
    const { seat, replay, delayedInputs } = play;
    Object.assign(session, { status: 'open', roster, seat, replay, delayedInputs });
    show();
  }

  function createPlay(
    { game: number, mode, seat, people }: RosterMessage['roster'],
    rate: number,
    seed: number,
  ): Play<State, Input, Event> {
    const created = game.create({ mode, seats: people.length, seed });
    const rules = created.game;
    const replay = createRecording(created, rate, options.replaySeconds);
    const client = createClient({
      ...created,
      game: Object.create(rules, {
        // A prediction stops where the game will.
        step: {
          value: (state: State, inputs: Input[]) => game.isOver(state) || rules.step(state, inputs),
        },
      }),
      seat,
      rate,
      replay,
      inputDelay: inputDelay ?? Math.round(rate * INPUT_DELAY_SECONDS),
      window: clamp(Math.round(rate * WINDOW_SECONDS), 8, 200),
    });
    // The streams outlast a game, so that its last events can be drained after the next has begun.
    Object.assign(client, { confirmed: session.confirmed, predicted: session.predicted });
    const copyInput = (input: Input): Input => rules.unpackInput(rules.packInput(input));
    return {
      number,
      seat,
      client,
      replay,
      idleInput: created.idleInput,
      delayedInputs: [],
      copyInput,
    };
  }

  function isStill(): boolean {
    return session.roster.phase === 'waiting' || game.isOver(play.client.confirmedState);
  }

  function show(): void {
    const { state, tick, alpha, confirmedState, confirmedTick } = play.client;
    const isMoving = !isStill();
    session.state = isMoving ? state : confirmedState;
    session.tick = isMoving ? tick : confirmedTick;
    session.alpha = isMoving ? alpha : 1;
    session.confirmedState = confirmedState;
  }

  return {
    get session() {
      return play && session;
    },
    opened(room) {
      session.room = room;
      latest = undefined;
    },
    received(type, bytes) {
      if (type === MESSAGE.roster) latest = rosterFormat.load(bytes);
      else if (type === MESSAGE.game && latest) receiveTicks(latest, bytes);
    },
    dropped() {
      session.status = 'reconnecting';
    },
    closed: (reason) => Object.assign(session, { status: 'closed', reason }),
  };
}

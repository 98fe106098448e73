// One game of a room, from one seat: a rollback client, and what a session shows of it.
import { clamp, MAX_WINDOW } from '@hillock/core/internal';
import {
  createClient,
  type Replay,
  type RollbackClient,
  type SessionOptions,
  stepClient,
} from '@hillock/core/rollback';
import { type CheckedGame, createRecording } from '../game';
import type { RosterMessage } from '../protocol';
import { type InputReader, readList } from '../session';

export interface Play {
  readonly game: CheckedGame;
  /** What the game's `create` gave. */
  readonly created: SessionOptions;
  /** Among the room's games. */
  readonly number: number;
  readonly seat: number | null;
  readonly client: RollbackClient;
  readonly replay: Replay;
  readonly delayedInputs: unknown[];
}

export interface PlayOptions {
  inputDelay?: number;
  replaySeconds?: number;
}

const INPUT_DELAY_SECONDS = 1 / 30;
/** To cover a long round trip together with slow frames. */
const WINDOW_SECONDS = 2;
const FEWEST_WINDOW_TICKS = 8;

export function createPlay(
  game: CheckedGame,
  { roster: { game: number, mode, seat, people }, rate, seed }: RosterMessage,
  { inputDelay = Math.round(rate * INPUT_DELAY_SECONDS), replaySeconds }: PlayOptions,
): Play {
  const created = game.create({ mode, seats: people.length, seed });
  const replay = createRecording(created, rate, replaySeconds);
  // A prediction stops where the game will.
  const step = (state: unknown, inputs: unknown[]): void => {
    if (!game.isOver(state)) created.game.step(state, inputs);
  };
  const client = createClient({
    ...created,
    // Not a spread, which would lose the methods of a class.
    game: Object.create(created.game, { step: { value: step } }),
    seat,
    rate,
    replay,
    inputDelay,
    window: clamp(Math.round(rate * WINDOW_SECONDS), FEWEST_WINDOW_TICKS, MAX_WINDOW),
  });
  return { game, created, number, seat, client, replay, delayedInputs: [] };
}

export function stepPlay(
  { game, created, seat, client, delayedInputs }: Play,
  readInputs: InputReader | undefined,
): void {
  if (seat === null) {
    stepClient(client);
    return;
  }
  const input = readList(readInputs)[0] ?? game.standIn(client.state, seat) ?? created.idleInput;
  stepClient(client, input);
  // A copy, since a reader may fill one object again and again.
  delayedInputs.push(created.game.unpackInput(created.game.packInput(input)));
  delayedInputs.splice(0, delayedInputs.length - client.inputDelay);
}

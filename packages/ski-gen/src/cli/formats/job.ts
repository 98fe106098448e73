import type { Mod } from '../../mod/mod';
import type { ModProblem } from '../../mod/problems';
import {
  createSlopeStream,
  nextSlopeRow,
  type SlopeObject,
  type SlopeOptions,
  type SlopeRow,
} from '../../slope/slope';

/** A slope to write, and where to say what is amiss and how far it has come. */
export interface Job {
  readonly mod: Mod;
  readonly options: Required<SlopeOptions>;
  readonly warnings: ModProblem[];
  progress(share: number): void;
}

/** A file's contents, a piece at a time. An empty piece only gives the writer a turn. */
export type Pieces = Iterable<string | Uint8Array>;

/** The slope's rows, as pass `pass` of `passes` over it. Each is overwritten by the next. */
export function* rowsOf(job: Job, pass = 0, passes = 1): Generator<[row: SlopeRow, y: number]> {
  const { length, ...options } = job.options;
  const stream = createSlopeStream(options);
  const row: SlopeRow = { tiles: new Uint16Array(stream.width), objects: [] };
  for (let y = 0; y < length; y++) {
    job.progress((pass + y / length) / passes);
    yield [nextSlopeRow(stream, row), y];
  }
}

/** The items of a JSON list of every tile, a row to a line, each raised by `first`. */
export function* tileList(job: Job, first: number): Pieces {
  for (const [{ tiles }, y] of rowsOf(job, 0, 2)) {
    for (let x = 0; x < tiles.length; x++) tiles[x] += first;
    yield `${y ? ',' : ''}\n${tiles.join()}`;
  }
}

/** The items of a JSON list of every object, each on a line as `write` gives it. */
export function* objectList(job: Job, write: (object: SlopeObject) => string): Pieces {
  let written = 0;
  for (const [{ objects }] of rowsOf(job, 1, 2)) {
    yield objects.map((object) => `${written++ ? ',' : ''}\n${write(object)}`).join('');
  }
}

/** A JSON object left open, so that more keys can follow. */
export function opened(value: object): string {
  return JSON.stringify(value).slice(0, -1);
}

// The clear lane is a function of y alone, so it needs no state and can be asked about any row.
// It is the sum of two waves, each eased between random turning points: a slalom of a couple of
// metres, and on a wide slope a far slower drift across the rest of it.
import { type Recipe, scramble } from './recipe';

export interface Lane {
  readonly middle: number;
  /** Where it starts to wander. */
  readonly start: number;
  readonly waves: readonly Wave[];
  /** The most that it moves sideways in a metre downhill. */
  readonly steepest: number;
}

interface Wave {
  readonly seed: number;
  /** The farthest that it goes to either side, in metres. */
  readonly reach: number;
  /** Metres between turning points. */
  readonly span: number;
}

export const LANE_WIDTH = 1;

const SLALOM_REACH = 2.2;
const SLALOM_SPAN = 64;
const DRIFT_SPAN_PER_REACH = 100;

export function createLane({ width, seed }: Recipe, start: number): Lane {
  const room = (width - LANE_WIDTH) / 2;
  const slalom = { seed: ~seed[0], reach: Math.min(room, SLALOM_REACH), span: SLALOM_SPAN };
  // The drift leaves a metre between the lane and the edge.
  const reach = Math.max(0, room - SLALOM_REACH - 1);
  const drift = { seed: ~seed[1], reach, span: Math.max(1, reach) * DRIFT_SPAN_PER_REACH };
  // An ease is half as steep again as a straight line, and may cross twice the reach.
  const steepest = 3 * (slalom.reach / slalom.span + drift.reach / drift.span);
  return { middle: width / 2, start, waves: reach > 0 ? [slalom, drift] : [slalom], steepest };
}

/** The x of the lane's middle at `y`. */
export function laneCenterAt(lane: Lane, y: number): number {
  const along = Math.max(0, y - lane.start);
  let x = lane.middle;
  for (let i = 0; i < lane.waves.length; i++) {
    const { seed, reach, span } = lane.waves[i];
    const turn = Math.floor(along / span);
    const t = along / span - turn;
    const from = turningPoint(seed, turn);
    const to = turningPoint(seed, turn + 1);
    x += (reach * (from + (to - from) * t * t * (3 - 2 * t))) / 1000;
  }
  return x;
}

/** 550 to 1,000 thousandths to either side: never so central that going straight would do. */
function turningPoint(seed: number, turn: number): number {
  if (turn === 0) return 0;
  const bits = scramble(seed, turn);
  return (bits & 1 ? -1 : 1) * (550 + ((bits >>> 1) % 451));
}

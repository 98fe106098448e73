// The clear lane is a function of y alone, so it needs no state and can be asked about any row.
// It is the sum of two waves, each eased between random turning points: a slalom of a couple of
// metres, and on a wide slope a far slower drift across the rest of it.
import { type Recipe, scramble } from './recipe';

export interface Lane {
  readonly middle: number;
  /** Where it starts to wander. */
  readonly start: number;
  readonly slalom: Wave;
  readonly drift: Wave;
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
  return { middle: width / 2, start, slalom, drift, steepest };
}

/** The x of the lane's middle at `y`. */
export function laneAt(lane: Lane, y: number): number {
  const along = Math.max(0, y - lane.start);
  return lane.middle + waveAt(lane.slalom, along) + waveAt(lane.drift, along);
}

function waveAt(wave: Wave, along: number): number {
  const turn = Math.floor(along / wave.span);
  const t = along / wave.span - turn;
  const from = turningPoint(wave.seed, turn);
  return wave.reach * (from + (turningPoint(wave.seed, turn + 1) - from) * t * t * (3 - 2 * t));
}

/** From 0.55 to 1 on either side: never so near the middle that going straight would do. */
function turningPoint(seed: number, turn: number): number {
  if (turn === 0) return 0;
  const share = scramble(seed, turn) / 0x80000000;
  return share * 0.45 + (share < 0 ? -0.55 : 0.55);
}

// A client's clock. It runs a little fast or slow until its inputs reach the authority just in time.
//
// The authority reports how early inputs would arrive had the clock never been moved. That figure
// does not depend on corrections still on their way, so the clock settles and does not swing.
import { clamp } from '../../internal/scalars';

export interface Pace {
  /** Ticks that are due and not yet run. */
  carry: number;
  /** Ticks added to the clock so far; negative when taken away. */
  shift: number;
  /** The latest reports, in ticks. */
  leads: number[];
  /** The usual length of a frame, in ticks. */
  frame: number;
}

const REPORTS_KEPT = 48;
/** The share of reports that may be later than planned, so that one hiccup moves nothing. */
const LATE_SHARE = 0.15;
/** Errors of more ticks than this are mended at once, and smaller ones too slowly to notice. */
const JUMP = 8;
const MAX_SLEW = 0.08;
/** A frame of more ticks than this is a stall, which no lead would have covered. */
const LONGEST_FRAME = 30;
const FRAME_SMOOTHING = 0.1;

export function createPace(): Pace {
  return { carry: 0, shift: 0, leads: [], frame: 1 };
}

export function reportLead(pace: Pace, lead: number): void {
  pace.leads.push(lead);
  if (pace.leads.length > REPORTS_KEPT) pace.leads.shift();
}

/** Lets `ticks` of real time pass, and returns how many to run: at most `room`. */
export function advancePace(pace: Pace, ticks: number, margin: number, room: number): number {
  const leads = [...pace.leads].sort((a, b) => a - b);
  const lead = leads[Math.floor(leads.length * LATE_SHARE)];
  // Reports are of a frame's last input, and its first must be in time too.
  pace.frame += (Math.min(ticks, LONGEST_FRAME) - pace.frame) * FRAME_SMOOTHING;
  const wanted = margin + Math.max(pace.frame - 1, 0);
  const error = lead === undefined ? 0 : wanted - (lead + pace.shift);
  const limit = ticks * MAX_SLEW;
  const correction = Math.abs(error) > JUMP ? Math.max(error, -ticks) : clamp(error, -limit, limit);

  pace.carry += ticks + correction;
  const due = Math.floor(pace.carry);
  const steps = Math.min(due, room);
  pace.carry -= due;
  pace.shift += correction - (due - steps);
  return steps;
}

import { MESSAGE_TICKS } from '../messages';

/** What an authority knows of one client. */
export interface Peer {
  /** Inputs that wait for their tick, by tick modulo `MESSAGE_TICKS`. */
  inputs: (Uint8Array | null)[];
  /** The tick after the last input that it has sent. */
  inputsUntil: number;
  /** It has acknowledged the ticks before this. */
  confirmedTick: number;
  /** Ticks before this are taken to have arrived, though they are not yet acknowledged. */
  sentUntil: number;
  /** It needs a save of the present, or of the tick at which it found that it had gone wrong. */
  needs: 'present' | { tick: number; trail: Uint16Array } | null;
  /** When it was last sent a save, and the tick of its last repair. */
  saveSentAt: number;
  repairedTick: number;
  /** The fewest ticks by which its inputs were early, since it was last told. */
  lead: number | null;
}

export function createPeer(): Peer {
  return {
    inputs: Array(MESSAGE_TICKS).fill(null),
    inputsUntil: 0,
    confirmedTick: 0,
    sentUntil: 0,
    needs: 'present',
    saveSentAt: -Infinity,
    repairedTick: -1,
    lead: null,
  };
}

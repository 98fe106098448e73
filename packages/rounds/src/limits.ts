export const MAX_PLAYERS = 64;
export const MAX_SITES = 32;
export const MAX_ITEMS = 1024;
/** Money, health and every tally. */
export const MAX_AMOUNT = 1e9;
/** Seconds. */
export const MAX_TIME = 1e6;
/** A match ends after this round whatever its rules, which bounds the work of any one step. */
export const MAX_ROUNDS = 100_000;
/** How many of the latest rounds the history keeps. */
export const MAX_HISTORY = 256;
/** With these two, damage worked in billionths stays an exact number. */
export const MAX_DAMAGE = 10_000;
export const MAX_ZONE_SCALE = 100;

import type { Vec3 } from '@hillock/core';
import { checkBoolean, checkNumber, checkSlips, type Keys } from '@hillock/core/internal';
import type { Body } from '../body/body';
import { normalize } from '../vectors';

/** What a player asks of a character in one step. */
export interface CharacterInput {
  /** Along the world's axes. Together they are cut to a length of 1. */
  readonly moveX?: number;
  readonly moveZ?: number;
  /** Along a ladder, from −1 to 1. Up is positive. */
  readonly climb?: number;
  /** Jump was pressed on this step. */
  readonly jump?: boolean;
  /** Jump is down. It matters only to a tuning with a `jumpCut`. */
  readonly jumpHeld?: boolean;
  /** Drop through the platform underfoot. */
  readonly drop?: boolean;
  /** Dash was pressed on this step. */
  readonly dash?: boolean;
}

const KEYS: Keys<CharacterInput> = {
  moveX: true,
  moveZ: true,
  climb: true,
  jump: true,
  jumpHeld: true,
  drop: true,
  dash: true,
};
/** Beside `moveZ`, a `moveY` is the game's own, as for flying. */
const KEYS_IN_3D = /* @__PURE__ */ Object.assign({}, KEYS, { moveY: true });
const OTHER_NAMES = {
  movey: 'moveZ',
  climbing: 'climb',
  jumping: 'jump',
  isjumping: 'jump',
  jumppressed: 'jump',
  jumpdown: 'jumpHeld',
  dropping: 'drop',
  dashing: 'dash',
};

/** The body has been checked. */
export function checkInput(fn: string, input: CharacterInput, body: Body): void {
  const keys = input?.moveZ === undefined ? KEYS : KEYS_IN_3D;
  checkSlips(fn, 'input', input, keys, OTHER_NAMES, body.internal.inputKeys);
  // These checks are called only to throw, as a step has no room to inline them all.
  const { moveX, moveZ, climb, jump = false, jumpHeld = false, drop = false, dash = false } = input;
  if (moveX !== undefined && !Number.isFinite(moveX)) checkNumber(fn, 'moveX', moveX);
  if (moveZ !== undefined && !Number.isFinite(moveZ)) checkNumber(fn, 'moveZ', moveZ);
  if (climb !== undefined && !Number.isFinite(climb)) checkNumber(fn, 'climb', climb);
  if (jump !== false && jump !== true) checkBoolean(fn, 'jump', jump);
  if (jumpHeld !== false && jumpHeld !== true) checkBoolean(fn, 'jumpHeld', jumpHeld);
  if (drop !== false && drop !== true) checkBoolean(fn, 'drop', drop);
  if (dash !== false && dash !== true) checkBoolean(fn, 'dash', dash);
}

/** Writes the input as a level vector in the body's plane, at most 1 long. */
export function readWish(wish: Vec3, input: CharacterInput, body: Body): Vec3 {
  const { moveX = 0, moveZ = 0 } = input;
  wish[0] = moveX;
  wish[1] = 0;
  wish[2] = body.plane === 'xy' ? 0 : moveZ;
  if (wish[0] * wish[0] + wish[2] * wish[2] <= 1) return wish;
  // Scaled first, so that the squares of a huge input stay in range.
  const larger = Math.max(Math.abs(wish[0]), Math.abs(wish[2]));
  wish[0] /= larger;
  wish[2] /= larger;
  return normalize(wish);
}

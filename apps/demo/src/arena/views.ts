import { type Arena, arenaLimits, castArenaBox, type Vec3 } from '@hillock/arena';
import { interpolateBody } from '@hillock/physics';
import {
  type Camera,
  type CameraCast,
  castCamera,
  createCamera,
  getCameraRay,
  snapCamera,
  stepCamera,
} from '@hillock/scene';
import { syncCamera } from '@hillock/scene/three';
import { type Rect, splitScreen } from '@hillock/ui';
import { MathUtils, PerspectiveCamera } from 'three';
import { reducedMotion } from '../shell/frames';
import { yawOf } from './world/figure';
import { raised } from './world/markers';

/** One rectangle of the screen, and the camera that fills it. */
export interface View {
  readonly camera: Camera;
  readonly lens: PerspectiveCamera;
  rect: Rect;
  /** The player that it is behind, or `null` when it circles something. */
  following: number | null;
  /** From 1 when its player is hit, and when they hit someone, down to 0. */
  hurt: number;
  hitMark: number;
}

/** What a camera looks at, and from where. */
type Aim = Pick<View, 'following'> & { target: Readonly<Vec3>; yaw: number; pitch: number };

/** The camera looks a little below the aim, so that the ground ahead shows. */
const TILT = 0.2;
/** A target that moves further than this in a frame has been teleported. */
const CUT_DISTANCE = 8;

/** Metres above a player's feet that are surely inside its body. */
const WAIST = 0.5;

export function createView(): View {
  return {
    camera: createCamera({ smoothing: 0.06, far: 420, near: 0.2, clearance: 0.1 }),
    lens: new PerspectiveCamera(),
    rect: { x: 0, y: 0, width: 1, height: 1 },
    following: null,
    hurt: 0,
    hitMark: 0,
  };
}

export function arrangeViews(views: readonly View[], screen: Rect): void {
  const rects = splitScreen(screen, views.length, { stacked: screen.height > screen.width });
  for (const [i, view] of views.entries()) {
    const rect = rects[i];
    view.rect = { ...rect, width: Math.max(rect.width, 1), height: Math.max(rect.height, 1) };
    // A narrow view sees further up and down, or it would see too little to the sides.
    const tall = 2 * Math.atan((0.68 * view.rect.height) / view.rect.width);
    view.camera.fovY = MathUtils.clamp(tall, 0.95, 1.6);
    view.camera.maxAspect = Math.min(view.rect.width / view.rect.height, 4);
  }
}

/** Moves the middle of a view's picture into the part of it that `sheet` leaves free. */
export function lookPast({ lens, rect }: View, sheet: Rect | undefined): void {
  const { width, height } = rect;
  const isBeside = sheet && sheet.x + sheet.width / 2 < width * 0.45;
  const x = isBeside ? (sheet.x + sheet.width) / -2 : 0;
  const y = sheet && !isBeside ? (height - sheet.y) / 2 : 0;
  lens.setViewOffset(width, height, x, y, width, height);
}

/** Puts the camera behind a player. `look` is a turn that the arena has not been given yet. */
export function followPlayer(
  view: View,
  arena: Arena,
  index: number,
  alpha: number,
  look: readonly number[] | null,
  elapsed: number,
): void {
  const player = arena.players[index];
  const { maxPitch } = arenaLimits;
  const target = interpolateBody(player.body, alpha);
  const yaw = look ? player.yaw + look[0] : yawOf(player, alpha);
  const pitch = MathUtils.clamp(player.pitch + (look?.[1] ?? 0), -maxPitch, maxPitch) - TILT;
  // The camera looks from over the player's head, or from under the roof where there is a low one.
  const { size } = getCameraRay(view.camera, { target, yaw, pitch });
  const waist = { center: raised(target, WAIST), size };
  const headroom = castArenaBox(arena, waist, [0, 1, 0], 2)?.distance ?? Infinity;
  const height = Math.min(1.75, WAIST + headroom - 0.01);
  Object.assign(view.camera, { distance: 5, height, shoulder: 0.7 });
  moveCamera(view, arena, { target, yaw, pitch, following: index }, elapsed);
}

/** Circles `target` from above. With no `arena`, nothing holds the camera in. */
export function orbit(
  view: View,
  arena: Arena | null,
  { target, distance, height }: { target: Readonly<Vec3>; distance: number; height: number },
  time: number,
  elapsed: number,
): void {
  const yaw = 0.6 + (reducedMotion.matches ? 0 : time * 0.08);
  Object.assign(view.camera, { distance, height, shoulder: 0 });
  moveCamera(view, arena, { target, yaw, pitch: -0.36, following: null }, elapsed);
}

function moveCamera(view: View, arena: Arena | null, wanted: Aim, elapsed: number): void {
  const { following, ...aim } = wanted;
  const { camera, rect } = view;
  const moved = Math.hypot(aim.target[0] - camera.pivot[0], aim.target[2] - camera.pivot[2]);
  const isCut = following !== view.following || moved > CUT_DISTANCE;
  const cast: CameraCast = (box, direction, length) =>
    arena && castArenaBox(arena, box, direction, length);
  const obstruction = castCamera(camera, aim, cast, isCut ? undefined : elapsed);
  camera.shakeAngle = reducedMotion.matches ? 0 : 0.05;
  if (isCut) snapCamera(camera, { ...aim, obstruction });
  else stepCamera(camera, { ...aim, obstruction }, elapsed);
  syncCamera(camera, view.lens, rect.width / rect.height);

  view.following = following;
  view.hurt = Math.max(0, view.hurt - elapsed * 2.5);
  view.hitMark = Math.max(0, view.hitMark - elapsed * 5);
}

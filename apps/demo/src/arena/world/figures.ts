import {
  type Animator,
  aimJoint,
  createAnimator,
  createFooting,
  type Footing,
  fireTrigger,
  type GroundCast,
  setParameter,
  stepAnimator,
  stepFooting,
} from '@hillock/animation';
import {
  type Arena,
  type ArenaEvent,
  type ArenaPlayer,
  arenaLimits,
  raycastArena,
} from '@hillock/arena';
import { wrapAngle } from '@hillock/core';
import { activePowerUp } from '@hillock/koth-hill';
import { type Body, interpolateBody } from '@hillock/physics';
import * as nodes from '@hillock/scene';
import { syncInstances } from '@hillock/scene/three';
import { mat4, quat, vec3 } from 'gl-matrix';
import {
  Color,
  Group,
  IcosahedronGeometry,
  InstancedMesh,
  MathUtils,
  Mesh,
  MeshLambertMaterial,
  SRGBColorSpace,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { colorOf, ENEMY_COLOR, PAPER } from '../palette';
import { createBadge, createGlow } from './markers';
import { createRobot, PAINTS } from './rig';

/** The players and enemies. All their parts are one draw call. */
export interface Figures {
  readonly group: Group;
  update(arena: Arena, alpha: number, elapsed: number): void;
  react(arena: Arena, event: ArenaEvent): void;
  /** Hides the number over the player whom the next view follows. */
  seenBy(arena: Arena, player: number | null): void;
}

interface Figure {
  root: nodes.NodeId;
  gun: nodes.NodeId;
  joints: nodes.NodeId[];
  parts: nodes.NodeId[];
  animator: Animator;
  footing: Footing;
  /** From 1 at a hit, down to 0. */
  flash: number;
  /** Radians by which its legs are turned from its aim. */
  twist: number;
}

const MOST_FIGURES = 24;
/** Of the aim's pitch. The gun takes the rest. */
const CHEST_SHARE = 0.4;
const FAR_AHEAD: nodes.Vec3 = [0, 0, -100];
const WHITE = new Color('#ffffff');
const FIXED_PAINTS: Record<string, Color> = {
  dark: new Color('#262a4d'),
  shell: new Color(PAPER),
  light: new Color('#9dfcff').multiplyScalar(2),
};

/** A player's yaw between the last two ticks. */
export function yawOf({ previousYaw, yaw }: ArenaPlayer, alpha: number): number {
  return previousYaw + wrapAngle(yaw - previousYaw) * alpha;
}

export function createFigures(): Figures {
  const scene = nodes.createScene();
  const robot = createRobot();
  const figures = Array.from({ length: MOST_FIGURES }, () => addFigure(scene, robot));
  const paints = figures[0].parts.map((part) => nodes.getName(scene, part));
  const box = new RoundedBoxGeometry(1, 1, 1, 1, 0.2);
  const mesh = new InstancedMesh(box, new MeshLambertMaterial(), MOST_FIGURES * paints.length);
  mesh.castShadow = true;
  mesh.frustumCulled = false;
  mesh.setColorAt(0, WHITE);

  const bubble = new IcosahedronGeometry(0.95, 2);
  const seats = Array.from({ length: arenaLimits.players }, (_, seat) => ({
    badge: createBadge(String(seat + 1), 0.55),
    aura: new Mesh(bubble, createGlow('#ffffff')),
  }));
  const group = new Group().add(mesh, ...seats.flatMap(({ badge, aura }) => [badge, aura]));

  const drawn: nodes.NodeId[] = [];
  const feet: nodes.Vec3 = [0, 0, 0];
  const target: nodes.Vec3 = [0, 0, 0];
  const matrix = mat4.create();
  const turn = quat.create();
  const level = quat.create();
  const color = new Color();

  function pose(
    arena: Arena,
    figure: Figure,
    body: Body,
    yaw: number,
    pitch: number,
    elapsed: number,
  ): void {
    const { animator } = figure;
    const [x, , z] = body.velocity;
    const speed = Math.hypot(x, z);
    setParameter(animator, 'speed', speed);
    setParameter(animator, 'grounded', body.grounded);
    stepAnimator(animator, elapsed);
    // The legs turn part of the way to a sidestep, and the chest turns back to the aim.
    const sidestep =
      speed > 0.5 ? MathUtils.clamp(Math.atan(Math.tan(Math.atan2(-x, -z) - yaw)), -0.9, 0.9) : 0;
    figure.twist = MathUtils.damp(figure.twist, sidestep, 10, elapsed);
    nodes.setTranslation(scene, figure.root, feet);
    nodes.setRotation(scene, figure.root, quat.rotateY(turn, level, yaw + figure.twist));
    nodes.getWorldMatrix(scene, figure.root, matrix);
    const cast: GroundCast = (origin, down, reach) => raycastArena(arena, origin, down, reach);
    stepFooting(figure.footing, animator.pose, matrix, body.grounded ? cast : null, elapsed);
    quat.rotateX(turn, quat.rotateY(turn, level, -figure.twist), pitch * CHEST_SHARE);
    vec3.transformQuat(target, FAR_AHEAD, turn);
    aimJoint(robot.rig, animator.pose, { joints: ['chest'], target, forward: [0, 0, -1] });
    nodes.applyPose(scene, figure.joints, animator.pose);
    nodes.setRotation(scene, figure.gun, quat.rotateX(turn, level, pitch * (1 - CHEST_SHARE)));
    figure.flash = Math.max(0, figure.flash - elapsed * 5);
  }

  function paint(figure: Figure, team: string, shell: Color): void {
    for (const [i, part] of figure.parts.entries()) {
      if (paints[i] === 'team') color.set(team);
      else color.copy(paints[i] === 'shell' ? shell : FIXED_PAINTS[paints[i]]);
      mesh.setColorAt(drawn.push(part) - 1, color.lerp(WHITE, figure.flash));
    }
  }

  function showPlayer(arena: Arena, seat: number, alpha: number, elapsed: number): void {
    const player = arena.players[seat];
    const { badge, aura } = seats[seat];
    const effect = player?.alive && arena.powerUps ? activePowerUp(arena.powerUps, seat) : null;
    aura.visible = effect !== null;
    if (!player?.alive) return;
    interpolateBody(player.body, alpha, feet);
    pose(arena, figures[seat], player.body, yawOf(player, alpha), player.pitch, elapsed);
    paint(figures[seat], colorOf(arena, seat), FIXED_PAINTS.shell);
    badge.position.set(feet[0], feet[1] + 1.55, feet[2]);
    badge.material.color.set(colorOf(arena, seat));
    if (!effect || !arena.powerUps) return;
    aura.position.set(feet[0], feet[1] + 0.55, feet[2]);
    aura.material.opacity = effect.kind === 'shield' ? 0.35 : 0.16;
    aura.material.color.setRGB(
      ...(arena.powerUps.kinds[effect.kind].color as nodes.Vec3),
      SRGBColorSpace,
    );
  }

  return {
    group,
    update(arena, alpha, elapsed) {
      drawn.length = 0;
      for (const seat of seats.keys()) showPlayer(arena, seat, alpha, elapsed);
      for (const [i, enemy] of arena.enemies.entries()) {
        const figure = figures[seats.length + i];
        if (!figure) break;
        interpolateBody(enemy.body, alpha, feet);
        pose(arena, figure, enemy.body, enemy.yaw, enemy.pitch, elapsed);
        paint(figure, ENEMY_COLOR, FIXED_PAINTS.dark);
      }
      syncInstances(scene, drawn, mesh);
      if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
    },
    react(arena, event) {
      if (event.type !== 'hit' && event.type !== 'fired') return;
      const enemy = arena.enemies.findIndex(({ id }) => id === event.enemy);
      const figure = figures[event.player ?? (enemy < 0 ? -1 : seats.length + enemy)];
      if (!figure) return;
      fireTrigger(figure.animator, event.type === 'hit' ? 'flinch' : 'recoil');
      if (event.type === 'hit') figure.flash = 1;
    },
    seenBy(arena, player) {
      for (const [seat, { badge }] of seats.entries()) {
        badge.visible = seat !== player && arena.players[seat]?.alive === true;
      }
    },
  };
}

function addFigure(
  scene: nodes.Scene,
  { prefab, rig, animations }: ReturnType<typeof createRobot>,
): Figure {
  const root = nodes.instantiate(scene, prefab);
  const find = (name: string): nodes.NodeId => nodes.findNode(scene, name, root) as nodes.NodeId;
  const isPart = (node: nodes.NodeId): boolean =>
    PAINTS.some((name) => name === nodes.getName(scene, node));
  return {
    root,
    gun: find('gun'),
    joints: rig.names.map(find),
    parts: nodes.listSubtree(scene, root).filter(isPart),
    animator: createAnimator(animations),
    // A body is a box, so on a slope it rides up to half its width above the ground.
    footing: createFooting(rig, { feet: ['left-foot', 'right-foot'], reach: 0.6 }),
    flash: 0,
    twist: 0,
  };
}

import { fireTrigger } from '@hillock/animation';
import { type Arena, type ArenaEvent, arenaLimits, type Vec3 } from '@hillock/arena';
import { activePowerUp } from '@hillock/koth-hill';
import { interpolateBody } from '@hillock/physics';
import { createScene, getName, type NodeId } from '@hillock/scene';
import { syncInstances } from '@hillock/scene/three';
import * as three from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { colorOf, ENEMY_COLOR, PAPER } from '../palette';
import { addFigure, type Figure, poseFigure, yawOf } from './figure';
import { createBadge, createGlow, raised } from './markers';
import { createRobot } from './rig';

/** The players and enemies. All their parts are one draw call. */
export interface Figures {
  readonly group: three.Group;
  update(arena: Arena, alpha: number, elapsed: number): void;
  react(arena: Arena, event: ArenaEvent): void;
  /** Hides the number over the player whom the next view follows. */
  seenBy(arena: Arena, player: number | null): void;
}

/** What floats round a player: their number, and the glow of a power-up. */
interface Signs {
  readonly badge: three.Sprite;
  readonly aura: three.Mesh<three.BufferGeometry, three.MeshBasicMaterial>;
}

const MOST_FIGURES = 24;
/** The players have the first figures, by seat. */
const FIRST_ENEMY = arenaLimits.players;
const WHITE = new three.Color('#ffffff');
const DARK = new three.Color('#262a4d');
const PALE = new three.Color(PAPER);
const LIGHT = new three.Color('#9dfcff').multiplyScalar(2);

export function createFigures(): Figures {
  const scene = createScene();
  const robot = createRobot();
  const figures = Array.from({ length: MOST_FIGURES }, () => addFigure(scene, robot));
  const mesh = createParts(MOST_FIGURES * figures[0].parts.length);
  const signs = createSigns();
  const group = new three.Group().add(mesh, ...signs.flatMap(({ badge, aura }) => [badge, aura]));

  return {
    group,
    update(arena, alpha, elapsed) {
      const drawn: NodeId[] = [];
      for (const { aura } of signs) aura.visible = false;
      for (const [seat, player] of arena.players.entries()) {
        if (!player.alive) continue;
        const { body, pitch } = player;
        const feet = interpolateBody(body, alpha);
        poseFigure(figures[seat], arena, { body, feet, yaw: yawOf(player, alpha), pitch }, elapsed);
        paintParts(mesh, drawn, figures[seat], colorOf(arena, seat), PALE);
        showSigns(signs[seat], arena, seat, feet);
      }
      for (const [i, { body, yaw, pitch }] of arena.enemies.entries()) {
        const figure = figures[FIRST_ENEMY + i];
        if (!figure) break;
        const feet = interpolateBody(body, alpha);
        poseFigure(figure, arena, { body, feet, yaw, pitch }, elapsed);
        paintParts(mesh, drawn, figure, ENEMY_COLOR, DARK);
      }
      syncInstances(scene, drawn, mesh);
      if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
    },
    react(arena, event) {
      if (event.type !== 'hit' && event.type !== 'fired') return;
      const enemy = arena.enemies.findIndex(({ id }) => id === event.enemy);
      if (event.player === null && enemy < 0) return;
      const figure = figures[event.player ?? FIRST_ENEMY + enemy];
      if (!figure) return;
      fireTrigger(figure.animator, event.type === 'hit' ? 'flinch' : 'recoil');
      if (event.type === 'hit') figure.flash = 1;
    },
    seenBy(arena, player) {
      for (const [seat, { badge }] of signs.entries()) {
        badge.visible = seat !== player && arena.players[seat]?.alive === true;
      }
    },
  };
}

function createParts(count: number): three.InstancedMesh {
  const box = new RoundedBoxGeometry(1, 1, 1, 1, 0.2);
  const mesh = new three.InstancedMesh(box, new three.MeshLambertMaterial(), count);
  mesh.castShadow = true;
  mesh.frustumCulled = false;
  mesh.setColorAt(0, WHITE);
  return mesh;
}

function createSigns(): Signs[] {
  const bubble = new three.IcosahedronGeometry(0.95, 2);
  return Array.from({ length: arenaLimits.players }, (_, seat) => ({
    badge: createBadge(String(seat + 1), 0.55),
    aura: new three.Mesh(bubble, createGlow('#ffffff')),
  }));
}

/** Adds a figure's parts to `drawn`, which lists the instances of `mesh`. */
function paintParts(
  mesh: three.InstancedMesh,
  drawn: NodeId[],
  { scene, parts, flash }: Figure,
  team: string,
  shell: three.Color,
): void {
  const paints = { team: new three.Color(team), shell, dark: DARK, light: LIGHT };
  const color = new three.Color();
  for (const part of parts) {
    const paint = paints[getName(scene, part) as keyof typeof paints];
    mesh.setColorAt(drawn.length, color.lerpColors(paint, WHITE, flash));
    drawn.push(part);
  }
}

function showSigns({ badge, aura }: Signs, arena: Arena, seat: number, feet: Vec3): void {
  badge.position.fromArray(raised(feet, 1.55));
  badge.material.color.set(colorOf(arena, seat));
  const { powerUps } = arena;
  const effect = powerUps && activePowerUp(powerUps, seat);
  if (!effect) return;
  aura.visible = true;
  aura.position.fromArray(raised(feet, 0.55));
  aura.material.opacity = effect.kind === 'shield' ? 0.35 : 0.16;
  aura.material.color.fromArray(powerUps.kinds[effect.kind].color).convertSRGBToLinear();
}

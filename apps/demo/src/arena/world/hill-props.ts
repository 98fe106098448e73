import type { Arena } from '@hillock/arena';
import {
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  DoubleSide,
  Group,
  IcosahedronGeometry,
  Mesh,
  MeshLambertMaterial,
  OctahedronGeometry,
  TorusGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { GOLD, PAPER, SEAT_COLORS } from '../palette';
import { createGlow, createRing, drawTexture, raised } from './markers';

/** Things of one mode that are drawn afresh from the arena on every frame. */
export interface Props {
  readonly group: Group;
  update(arena: Arena, time: number, alpha: number): void;
}

/** The last seconds before a move, when the next place is worth running to. */
export const MOVE_WARNING = 5;

/** The hill's ring and beacon, and the marker of its next place. */
export function createHillProps(): Props {
  const ring = createRing('#ffee33', 0.07);
  const beacon = createBeacon();
  const next = new Mesh(new CylinderGeometry(1, 1, 0.01, 4).rotateY(Math.PI / 4), createGlow(GOLD));
  const nextRing = createRing(PAPER, 0.035);
  const group = new Group().add(ring, beacon, next, nextRing);

  function update({ hill, map }: Arena, time: number): void {
    group.visible = hill !== null;
    if (!hill) return;
    const [x, y, z] = hill.center;
    const radius = Math.hypot(hill.size[0], hill.size[2]) / 2;
    ring.position.set(x, y + hill.size[1] / 2, z);
    ring.scale.setScalar(radius * (1.12 + 0.04 * Math.sin(3 * time)));
    ring.material.opacity = 0.8 + 0.2 * Math.sin(3 * time);
    beacon.position.copy(ring.position);
    beacon.scale.set(radius, 5, radius);
    beacon.material.color.set(hill.holder === null ? GOLD : SEAT_COLORS[hill.holder]);

    // From a hill's centre to just over the ground.
    const lift = map.hills?.length ? hill.size[1] / 2 : 0.02 - y;
    const isSoon = hill.timeToMove < MOVE_WARNING;
    next.visible = nextRing.visible = hill.timeToMove < Infinity;
    next.position.fromArray(raised(hill.nextCenter, lift));
    nextRing.position.copy(next.position);
    next.scale.setScalar(Math.hypot(hill.rules.size[0], hill.rules.size[2]) / 2);
    nextRing.scale.copy(next.scale).multiplyScalar(1.1);
    next.material.opacity = isSoon ? 0.45 + 0.2 * Math.sin(8 * time) : 0.12;
    nextRing.material.opacity = isSoon ? 1 : 0.35;
  }
  return { group, update };
}

/** Each power-up, turning over its pad. */
export function createPowerUpProps(spotCount: number): Props {
  const shapes = createPowerUpShapes();
  const pickups = Array.from({ length: spotCount }, () => ({
    item: new Mesh(shapes.shield, new MeshLambertMaterial({ flatShading: true })),
    pad: createRing('#ffffff', 0.2),
  }));
  const group = new Group();
  for (const { item, pad } of pickups) {
    item.castShadow = true;
    group.add(item, pad);
  }

  function update({ powerUps }: Arena, time: number): void {
    group.visible = powerUps !== null;
    if (!powerUps) return;
    for (const [i, { item, pad }] of pickups.entries()) {
      const { kind, center } = powerUps.spots[i];
      pad.position.fromArray(raised(center, -0.48));
      pad.material.opacity = kind === null ? 0.15 : 0.9;
      item.visible = kind !== null;
      if (kind === null) continue;
      item.geometry = shapes[kind] ?? shapes.shield;
      item.material.color.fromArray(powerUps.kinds[kind].color).convertSRGBToLinear();
      item.material.emissive.copy(item.material.color).multiplyScalar(0.45);
      pad.material.color.copy(item.material.color);
      item.position.fromArray(raised(center, 0.3));
      item.rotation.y = time * 1.5;
      item.scale.setScalar(1 + 0.15 * Math.sin(4 * time));
    }
  }
  return { group, update };
}

/** A square wall of light that fades upward, in the holder's colour. It shows the hill over cover. */
function createBeacon(): Mesh<CylinderGeometry, ReturnType<typeof createGlow>> {
  const material = createGlow(GOLD, 0.42);
  material.side = DoubleSide;
  material.forceSinglePass = true;
  material.map = drawTexture(32, (pen) => {
    const fade = pen.createLinearGradient(0, 0, 0, 32);
    fade.addColorStop(0.05, '#fff0');
    fade.addColorStop(0.7, '#fff4');
    fade.addColorStop(1, '#fffc');
    pen.fillStyle = fade;
    pen.fillRect(0, 0, 32, 32);
  });
  const sides = new CylinderGeometry(1, 1, 1, 4, 1, true).rotateY(Math.PI / 4).translate(0, 0.5, 0);
  return new Mesh(sides, material);
}

/** Each kind has a shape as well as a colour. */
function createPowerUpShapes(): Record<string, BufferGeometry> {
  const chevron = (y: number): BufferGeometry => new ConeGeometry(0.42, 0.45, 4).translate(0, y, 0);
  return {
    'speed-boost': new OctahedronGeometry(0.4).scale(1.6, 0.8, 0.8),
    'double-jump': mergeGeometries([chevron(-0.2), chevron(0.25)]),
    'bigger-hill': new TorusGeometry(0.38, 0.14, 5, 8),
    shield: new IcosahedronGeometry(0.45),
  };
}

import type { Arena, Vec3 } from '@hillock/arena';
import type { defaultPowerUpKinds, Hill, PowerUps } from '@hillock/koth-hill';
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
  SRGBColorSpace,
  TorusGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { GOLD, PAPER, SEAT_COLORS } from '../palette';
import { createGlow, createRing, drawTexture } from './markers';

/** Things of one mode that are drawn afresh from the arena on every frame. */
export interface Props {
  readonly group: Group;
  update(arena: Arena, time: number, alpha: number): void;
}

/** The last seconds before a move, when the next place is worth running to. */
export const MOVE_WARNING = 5;

/** The hill's ring and beacon, the marker of its next place, and the power-ups. */
export function createHillProps(spotCount: number): Props {
  const ring = createRing('#ffee33', 0.07);
  const beacon = createBeacon();
  const next = new Mesh(new CylinderGeometry(1, 1, 0.01, 4).rotateY(Math.PI / 4), createGlow(GOLD));
  const nextRing = createRing(PAPER, 0.035);
  const shapes = createPowerUpShapes();
  const pickups = Array.from({ length: spotCount }, () => ({
    item: Object.assign(new Mesh(shapes.shield, new MeshLambertMaterial({ flatShading: true })), {
      castShadow: true,
    }),
    pad: createRing('#ffffff', 0.2),
  }));
  const group = new Group().add(ring, beacon, next, nextRing);
  for (const { item, pad } of pickups) group.add(item, pad);

  /** `lift` takes a hill's centre to just over the ground. */
  function showHill(hill: Hill, lift: number, time: number): void {
    const [x, y, z] = hill.center;
    const radius = Math.hypot(hill.size[0], hill.size[2]) / 2;
    ring.position.set(x, y + hill.size[1] / 2, z);
    ring.scale.setScalar(radius * (1.12 + 0.04 * Math.sin(3 * time)));
    ring.material.opacity = 0.8 + 0.2 * Math.sin(3 * time);
    beacon.position.copy(ring.position);
    beacon.scale.set(radius, 5, radius);
    beacon.material.color.set(hill.holder === null ? GOLD : SEAT_COLORS[hill.holder]);

    const isSoon = hill.timeToMove < MOVE_WARNING;
    next.visible = nextRing.visible = hill.timeToMove < Infinity;
    next.position.set(hill.nextCenter[0], hill.nextCenter[1] + lift, hill.nextCenter[2]);
    nextRing.position.copy(next.position);
    next.scale.setScalar(Math.hypot(hill.rules.size[0], hill.rules.size[2]) / 2);
    nextRing.scale.copy(next.scale).multiplyScalar(1.1);
    next.material.opacity = isSoon ? 0.45 + 0.2 * Math.sin(8 * time) : 0.12;
    nextRing.material.opacity = isSoon ? 1 : 0.35;
  }

  function showPowerUps(powerUps: PowerUps, time: number): void {
    for (const [i, { item, pad }] of pickups.entries()) {
      const { kind, center } = powerUps.spots[i];
      pad.position.set(center[0], center[1] - 0.48, center[2]);
      pad.material.opacity = kind === null ? 0.15 : 0.9;
      item.visible = kind !== null;
      if (kind === null) continue;
      item.geometry = shapes[kind as keyof typeof shapes] ?? shapes.shield;
      item.material.color.setRGB(...(powerUps.kinds[kind].color as Vec3), SRGBColorSpace);
      item.material.emissive.copy(item.material.color).multiplyScalar(0.45);
      pad.material.color.copy(item.material.color);
      item.position.set(center[0], center[1] + 0.3, center[2]);
      item.rotation.y = time * 1.5;
      item.scale.setScalar(1 + 0.15 * Math.sin(4 * time));
    }
  }

  return {
    group,
    update({ hill, powerUps, map }, time) {
      group.visible = hill !== null;
      if (hill) showHill(hill, map.hills?.length ? hill.size[1] / 2 : 0.02 - hill.center[1], time);
      if (powerUps) showPowerUps(powerUps, time);
    },
  };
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
function createPowerUpShapes(): Record<keyof typeof defaultPowerUpKinds, BufferGeometry> {
  const chevron = (y: number): BufferGeometry => new ConeGeometry(0.42, 0.45, 4).translate(0, y, 0);
  return {
    'speed-boost': new OctahedronGeometry(0.4).scale(1.6, 0.8, 0.8),
    'double-jump': mergeGeometries([chevron(-0.2), chevron(0.25)]),
    'bigger-hill': new TorusGeometry(0.38, 0.14, 5, 8),
    shield: new IcosahedronGeometry(0.45),
  };
}

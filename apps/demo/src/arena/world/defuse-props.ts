import type { ArenaSite } from '@hillock/arena';
import { interpolateBody } from '@hillock/physics';
import {
  BoxGeometry,
  CircleGeometry,
  Group,
  Mesh,
  MeshLambertMaterial,
  SphereGeometry,
} from 'three';
import { DANGER, GOLD } from '../palette';
import type { Props } from './hill-props';
import { createGlow, createRing, raised } from './markers';

/** The sites, and the bomb wherever it is: on a back, dropped or ticking. */
export function createDefuseProps(sites: readonly ArenaSite[]): Props {
  const group = new Group();
  for (const { center, radius } of sites) {
    const disc = new Mesh(new CircleGeometry(1, 48).rotateX(-Math.PI / 2), createGlow(DANGER, 0.2));
    const ring = createRing(DANGER, 0.07).add(disc);
    ring.position.fromArray(raised(center, 0.02));
    ring.scale.setScalar(radius);
    group.add(ring);
  }

  const bomb = new Mesh(new BoxGeometry(0.6, 0.3, 0.42), new MeshLambertMaterial({ color: GOLD }));
  const lamp = new Mesh(new SphereGeometry(0.12, 10, 6).translate(0, 0.17, 0), createGlow(DANGER));
  const pulse = createRing(DANGER, 0.2);
  bomb.castShadow = true;
  group.add(bomb.add(lamp), pulse);

  return {
    group,
    update({ match, players }, time, alpha) {
      group.visible = match !== null;
      if (!match) return;
      const { state, carrier, position, remaining } = match.bomb;
      bomb.visible = state !== 'exploded';
      if (carrier === null) {
        bomb.position.fromArray(raised(position, 0.15));
      } else {
        const { body, yaw } = players[Number(carrier)];
        const [x, y, z] = interpolateBody(body, alpha);
        bomb.position.set(x + 0.55 * Math.sin(yaw), y + 0.65, z + 0.55 * Math.cos(yaw));
        bomb.rotation.y = yaw;
      }
      const beat = state === 'planted' ? bombBeats(remaining) % 1 : time % 1;
      lamp.material.color.set(state === 'defused' ? '#58c777' : DANGER);
      lamp.material.opacity = state === 'planted' ? 0.3 + beat * 0.7 : 1;
      pulse.visible = state === 'planted';
      pulse.position.fromArray(raised(position, 0.04));
      pulse.scale.setScalar(2.5 - beat * 2);
      pulse.material.opacity = beat;
    },
  };
}

/** Counts down the blinks and beeps that are left. They quicken as the fuse runs out. */
export function bombBeats(remaining: number): number {
  return 9 * Math.sqrt(remaining);
}

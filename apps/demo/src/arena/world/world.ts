import { type Arena, type ArenaEvent, getArenaRoutes, type Vec3 } from '@hillock/arena';
import {
  type ArenaLevel,
  createArenaLevel,
  createArenaShots,
  createArenaWireframe,
  fitArenaShadows,
} from '@hillock/arena/three';
import { createNavMeshLines } from '@hillock/navigation/three';
import { Group, type Mesh, type Object3D } from 'three';
import { ownLevel } from '../levels/own-level';
import { colorOf } from '../palette';
import type { View } from '../views';
import { createDefuseProps } from './defuse-props';
import { createEffects } from './effects';
import { createFigures } from './figures';
import { createHillProps, createPowerUpProps, type Props } from './hill-props';
import { createSky } from './sky';
import type { Stage } from './stage';

/** All that is drawn in 3D. It shows any arena, and only another map makes anything new. */
export interface World {
  showsRoutes: boolean;
  update(arena: Arena, alpha: number, elapsed: number): void;
  react(arena: Arena, events: readonly ArenaEvent[]): void;
  celebrate(position: Readonly<Vec3>): void;
  /** Returns the most draw calls that any view took. */
  draw(arena: Arena, views: readonly View[], plain: boolean): number;
}

const FLOOR_COLOR = '#656ba0';

export function createWorld(stage: Stage): World {
  const figures = createFigures();
  const shots = createArenaShots(colorOf);
  const effects = createEffects();
  const scenery = new Group();
  stage.scene.add(createSky(), scenery, shots.mesh, figures.group, effects.group);

  let shown: string | undefined;
  let level: ArenaLevel;
  let props: Props[] = [];
  let overlay: Group | undefined;
  let time = 0;

  function showMap({ map }: Arena): void {
    // A game, its replay and a server's save each have a copy of the map, but the routes are equal.
    if (shown === (map.routes ?? '')) return;
    shown = map.routes ?? '';
    overlay = undefined;
    freeFromGpu(scenery);
    const model = map.routes === ownLevel.ready?.map.routes ? ownLevel.ready?.model : undefined;
    level = createArenaLevel(map, { model, colors: { floor: FLOOR_COLOR } });
    props = [
      createHillProps(),
      createPowerUpProps(map.powerUps.length),
      createDefuseProps(map.sites),
    ];
    scenery.clear().add(level.group, ...props.map(({ group }) => group));
    fitArenaShadows(stage.sun, map);
  }

  return {
    showsRoutes: false,
    celebrate: effects.celebrate,
    update(arena, alpha, elapsed) {
      time += elapsed;
      showMap(arena);
      if (this.showsRoutes && !overlay) {
        const routes = createNavMeshLines(getArenaRoutes(arena) ?? undefined);
        overlay = createArenaWireframe(arena.map).add(routes);
        scenery.add(overlay);
      }
      if (overlay) overlay.visible = this.showsRoutes;
      level.update(arena, alpha);
      for (const part of props) part.update(arena, time, alpha);
      figures.update(arena, alpha, elapsed);
      shots.update(arena, alpha);
      effects.update(elapsed);
    },
    react(arena, events) {
      for (const event of events) {
        figures.react(arena, event);
        effects.react(arena, event);
      }
    },
    draw(arena, views, plain) {
      stage.beginFrame(plain);
      let mostCalls = 0;
      for (const view of views) {
        figures.seenBy(arena, view.following);
        mostCalls = Math.max(mostCalls, stage.draw(view.lens, view.rect));
      }
      return mostCalls;
    },
  };
}

/** three.js uploads again whatever is drawn after this. */
function freeFromGpu(object: Object3D): void {
  object.traverse((part) => {
    const { geometry, material = [] } = part as Mesh;
    geometry?.dispose();
    for (const each of [material].flat()) {
      each.dispose();
      for (const held of Object.values(each)) if (held?.isTexture) held.dispose();
    }
  });
}

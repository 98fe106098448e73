import { type Arena, type ArenaEvent, defaultArenaMap, type Vec3 } from '@hillock/arena';
import type { View } from '../views';
import { createDefuseProps } from './defuse-props';
import { createEffects } from './effects';
import { createFigures } from './figures';
import { createHillProps } from './hill-props';
import { createLandscape } from './landscape';
import { createObstacles } from './obstacles';
import { createShots } from './shots';
import { createSky } from './sky';
import type { Stage } from './stage';

/** All that is drawn in 3D. It is built once and shows any arena, so a restart makes nothing new. */
export interface World {
  update(arena: Arena, alpha: number, elapsed: number): void;
  react(arena: Arena, event: ArenaEvent): void;
  celebrate(position: Readonly<Vec3>): void;
  /** Returns the most draw calls that any view took. */
  draw(arena: Arena, views: readonly View[], plain: boolean): number;
}

export function createWorld(stage: Stage): World {
  const map = defaultArenaMap;
  const props = [createHillProps(map.powerUps.length), createDefuseProps(map.sites)];
  const figures = createFigures();
  const shots = createShots();
  const effects = createEffects();
  stage.scene.add(createSky(), createLandscape(), createObstacles(map), shots.mesh);
  stage.scene.add(figures.group, effects.group, ...props.map(({ group }) => group));

  let time = 0;
  return {
    celebrate: effects.celebrate,
    update(arena, alpha, elapsed) {
      time += elapsed;
      for (const part of props) part.update(arena, time, alpha);
      figures.update(arena, alpha, elapsed);
      shots.update(arena, alpha);
      effects.update(elapsed);
    },
    react(arena, event) {
      figures.react(arena, event);
      effects.react(arena, event);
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

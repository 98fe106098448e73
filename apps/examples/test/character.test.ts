import { readFileSync } from 'node:fs';
import {
  addMesh,
  createBody,
  createLevel,
  createMesh,
  createTuning,
  raycast,
  stepCharacter,
} from '@hillock/physics';
import { readThreeGeometry } from '@hillock/physics/three';
import { dataPath, describeWithData } from '@hillock/test-kit/requirements';
import { Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, test } from 'vitest';
import { createCourtyard } from '../src/character/courtyard';
import { createHero, stepHero } from '../src/character/hero';
import { createMannequin } from '../src/character/mannequin';

const DT = 1 / 60;
const level = createLevel();
addMesh(level, { mesh: createMesh(readThreeGeometry(createCourtyard())) });
const cast = (origin, direction, length) => raycast(level, origin, direction, length);
const tuning = createTuning({ maxSpeed: 4, friction: 14, stepHeight: 0.3 });

/** Moves a hero for some seconds, and gives the path of each ankle and its height over the ground. */
function play(hero, position, [moveX, moveZ], seconds, strafing = false) {
  const body = createBody({ position, size: [0.6, 1.8, 0.6] });
  const paths = hero.anatomy.feet.map(() => []);
  for (let time = 0; time < seconds; time += DT) {
    stepCharacter(level, body, { moveX, moveZ }, DT, tuning);
    const { velocity, grounded } = body;
    stepHero(
      hero,
      { position: body.position, velocity, grounded, yaw: 0, pitch: 0, strafing },
      cast,
      DT,
    );
    for (const [i, foot] of time > 0.8 ? hero.anatomy.feet.entries() : []) {
      const place = hero.character.rig.objects[foot].getWorldPosition(new Vector3());
      paths[i].push({
        place,
        height: cast([place.x, place.y + 1, place.z], [0, -1, 0], 9).distance - 1,
      });
    }
  }
  return paths;
}

/** How fast a foot goes while it is at its lowest, as a share of the body's speed: the median. */
function measureSlide(paths, speed) {
  const speeds = paths.flatMap((path) => {
    const lowest = Math.min(...path.map(({ height }) => height));
    const isDown = (i) => path[i].height < lowest + 0.012;
    return path
      .slice(1)
      .flatMap(({ place }, i) =>
        isDown(i) && isDown(i + 1) ? place.clone().sub(path[i].place).setY(0).length() / DT : [],
      );
  });
  return speeds.sort((a, b) => a - b)[speeds.length >> 1] / speed;
}

describe('the mannequin', () => {
  const hero = createHero(createMannequin(), []);

  test.each([
    ['creeps', [0.2, 0], false],
    ['walks', [0.35, 0], false],
    ['jogs', [0.65, 0], false],
    ['runs', [1, 0], false],
    ['strafes', [0.35, 0], true],
    ['strafes at a run', [1, 0], true],
    ['backs away askew', [0.3, 0.15], true],
  ])('%s with no sliding feet', (_, move, strafing) => {
    const paths = play(hero, [-2, 0, 3], move, 2.6, strafing);
    expect(measureSlide(paths, 4 * Math.hypot(...move))).toBeLessThan(0.05);
  });

  test.each([
    ['the stairs', [0, 1, -6.55]],
    ['the ramp', [4.5, 1.2, -6]],
    ['the mound', [-5.5, 1.5, 0]],
  ])('stands with both feet on %s', (_, position) => {
    hero.character.model.rotation.y = Math.PI / 2;
    for (const path of play(hero, position, [0, 0], 2))
      expect(Math.abs(path.at(-1).height - 0.095)).toBeLessThan(0.015);
  });
});

describeWithData('gltf', 'a dropped model', () => {
  async function wear(name) {
    const loader = new GLTFLoader().register(() => ({
      name: 'no-textures',
      loadTexture: async () => null,
    }));
    const { scene, animations } = await loader.parseAsync(
      Uint8Array.from(readFileSync(dataPath('gltf', `${name}.glb`))).buffer,
      '',
    );
    return createHero(scene, animations);
  }

  test.each([
    ['Soldier', 2],
    ['RiggedFigure', 2],
    ['Fox', 4],
  ])('%s walks and runs on its %i feet', async (name, count) => {
    const hero = await wear(name);
    expect(hero.anatomy.feet).toHaveLength(count);
    for (const [pace, strafing] of [
      [0.2, false],
      [0.35, false],
      [1, false],
      [0.35, true],
    ]) {
      const slide = measureSlide(play(hero, [-2, 0, 3], [pace, 0], 2.6, strafing), 4 * pace);
      // A foot leaves a slow shuffle while it is still low.
      expect(slide).toBeLessThan(pace < 0.3 ? 0.25 : 0.05);
    }
  });

  test.each(['RiggedSimple', 'BoxAnimated'])('%s has no legs, and plays its clip', async (name) => {
    const hero = await wear(name);
    const before = hero.character.animator.pose.slice();
    play(hero, [0, 0, 0], [0, 0], 0.5);
    expect(hero.character.animator.pose).not.toEqual(before);
  });
});

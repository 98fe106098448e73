// The rules of the platformer. They know nothing of Phaser, so they run in Node too.
import {
  addBox,
  type Body,
  type BoxId,
  type CharacterInput,
  createBody,
  createLevel,
  getBox,
  type Level,
  overlaps,
  platformerTuning,
  setBoxVelocity,
  stepCharacter,
  stepLevel,
  teleportBody,
} from '@hillock/physics';
import { readTiledMap, type TiledMap, type TiledObject } from '@hillock/physics/tiled';

export interface Game {
  readonly map: TiledMap;
  readonly level: Level;
  readonly hero: Body;
  readonly lifts: readonly Lift[];
  /** The gems that were taken, and the checkpoints that were reached. */
  readonly touched: Set<TiledObject>;
  checkpoint: TiledObject;
  hint: string;
  seconds: number;
  hasWon: boolean;
}

export interface Lift {
  readonly id: BoxId;
  readonly object: TiledObject;
  /** Metres a second, to the right. */
  speed: number;
}

export async function createGame(mapText: string): Promise<Game> {
  const map = await readTiledMap(mapText, {
    layers: {
      Ground: 'solid',
      Planks: 'platform',
      Ladders: 'ladder',
      // These three are classes, of tiles and of objects.
      ice: { grip: 0.1 },
      belt: { conveyor: [-4, 0, 0] },
      edge: 'solid',
    },
  });
  const level = createLevel({ scenery: map.scenery });
  const lifts = findAll(map, 'lift').map((object) => {
    const [x, y] = object.position;
    const { size } = object;
    const id = addBox(level, { center: [x, y + size[1] / 2, 0], size, kind: 'platform' });
    return { id, object, speed: 0 };
  });
  const [start] = findAll(map, 'start');
  const hero = createBody({ position: start.position, size: [0.6, 0.9, 0.6], plane: 'xy' });
  return {
    map,
    level,
    hero,
    lifts,
    touched: new Set(),
    checkpoint: start,
    hint: '',
    seconds: 0,
    hasWon: false,
  };
}

/** Plays one tick, and returns the objects that had an effect on it. */
export function stepGame(game: Game, input: CharacterInput, dt: number): TiledObject[] {
  const { level, hero } = game;
  for (const lift of game.lifts) steerLift(game, lift);
  stepLevel(level, dt);
  stepCharacter(level, hero, game.hasWon ? {} : input, dt, platformerTuning);
  if (!game.hasWon) game.seconds += dt;

  game.hint = '';
  return game.map.objects.filter(
    (object) =>
      object.size[0] > 0 &&
      !game.touched.has(object) &&
      overlaps(hero, object) &&
      touch(game, object),
  );
}

export function findAll(map: TiledMap, name: string): TiledObject[] {
  return map.objects.filter((object) => object.class === name);
}

/** Applies what an object does to the hero, and says whether there is an effect to show. */
function touch(game: Game, object: TiledObject): boolean {
  switch (object.class) {
    case 'water':
      teleportBody(game.hero, game.checkpoint.position);
      game.hero.velocity.fill(0);
      return true;
    case 'hint':
      game.hint = String(object.properties.text);
      return false;
    case 'checkpoint':
      game.checkpoint = object;
      break;
    case 'goal':
      game.hasWon = true;
      break;
    case 'gem':
      break;
    default:
      return false;
  }
  game.touched.add(object);
  return true;
}

/** A lift goes `travel` metres to the right and back, and slows near each end. */
function steerLift({ level }: Game, lift: Lift): void {
  const { position, properties } = lift.object;
  const [travel, topSpeed] = [Number(properties.travel), Number(properties.speed)];
  const gone = getBox(level, lift.id).center[0] - position[0];
  const heading = gone <= 0 ? 1 : gone >= travel ? -1 : Math.sign(lift.speed);
  const nearestEnd = Math.max(0, Math.min(gone, travel - gone));
  lift.speed = heading * Math.min(topSpeed, 0.5 + 3 * nearestEnd);
  setBoxVelocity(level, lift.id, [lift.speed, 0, 0]);
}

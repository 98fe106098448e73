import {
  addAgent,
  type Crowd,
  createCrowd,
  createRouteFollower,
  findRoute,
  listAgents,
  type NavMesh,
  type RouteFollower,
  setAgentGoal,
  setOpen,
  steerAlongRoute,
  stepCrowd,
  type Vec3,
} from '@hillock/navigation';
import { bakeNavMesh } from '@hillock/navigation/bake';
import {
  addBox,
  type Body,
  type BoxId,
  createBody,
  createLevel,
  getLevelGeometry,
  type Level,
  removeBox,
  stepCharacter,
} from '@hillock/physics';
import { GATE, SCENERY } from './level';

export interface Game {
  readonly level: Level;
  readonly navMesh: NavMesh;
  readonly crowd: Crowd;
  readonly scout: Body;
  follower: RouteFollower | null;
  goal: Vec3;
  /** The scout's route is out of date. */
  mustPlan: boolean;
  /** The box that stands in the gateway while it is shut. */
  gate: BoxId | null;
}

export const SIZE: Vec3 = [0.6, 1.4, 0.6];
const CROWD = 80;
const FIRST_GOAL: Vec3 = [5, 0, 6];

export async function createGame(): Promise<Game> {
  const level = createLevel({ scenery: SCENERY });
  const areas = [{ name: 'gate', center: GATE.center, size: GATE.size }];
  const navMesh = await bakeNavMesh(getLevelGeometry(level), { size: SIZE, areas });
  const crowd = createCrowd({ ground: navMesh });
  for (let i = 0; i < CROWD; i++) {
    const position: Vec3 = [-17 + (i % 10) * 0.8, 0, 5.4 + Math.floor(i / 10) * 0.8];
    addAgent(crowd, { position, radius: SIZE[0] / 2, maxSpeed: 3 + (i % 5) * 0.25 });
  }
  const scout = createBody({ position: [-7, 0, 0], size: SIZE });
  const game = {
    level,
    navMesh,
    crowd,
    scout,
    follower: null,
    goal: FIRST_GOAL,
    mustPlan: true,
    gate: null,
  };
  sendTo(game, FIRST_GOAL);
  return game;
}

export function sendTo(game: Game, goal: Vec3): void {
  game.goal = goal;
  game.mustPlan = true;
  for (const id of listAgents(game.crowd)) setAgentGoal(game.crowd, id, goal);
}

export function setGate(game: Game, open: boolean): void {
  setOpen(game.navMesh, 'gate', open);
  if (game.gate !== null) removeBox(game.level, game.gate);
  game.gate = open ? null : addBox(game.level, GATE);
  game.mustPlan = true;
}

export function stepGame(game: Game, dt: number): void {
  const { level, navMesh, scout } = game;
  // A route starts on the ground, so a jump is finished first.
  const canPlan = scout.grounded && !game.follower?.link;
  if (canPlan && (game.mustPlan || game.follower?.status === 'lost')) {
    const route = findRoute(navMesh, scout.position, game.goal, { partial: true });
    game.follower = route.ok ? createRouteFollower(route, { size: SIZE }) : null;
    game.mustPlan = false;
  }
  const input = game.follower ? steerAlongRoute(game.follower, scout, dt) : {};
  stepCharacter(level, scout, input, dt);
  stepCrowd(game.crowd, dt);
}

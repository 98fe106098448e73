// Ten players give commands at random, wise or not, through match after match.
import * as rounds from '@hillock/rounds';
import { between, listOf, oneIn, pick } from './dice';

const IDS = ['ana', 'bo', '10', '9', 'Zoë', 'zoe', '蛾', '🦋', '__proto__', '\ud800'];
const ZONES = ['head', 'chest', 'stomach', 'legs'];
const RULES = {
  ...rounds.competitiveRules,
  halfLength: 3,
  roundsToWin: 4,
  roundTime: 45,
  bombTime: 25,
};
const ITEMS = Object.keys(RULES.shop);
const WEAPONS = Object.keys(RULES.weapons);

export const matchGame = {
  ticks: 24_000,
  create: () =>
    rounds.createMatch({ players: IDS.map((id, i) => ({ id, team: i % 2 })), rules: RULES }),
  step(match, { random, note, count, noteEvents }) {
    note(act(match, pick(random, IDS), random));
    note(attack(match, random));
    rounds.stepMatch(match, between(random, 0, 0.9));
    for (const { type, reason } of noteEvents(rounds.drainEvents(match))) {
      if (type === 'round-won') count(`won-by-${reason}`);
    }
    if (match.phase === 'finished') rounds.resetMatch(match);
  },
  save: rounds.saveMatch,
  load: rounds.loadMatch,
  atLeast: {
    bought: 300,
    killed: 300,
    'won-by-elimination': 5,
    'won-by-time': 5,
    'won-by-explosion': 5,
    'won-by-defused': 5,
    'overtime-started': 1,
    'match-won': 10,
    'player-reconnected': 10,
  },
};

function act(match, id, random) {
  const player = rounds.getPlayer(match, id);
  if (!player.connected) return rounds.reconnectPlayer(match, id);
  if (oneIn(random, 300)) return rounds.disconnectPlayer(match, id);
  if (match.phase === 'buy') {
    return (oneIn(random, 4) ? rounds.refund : rounds.buy)(match, id, pick(random, ITEMS));
  }

  const isCarried = match.bomb.state === 'carried';
  const target = isCarried ? pick(random, RULES.sites).center : match.bomb.position;
  const near = listOf(3, (axis) => target[axis] + between(random, -3, 3) * (isCarried ? 1.4 : 0.6));
  if (match.action?.player !== id || oneIn(random, 4)) rounds.setPosition(match, id, near);
  if (isCarried) return rounds.startPlant(match, id);
  return (match.phase === 'planted' ? rounds.startDefuse : rounds.pickUpBomb)(match, id);
}

function attack(match, random) {
  const [attacker, victim] = [pick(random, IDS), pick(random, IDS)];
  if (oneIn(random, 2)) return rounds.applyDamage(match, { attacker, victim, amount: 17 });
  const shot = { weapon: pick(random, WEAPONS), zone: pick(random, ZONES) };
  return rounds.applyHit(match, { attacker, victim, ...shot });
}

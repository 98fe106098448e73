// Right of way. Of two agents, the one that is nearer to its goal leads. A follower never presses on
// its leader, so no pressure builds up behind a door, and a leader shoulders its followers aside. The
// first of all has no leader and always gets on, so no doorway can lock.
import { type Agents, ARRIVED, FAR, MOVING } from '../agents';
import { areMates } from '../gathering';
import { type Contacts, SKIN } from './contacts';
import { addLimit, type Limits, solveLimits } from './limits';

const E = process.env;
/** An agent closes the room before another in about this many seconds. */
const HEADWAY = +(E.HEADWAY ?? 0.15);

/** The share of another's pace at which it is followed. Below 1, a ripple dies away down a queue. */
const FOLLOW = +(E.FOLLOW ?? 0.9);

/** The share of its top speed at which a leader walks into a follower's skin. */
const SHOVE = +(E.SHOVE ?? 0.5);

/** The share of a dent in the skin that is undone in a second, and at most in one step. */
const STIFFNESS = +(E.STIFF ?? 40);
const MOST_UNDONE = +(E.UNDONE ?? 0.7);

/** The share of that which falls to the leader. */
const RECOIL = +(E.RECOIL ?? 0.15);

/** How much of a push goes into stepping aside. */
const SIDESTEP = +(E.SIDE ?? 0.7);

/** A leader that is held up for this many seconds squeezes past, and its skin no longer stops it. */
const SQUEEZE_TIME = +(E.SQ ?? 3);
const PATIENCE = +(E.PAT ?? 3);
const RC = +(E.RC??0.5);
const PR = +(E.PR??1);
const SET=+(E.SET ?? 0.6),TOL=+(E.TOL??0.7),RELIEF=+(E.RELIEF ?? 0.5);
const FRONT=+(E.FRONT??0.3),QR=+(E.QR??1),QD=+(E.QD??0);
const BASE=+(E.BASE??1);
const HOP=+(E.HOP??0.3),GAIN=+(E.GAIN??1),UNSQ=+(E.UNSQ??1);
const LATCH=+(E.LATCH??0.15);
const BLEND = +(E.BLEND ?? 0.5);

/** An agent at rest ignores a push of less than this many of its radii a second. */
const LEAST_PUSH = +(E.LEAST ?? 0.005);

/** Sets the velocity that an agent wants, within the limits of its walls. */
export function giveWay(agents: Agents, contacts: Contacts, slot: number, dt: number, limits: Limits): void {
  const { radius, courseX, courseZ, velocityX, velocityZ } = agents;
  const { others, normalX, normalZ, gaps } = contacts;
  const maxSpeed = agents.maxSpeed[slot];
  const stiffness = Math.min(STIFFNESS, MOST_UNDONE / dt);
  const { strain } = agents;
  let touches = false;
  const isMoving = courseX[slot] !== 0 || courseZ[slot] !== 0;
  const walls = limits.count;
  let pressure = 0;
  let jam = agents.jam[slot];
  let isPassing = false;
  let pushX = 0;
  let pushZ = 0;
  const overlaps = agents.rank[slot] < 1e9 + 30;
  let isQueueing = false;
  for (let i = 0; i < contacts.count; i++) {
    const other = others[i];
    const skin = SKIN * (radius[slot] + radius[other]);
    if (gaps[i] - skin > (isMoving ? maxSpeed * HEADWAY : 0)) continue;
    const outranks = agents.rank[other] > agents.rank[slot];
    let lead = Math.min(Math.max(0.5 + (agents.rank[other] - agents.rank[slot]) / (BLEND * radius[slot]), 0), 1);
    const isMate = agents.status[other] >= MOVING && areMates(agents, slot, other);
    if (FRONT && !isMate && courseX[slot] * courseX[other] + courseZ[slot] * courseZ[other] > FRONT * maxSpeed * agents.maxSpeed[other]) {
      lead = Math.min(1, Math.max(0, 0.5 + (normalX[i] * (courseX[slot] + courseX[other]) + normalZ[i] * (courseZ[slot] + courseZ[other])) / maxSpeed));
    }
    const opposes = !isMate && courseX[slot] * courseX[other] + courseZ[slot] * courseZ[other] <= 0;
    const squeeze = isMate && (agents.status[other] !== MOVING || agents.status[slot] !== MOVING) ? 0 : Math.max(strain[slot], strain[other]);
    const gap = gaps[i] + (opposes && isMoving && agents.status[other] === MOVING ? BASE * skin * Math.max(agents.wariness[slot], agents.wariness[other]) : 0) + squeeze * (isMate ? skin : radius[slot] + radius[other] + skin);
    const room = gap - skin;
    const facing = -(courseX[slot] * normalX[i] + courseZ[slot] * normalZ[i]);
    if (gaps[i] < 2 * skin) { touches = true; if (opposes && facing > 0) isPassing = true; if (agents.status[other] === MOVING) jam = Math.min(jam, agents.jam[other] + HOP); }
    if (isMoving) {
      const leaving = Math.max(0, -(velocityX[other] * normalX[i] + velocityZ[other] * normalZ[i]));
      const shove = lead * maxSpeed * SHOVE * Math.max(0, Math.min(gap / skin, 1 - PR * (1 - squeeze) * agents.pressure[other]));
      addLimit(limits, normalX[i], normalZ[i], Math.max(0, room / HEADWAY + leaving * FOLLOW) + shove);
      if (!outranks && room < 2 * skin) isQueueing = true;
    }
    if (room >= 0) continue;

    pressure = Math.max(pressure, -room / skin);
    const recoil = RECOIL + (0.5 - RECOIL) * Math.min(1, Math.max(0, (-room / skin - RC) / (1-RC)));
    const push = -room * stiffness * ((1 - lead) * (1 - recoil) + recoil * lead);
    const onward = (courseX[other] * normalX[i] + courseZ[other] * normalZ[i]) / (agents.maxSpeed[other] || 1);
    const side = courseX[other] * normalZ[i] - courseZ[other] * normalX[i] > 0 ? 1 : -1;
    const aside = side * +opposes * SIDESTEP * Math.max(0, onward) * (1 - lead);
    pushX += (normalX[i] - normalZ[i] * aside) * push;
    pushZ += (normalZ[i] + normalX[i] * aside) * push;
  }

  agents.pressure[slot] = pressure;
  limits.wantedX = courseX[slot];
  limits.wantedZ = courseZ[slot];
  solveLimits(limits);
  const x = limits.allowedX + pushX;
  const z = limits.allowedZ + pushZ;
  const speed = Math.sqrt(x * x + z * z);
  limits.wantedX = speed > maxSpeed ? (x * maxSpeed) / speed : x;
  limits.wantedZ = speed > maxSpeed ? (z * maxSpeed) / speed : z;
  limits.count = walls;
  limits.solved = 0;
  solveLimits(limits);
  const isNudge = !isMoving && (!overlaps || Math.abs(limits.allowedX) + Math.abs(limits.allowedZ) < LEAST_PUSH * radius[slot]);
  velocityX[slot] = isNudge ? 0 : limits.allowedX;
  velocityZ[slot] = isNudge ? 0 : limits.allowedZ;

  const { remaining, best } = agents;
  jam += dt;
  if (!isMoving || !touches || remaining[slot] < best[slot] - radius[slot] * GAIN) { jam = 0; best[slot] = remaining[slot]; }
  agents.jam[slot] = jam;
  strain[slot] = Math.min(1, Math.max(0, strain[slot] + (jam > PATIENCE || (isPassing && strain[slot] > LATCH) ? dt / SQUEEZE_TIME : -dt / (touches && isMoving ? UNSQ : 0.3))));
}

export function setRank(agents: Agents, contacts: Contacts, slot: number): void {
  const { rank, radius } = agents;
  if (agents.maxSpeed[slot] === 0) rank[slot] = -FAR;
  else if (agents.status[slot] === MOVING && agents.remaining[slot] < FAR) rank[slot] = agents.remaining[slot];
  else {
    let least = 1e9 + 30;
    for (let i = 0; i < contacts.count; i++) {
      const other = contacts.others[i];
      if (contacts.gaps[i] < 0) least = 1e9;
      if (contacts.gaps[i] < SKIN * (radius[slot] + radius[other]) && rank[other] > -FAR) least = Math.min(least, rank[other] + 1);
    }
    rank[slot] = Math.max(1e9, least);
  }
}

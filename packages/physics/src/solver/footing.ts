// A body asks what it stands on several times a step, and the answer seldom changes. So it keeps the
// last one, with how far it can go before that could differ (temporal coherence). Shapes play no
// part, and a test compares the bits with those of bodies that forget.
import { copySupport } from '../body/support';
import type { PartHit } from '../level/parts';
import { SENSOR } from '../level/piece';
import { Bound } from '../shapes/bounds';
import { Slab } from '../shapes/hull';
import { copy } from '../vectors';
import { hullAt } from './collide';
import type { Mover } from './mover';

/** Metres that a range keeps from all that could change the answer. It is well over any skin or lip. */
const MARGIN = 0.012;

/** Gives the body the support that it was last found on, if that must still be it. */
export function recallFooting({ body, nearby, position, support, rules }: Mover): boolean {
  const { footing, isDropping } = body.internal;
  if (!nearby.isUnchanged || isDropping || footing.rules !== rules) return false;
  const isInRange =
    position[1] === footing.position[1] &&
    Math.abs(position[0] - footing.position[0]) <= footing.range &&
    Math.abs(position[2] - footing.position[2]) <= footing.range;
  if (isInRange) copySupport(support, footing.support);
  return isInRange;
}

/** Keeps the support that the body has been found on, by `hit`, unmoved and clear of every solid. */
export function rememberFooting(mover: Mover, hit: PartHit): void {
  const { footing, isDropping } = mover.body.internal;
  copy(footing.position, mover.position);
  copySupport(footing.support, mover.support);
  footing.rules = mover.rules;
  footing.range = 0;
  if (hit.normal[1] === 1 && hit.surfaceY === 1) measureRange(mover, hit);
  mover.nearby.isUnchanged = !isDropping;
}

/** On level ground, the range ends before the edge of that ground, any other part, and what is not known. */
function measureRange(mover: Mover, { piece, triangle }: PartHit): void {
  const { nearby, position, body } = mover;
  const { region, bounds, pieces } = nearby;
  const minX = position[0] - body.size[0] / 2;
  const maxX = position[0] + body.size[0] / 2;
  const minZ = position[2] - body.size[2] / 2;
  const maxZ = position[2] + body.size[2] / 2;
  let range = Math.min(minX - region[Bound.MinX], region[Bound.MaxX] - maxX);
  range = Math.min(range, minZ - region[Bound.MinZ], region[Bound.MaxZ] - maxZ);
  let ground = 0;
  for (let i = 0, at = 0; i < pieces.length; i++, at += Bound.Size) {
    if (pieces[i] === piece && nearby.triangles[i] === triangle) {
      ground = i;
      continue;
    }
    if (bounds[at + Bound.MaxY] < position[1] - MARGIN) continue;
    if (bounds[at + Bound.MinY] > position[1] + body.size[1]) continue;
    if (pieces[i].kindBit === SENSOR) continue;
    const gapX = Math.max(bounds[at + Bound.MinX] - maxX, minX - bounds[at + Bound.MaxX]);
    const gapZ = Math.max(bounds[at + Bound.MinZ] - maxZ, minZ - bounds[at + Bound.MaxZ]);
    range = Math.min(range, Math.max(gapX, gapZ));
    if (range <= MARGIN) return;
  }

  // The body stays well within every slab that a level motion could take it out of.
  const { slabs, end } = hullAt(mover, ground);
  const { half } = mover.sweep;
  for (let at = 0; at < end; at += Slab.Size) {
    const x = slabs[at + Slab.X];
    const y = slabs[at + Slab.Y];
    const z = slabs[at + Slab.Z];
    if (x === 0 && z === 0) continue;
    const center = x * position[0] + y * (position[1] + half[1]) + z * position[2];
    const reach = Math.abs(x) * half[0] + Math.abs(y) * half[1] + Math.abs(z) * half[2];
    const inset = Math.min(slabs[at + Slab.Greatest] - center, center - slabs[at + Slab.Least]);
    range = Math.min(range, (inset + reach - MARGIN) / (Math.abs(x) + Math.abs(z)));
  }
  body.internal.footing.range = Math.max(range - MARGIN, 0);
}

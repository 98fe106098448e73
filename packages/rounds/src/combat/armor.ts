// Losses are rounded down, so a share that is a hair low would cost a whole point. Every share is
// taken as whole thousandths, the products stay exact, and each result is divided once.
import type { MatchPlayer } from '../players/player';
import type { HitZone, Rules, WeaponDamage } from '../rules/rules';

export interface Loss {
  damage: number;
  armorDamage: number;
}

export function lossToDamage(rules: Rules, { armor }: MatchPlayer, amount: number): Loss {
  const share = Math.floor((amount * thousandths(rules.armorShare)) / 1000);
  // Adding 0 turns −0 into 0.
  const armorDamage = Math.min(share, armor) + 0;
  return { damage: amount - armorDamage + 0, armorDamage };
}

export function lossToHit(
  rules: Rules,
  { armor, hasHelmet }: MatchPlayer,
  weapon: WeaponDamage,
  zone: HitZone,
): Loss {
  // Each share in a product scales it by a thousand, so `full` is in thousandths and `worn` in billionths.
  const full = weapon.damage * thousandths(rules.zoneScale[zone]);
  const isCovered = armor > 0 && (zone === 'head' ? hasHelmet : zone !== 'legs');
  if (!isCovered) return { damage: Math.floor(full / 1e3), armorDamage: 0 };

  const penetration = thousandths(weapon.penetration);
  const wear = thousandths(rules.armorWear);
  const worn = full * (1000 - penetration) * wear;
  if (worn <= armor * 1e9) {
    return { damage: Math.floor((full * penetration) / 1e6), armorDamage: Math.floor(worn / 1e9) };
  }
  // The armor runs out, and stops only what its last points pay for.
  return { damage: Math.floor((full * wear - armor * 1e6) / (wear * 1e3)), armorDamage: armor };
}

function thousandths(share: number): number {
  return Math.round(share * 1000);
}

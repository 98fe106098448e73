// A card for each kind, with its picture, its share of the slope and its numbers.
import type { Mod, ModEntry } from '@hillock/ski-gen';
import { element, setText } from '../shell/dom';
import type { Sprites } from '../ski/sprites';
import type { Shares } from './map';

/** What a card can ask for. A kind is known by its name. */
export interface CardActions {
  setNumber(name: string, key: string, typed: string): void;
  setPicture(name: string, file: File): void;
  copy(name: string): void;
  remove(name: string): void;
}

export interface Cards {
  /** Brings the cards up to date after a change of numbers, which leaves them in place. */
  refresh(mod: Mod, sprites: Sprites, shares: Shares): void;
  focus(name: string): void;
}

/** One number of a file. The slider covers the useful range, and any other can be typed. */
type Dial = [key: string, label: string, value: number, max: number, step: number];

interface Card {
  root: HTMLElement;
  picture: HTMLCanvasElement;
  badge: HTMLElement;
  share: HTMLElement;
}

const MOST_CARDS = 100;
const PICTURE_SIZE = 96;

export function showCards(parent: HTMLElement, mod: Mod, actions: CardActions): Cards {
  const cards = new Map<string, Card>();
  function group<Entry extends ModEntry>(
    title: string,
    entries: readonly Entry[],
    dialsOf: (entry: Entry) => Dial[],
  ): HTMLElement {
    const section = element('section', 'kinds', element('h2', '', title));
    for (const entry of entries.slice(0, MOST_CARDS)) {
      const card = createCard(
        entry.name,
        dialsOf(entry),
        actions,
        entry !== (mod.player as ModEntry),
      );
      cards.set(entry.name, card);
      section.append(card.root);
    }
    const unlisted = entries.length - MOST_CARDS;
    if (unlisted > 0)
      section.append(element('p', 'hint', `And ${unlisted} more, to edit in their files.`));
    section.hidden = entries.length === 0;
    return section;
  }

  parent.replaceChildren(
    group('Tiles', mod.tiles, (tile) => [
      ['distribution', 'How common', tile.distribution, 1, 0.01],
      ['forward_friction', 'Forward friction', tile.forwardFriction, 2, 0.01],
      ['sideway_friction', 'Sideways grip', tile.sidewayFriction, 40, 0.1],
    ]),
    group('Objects', mod.objects, ({ distribution, hitbox }) => [
      ['distribution', 'How common', distribution, 1, 0.01],
      ['hitbox.width', 'Hitbox width', hitbox.width, 3, 0.05],
      ['hitbox.height', 'Hitbox height', hitbox.height, 3, 0.05],
    ]),
    group('Skier', [mod.player], (player) => [
      ['gravity', 'Gravity', player.gravity, 10, 0.1],
      ['steering', 'Steering', player.steering, 50, 1],
      ['turn_friction', 'Turn friction', player.turnFriction, 10, 0.1],
    ]),
  );

  return {
    refresh({ tiles, objects, player, ground }, sprites, shares) {
      const update = ({ name }: ModEntry, sprite: CanvasImageSource, share?: number): void => {
        const card = cards.get(name);
        if (card) paintCard(card, sprite, share, name === tiles[ground].name);
      };
      for (const [i, tile] of tiles.entries()) update(tile, sprites.tiles[i], shares.tiles[i]);
      for (const [i, object] of objects.entries())
        update(object, sprites.objects[i], shares.objects[i]);
      update(player, sprites.player);
    },
    focus(name) {
      cards.get(name)?.root.querySelector('button')?.focus();
    },
  };
}

function createCard(name: string, dials: Dial[], actions: CardActions, isKind: boolean): Card {
  const picture = Object.assign(element('canvas'), { width: PICTURE_SIZE, height: PICTURE_SIZE });
  const picker = Object.assign(element('input'), { type: 'file', accept: '.png', hidden: true });
  picker.onchange = () => picker.files?.[0] && actions.setPicture(name, picker.files[0]);
  const button = (className: string, content: Node | string, label: string, press: () => void) =>
    Object.assign(element('button', className, content), {
      ariaLabel: label,
      title: label,
      onclick: press,
    });

  const badge = element('span', 'badge', 'ground');
  badge.title = 'It fills the start, and every cell that no other tile takes';
  const share = element('span', 'share hint');
  const head = element(
    'div',
    'row',
    button('picture', picture, `Change the picture of ${name}`, () => picker.click()),
    element('div', 'name', element('h3', '', name, ' ', badge), share),
  );
  if (isKind) {
    head.append(
      button('button small', 'Copy', `Copy ${name}`, () => actions.copy(name)),
      button('button small', '✕', `Remove ${name}`, () => actions.remove(name)),
    );
  }
  const rows = dials.map((dial) => createDial(name, dial, actions));
  const root = element('article', 'card', head, picker, ...rows);
  root.dataset.name = name;
  return { root, picture, badge, share };
}

function createDial(
  name: string,
  [key, label, value, max, step]: Dial,
  actions: CardActions,
): HTMLElement {
  const slider = Object.assign(element('input'), { type: 'range', min: 0, max, step });
  const box = Object.assign(element('input'), {
    inputMode: 'decimal',
    name: key,
    autocomplete: 'off',
  });
  slider.ariaLabel = box.ariaLabel = `${name}: ${label}`;
  slider.value = box.value = String(value);
  slider.oninput = () => {
    box.value = slider.value;
    actions.setNumber(name, key, box.value);
  };
  box.oninput = () => {
    const typed = Number.parseFloat(box.value.replace(',', '.'));
    if (!Number.isNaN(typed)) slider.valueAsNumber = Math.min(typed, max);
    actions.setNumber(name, key, box.value);
  };
  const caption = Object.assign(element('span', '', label), { title: `"${key}" in ${name}.json` });
  return element('div', 'dial', caption, slider, box);
}

function paintCard(
  card: Card,
  sprite: CanvasImageSource,
  share: number | undefined,
  isGround: boolean,
): void {
  const context = card.picture.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  context.clearRect(0, 0, PICTURE_SIZE, PICTURE_SIZE);
  context.drawImage(sprite, 0, 0, PICTURE_SIZE, PICTURE_SIZE);
  card.badge.hidden = !isGround;
  setText(card.share, share === undefined ? '' : `${(share * 100).toFixed(1)}% of the slope`);
}

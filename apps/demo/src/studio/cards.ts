// A card for each kind, with its picture, its share of the slope and its numbers.
import type { Mod, ModEntry, TypedModNumber } from '@hillock/ski-gen';
import type { ModSprites } from '@hillock/ski-gen/dom';
import { element, setText } from '../shell/dom';
import type { Shares } from './map';

/** What a card can ask for. A kind is known by its name. */
export interface CardActions {
  setNumber(kind: string, key: string, typed: string): void;
  /** What is typed or dragged next is a new edit. */
  endNumber(): void;
  setPicture(kind: string, file: File): void;
  copy(kind: string): void;
  remove(kind: string): void;
}

export interface CardsView {
  mod: Mod;
  sprites: ModSprites;
  shares: Shares;
  refused: readonly TypedModNumber[];
  /** Whether the box that has the focus is to be left as it is. */
  isTyping: boolean;
}

/** One number of a file. The slider covers the useful range, and any other can be typed. */
type Dial = [key: string, label: string, value: number, max: number, step: number];

interface Kind {
  name: string;
  sprite: CanvasImageSource;
  /** The skier has none. */
  share?: number;
  dials: Dial[];
}

const MOST_CARDS = 100;
const PICTURE_SIZE = 96;

/** The cards are made again only when kinds come or go, so a change leaves the focus where it is. */
export function createCards(parent: HTMLElement, actions: CardActions): (view: CardsView) => void {
  let cards = new Map<string, HTMLElement>();
  let layout = '';

  function rebuild(groups: [string, Kind[]][]): void {
    const earlier = cards;
    cards = new Map();
    parent.replaceChildren();
    for (const [title, kinds] of groups.filter(([, kinds]) => kinds.length > 0)) {
      const section = parent.appendChild(element('section', 'kinds', element('h2', '', title)));
      for (const kind of kinds.slice(0, MOST_CARDS)) {
        cards.set(kind.name, section.appendChild(createCard(kind, actions)));
      }
      const more = kinds.length - MOST_CARDS;
      if (more > 0) section.append(element('p', 'hint', `And ${more} more, to edit in files.`));
    }
    const added = [...cards].filter(([name]) => !earlier.has(name));
    if (added.length === 1) added[0][1].querySelector('button')?.focus();
  }

  return (view) => {
    const groups = Object.entries(groupKinds(view));
    const next = JSON.stringify(groups.map(([, kinds]) => kinds.map(({ name }) => name)));
    if (next !== layout) rebuild(groups);
    layout = next;
    for (const kind of groups.flatMap(([, kinds]) => kinds)) {
      const card = cards.get(kind.name);
      if (card) paintCard(card, kind, view);
    }
  };
}

function groupKinds({ mod, sprites, shares }: CardsView): Record<string, Kind[]> {
  const { tiles, objects, player } = mod;
  const kindOf = ({ name }: ModEntry, group: keyof Shares, i: number, dials: Dial[]): Kind => ({
    name,
    sprite: sprites[group][i],
    share: shares[group][i],
    dials,
  });
  const handling: Dial[] = [
    ['gravity', 'Gravity', player.gravity, 10, 0.1],
    ['steering', 'Steering', player.steering, 50, 1],
    ['turn_friction', 'Turn friction', player.turnFriction, 10, 0.1],
  ];
  return {
    Tiles: tiles.map((tile, i) =>
      kindOf(tile, 'tiles', i, [
        ['distribution', 'How common', tile.distribution, 1, 0.01],
        ['forward_friction', 'Forward friction', tile.forwardFriction, 2, 0.01],
        ['sideway_friction', 'Sideways grip', tile.sidewayFriction, 40, 0.1],
      ]),
    ),
    Objects: objects.map((object, i) =>
      kindOf(object, 'objects', i, [
        ['distribution', 'How common', object.distribution, 1, 0.01],
        ['hitbox.width', 'Hitbox width', object.hitbox.width, 3, 0.05],
        ['hitbox.height', 'Hitbox height', object.hitbox.height, 3, 0.05],
      ]),
    ),
    Skier: [{ name: player.name, sprite: sprites.player, dials: handling }],
  };
}

function createCard({ name, dials, share }: Kind, actions: CardActions): HTMLElement {
  const picture = Object.assign(element('canvas'), { width: PICTURE_SIZE, height: PICTURE_SIZE });
  const picker = Object.assign(element('input'), { type: 'file', accept: 'image/*', hidden: true });
  picker.onchange = () => {
    if (picker.files?.[0]) actions.setPicture(name, picker.files[0]);
    picker.value = '';
  };
  const button = (className: string, content: Node | string, title: string, onclick: () => void) =>
    Object.assign(element('button', className, content), { ariaLabel: title, title, onclick });

  const badge = element('span', 'badge', 'ground');
  badge.title = 'It fills the start, and every cell that no other tile takes';
  const head = element(
    'div',
    'row',
    button('picture', picture, `Change the picture of ${name}`, () => picker.click()),
    element('div', 'name', element('h3', '', name, ' ', badge), element('span', 'share hint')),
  );
  if (share !== undefined) {
    head.append(
      button('button small', 'Copy', `Copy ${name}`, () => actions.copy(name)),
      button('button small', '✕', `Remove ${name}`, () => actions.remove(name)),
    );
  }
  const rows = dials.map((dial) => createDial(name, dial, actions));
  const card = element('article', 'card', head, picker, ...rows);
  card.dataset.name = name;
  return card;
}

function createDial(name: string, [key, label, , max, step]: Dial, actions: CardActions): Node {
  const slider = Object.assign(element('input'), { type: 'range', min: 0, max, step });
  const box = Object.assign(element('input'), { inputMode: 'decimal', autocomplete: 'off' });
  box.name = key;
  slider.ariaLabel = box.ariaLabel = `${name}: ${label}`;
  for (const input of [slider, box])
    input.oninput = () => actions.setNumber(name, key, input.value);
  slider.onpointerdown = box.onfocus = box.onchange = actions.endNumber;
  // Typing over a selection starts another number.
  box.onbeforeinput = () => {
    if (box.selectionStart !== box.selectionEnd) actions.endNumber();
  };
  const caption = Object.assign(element('span', '', label), { title: `"${key}" in ${name}.json` });
  return element('div', 'dial', caption, slider, box);
}

function paintCard(card: HTMLElement, { name, sprite, share, dials }: Kind, view: CardsView): void {
  const context = card.querySelector('canvas')?.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  context.clearRect(0, 0, PICTURE_SIZE, PICTURE_SIZE);
  context.drawImage(sprite, 0, 0, PICTURE_SIZE, PICTURE_SIZE);
  const [badge, caption] = card.querySelectorAll<HTMLElement>('.badge, .share');
  badge.hidden = name !== view.mod.tiles[view.mod.ground].name;
  setText(caption, share === undefined ? '' : `${(share * 100).toFixed(1)}% of the slope`);

  for (const [i, row] of card.querySelectorAll('.dial').entries()) {
    const [slider, box] = row.querySelectorAll('input');
    const [key, , value] = dials[i];
    const refused = view.refused.find((number) => number.kind === name && number.key === key);
    slider.valueAsNumber = value;
    box.ariaInvalid = String(!!refused);
    if (!view.isTyping || box !== document.activeElement) box.value = refused?.typed ?? `${value}`;
  }
}

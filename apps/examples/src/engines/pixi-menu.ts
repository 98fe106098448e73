// Draws the widgets of a Hillock ui with PixiJS.
import { getFocus, isHovered, isPressed, type Ui, type WidgetState } from '@hillock/ui';
import { Container, Graphics, Text } from 'pixi.js';

export function createMenuView(ui: Ui): { container: Container; update(): void } {
  const container = new Container();
  const pen = container.addChild(new Graphics());
  const texts: Text[] = [];

  function update(): void {
    pen.clear();
    for (const [index, widget] of ui.widgets.entries()) {
      const { id, role, rect, scale, fraction } = widget;
      const { x, y, width, height } = rect;
      const color = isPressed(ui, id) ? '#5d63a8' : isHovered(ui, id) ? '#474c85' : '#343a73';
      pen.roundRect(x, y, width, height, 10 * scale).fill(color);
      if (role === 'slider') pen.roundRect(x, y, width * fraction, height, 10 * scale).fill('#47a');
      if (getFocus(ui) === id) {
        pen.roundRect(x, y, width, height, 10 * scale).stroke({ color: '#ffd21f', width: 3 });
      }

      texts[index] ??= container.addChild(new Text({ anchor: 0.5, style: { fill: '#fff6e5' } }));
      texts[index].text = describe(widget);
      texts[index].style.fontSize = 20 * scale;
      texts[index].position.set(x + width / 2, y + height / 2);
    }
    for (const unused of texts.splice(ui.widgets.length)) unused.destroy();
  }
  return { container, update };
}

function describe({ role, label = '', value }: WidgetState): string {
  if (role === 'toggle') return `${label}: ${value ? 'On' : 'Off'}`;
  return role === 'slider' || role === 'choice' ? `${label}: ${value}` : label;
}

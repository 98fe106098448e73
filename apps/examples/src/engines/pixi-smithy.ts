// The pictures of the forge, in metres with y up. A game would load them from a sprite sheet.
import type { Vec3 } from '@hillock/particles';
import { Container, Graphics, Rectangle, type Renderer, Sprite, type Texture } from 'pixi.js';

export const ANVIL: Vec3 = [0.3, 1.1, 0];
export const HEARTH: Vec3 = [2.8, 1, 0];

/** How far the hammer is raised in each frame, in radians. The last is the strike. */
const SWING = [0.4, 0.9, 1.4, 0.6, 0];

export function createSmithy(renderer: Renderer): {
  world: Container;
  hammer: Sprite;
  hammerFrames: Texture[];
} {
  // Drawn in centimetres, since PixiJS picks the sides of a circle from its radius.
  const room = new Graphics({ scale: 0.01 });
  room.rect(-5000, -2000, 10_000, 2000).fill('#14162e');
  room.rect(200, 0, 160, 90).roundRect(185, 80, 190, 25, 8).fill('#6a6399');
  room.roundRect(240, 0, 80, 50, 8).fill('#2b2650');
  room.rect(-10, 0, 80, 45).fill('#8a6642');
  room.poly([-5, 45, 65, 45, 48, 68, 70, 82, 115, 102, -20, 102, -20, 82, 12, 68]).fill('#9aa3c7');
  room.roundRect(0, 102, 60, 8, 4).fill('#ff9a3c');
  room.rect(-125, 0, 22, 50).rect(-92, 0, 22, 50).fill('#474c85');
  room.roundRect(-140, 40, 85, 115, 30).fill('#ff6b5e');
  room.circle(-95, 185, 34).fill('#ffd9b0').circle(-78, 190, 4).fill('#191c38');

  const hammerFrames = SWING.map((rotation) => {
    const arm = new Graphics({ rotation });
    arm.roundRect(50, -5, 85, 10, 4).fill('#c9b391').roundRect(112, -25, 36, 52, 6).fill('#dfe4f7');
    arm.roundRect(-14, -14, 80, 28, 14).fill('#e04e44').circle(66, 0, 14).fill('#ffd9b0');
    const target = new Container({ children: [arm] });
    const frame = new Rectangle(-40, -40, 200, 200);
    return renderer.generateTexture({ target, frame, resolution: 2, antialias: true });
  });
  const hammer = new Sprite({ anchor: 0.2, scale: 0.01, x: -1, y: 1.35 });
  return { world: new Container({ children: [room, hammer] }), hammer, hammerFrames };
}

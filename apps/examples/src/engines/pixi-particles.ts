// Draws a Hillock particle pool with a PixiJS ParticleContainer, in one draw call.
import type { Particles } from '@hillock/particles';
import { Particle, ParticleContainer, Texture } from 'pixi.js';

const DOT_SIZE = 32;

export function createParticleView(particles: Particles): {
  container: ParticleContainer;
  update(): void;
} {
  const texture = createDot();
  const container = new ParticleContainer({
    texture,
    blendMode: 'add',
    dynamicProperties: { position: true, vertex: true, rotation: true, color: true },
  });
  const sprites = Array.from(
    { length: particles.capacity },
    () => new Particle({ texture, anchorX: 0.5, anchorY: 0.5 }),
  );

  function update(): void {
    const { count, positions, sizes, rotations, colors } = particles;
    container.particleChildren.length = count;
    for (let i = 0; i < count; i++) {
      const sprite = sprites[i];
      sprite.x = positions[i * 3];
      sprite.y = positions[i * 3 + 1];
      sprite.scaleX = sprite.scaleY = sizes[i] / DOT_SIZE;
      sprite.rotation = rotations[i];
      // Four bytes, with red in the lowest. Setting `tint` and `alpha` does the same, more slowly.
      sprite.color = 0;
      for (let part = 0; part < 4; part++) {
        sprite.color |= (colors[i * 4 + part] * 255) << (part * 8);
      }
      container.particleChildren[i] = sprite;
    }
    container.update();
  }
  return { container, update };
}

function createDot(): Texture {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: DOT_SIZE,
    height: DOT_SIZE,
  });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const radius = DOT_SIZE / 2;
  const glow = pen.createRadialGradient(radius, radius, radius / 4, radius, radius, radius);
  glow.addColorStop(0, '#fff');
  glow.addColorStop(1, '#fff0');
  pen.fillStyle = glow;
  pen.fillRect(0, 0, DOT_SIZE, DOT_SIZE);
  return Texture.from(canvas);
}

// A level in plain three.js, standing in for one from a modelling program.
import * as three from 'three';

export function createIsland(): three.Group {
  const island = new three.Group();
  function add(
    geometry: three.BufferGeometry,
    color: string,
    x: number,
    y: number,
    z: number,
  ): three.Mesh {
    const mesh = new three.Mesh(
      geometry,
      new three.MeshLambertMaterial({ color, flatShading: true }),
    );
    mesh.position.set(x, y, z);
    mesh.castShadow = mesh.receiveShadow = true;
    island.add(mesh);
    return mesh;
  }

  const ground = new three.PlaneGeometry(56, 56, 40, 40).rotateX(-Math.PI / 2);
  const points = ground.attributes.position;
  for (let i = 0; i < points.count; i++) points.setY(i, heightAt(points.getX(i), points.getZ(i)));
  add(ground, '#7fb65c', 0, 0, 0);

  // A tower with stairs round it, and a bridge from its top to the hill.
  add(new three.CylinderGeometry(1.6, 1.8, 5, 14), '#c9bfae', -5, 2.5, -8);
  const tread = new three.BoxGeometry(2, 0.2, 0.85).translate(2.5, 0, 0);
  for (let i = 0; i < 25; i++)
    add(tread, '#e8dcc4', -5, 0.1 + i * 0.2, -8).rotation.y = -0.8 - i * 0.21;
  add(new three.BoxGeometry(13, 0.2, 1.8), '#b0703c', 2.6, 4.7, -10).rotation.set(0, 0.27, -0.03);

  for (let i = 0; i < 14; i++) {
    const [x, z] = [Math.cos(i * 2.4) * (11 + i / 2), Math.sin(i * 2.4) * (11 + i / 2)];
    const rock = add(
      new three.DodecahedronGeometry(0.6 + (i % 4) * 0.4),
      '#8d93a3',
      x,
      heightAt(x, z),
      z,
    );
    rock.rotation.set(i, i * 2, 0);
  }
  return island;
}

/** Level in the middle, with a hill to the north-east, and a shore all round. */
function heightAt(x: number, z: number): number {
  const hill = 4.8 * Math.exp(-((x - 11) ** 2 + (z + 12) ** 2) / 45);
  const distance = Math.hypot(x, z);
  const rolls =
    Math.sin(x / 2) * Math.cos(z / 3) * three.MathUtils.smoothstep(distance, 11, 18) * 0.6;
  return hill + rolls - 4 * three.MathUtils.smoothstep(distance, 20, 28);
}

// A walled courtyard with stairs, a ramp, a grassy mound and a colonnade. What is drawn is what collides.
import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  GridHelper,
  Group,
  Mesh,
  MeshStandardMaterial,
  PlaneGeometry,
  Shape,
  Vector2,
} from 'three';

const SIZE = 28;
const TERRACE_HEIGHT = 1.44;
const STAIRS = 8;

export function createCourtyard(): Group {
  const courtyard = new Group();
  const add = (color: string, shape: BufferGeometry): void => {
    const mesh = new Mesh(
      shape,
      new MeshStandardMaterial({ color, roughness: 0.9, flatShading: true }),
    );
    mesh.castShadow = mesh.receiveShadow = true;
    courtyard.add(mesh);
  };
  const block = (
    width: number,
    height: number,
    depth: number,
    x: number,
    z: number,
  ): BufferGeometry => new BoxGeometry(width, height, depth).translate(x, height / 2, z);

  add('#c9bda4', block(SIZE, 1, SIZE, 0, 0).translate(0, -1, 0));
  for (let side = 0; side < 4; side++)
    add('#d79a6a', block(SIZE + 0.6, 4, 0.6, 0, SIZE / 2).rotateY((side * Math.PI) / 2));

  add('#a9a396', block(12, TERRACE_HEIGHT, 6, 0, -11));
  for (let step = 1; step < STAIRS; step++) {
    add(
      step % 2 ? '#bdb7a8' : '#b0aa9c',
      block(4, (TERRACE_HEIGHT * step) / STAIRS, 0.36, 0, -8 + 0.36 * (STAIRS - step - 0.5)),
    );
  }
  const wedge = new Shape([new Vector2(0, 0), new Vector2(4, 0), new Vector2(4, TERRACE_HEIGHT)]);
  add(
    '#8f9bb0',
    new ExtrudeGeometry(wedge, { depth: 3, bevelEnabled: false })
      .rotateY(Math.PI / 2)
      .translate(3, 0, -4),
  );

  const mound = new PlaneGeometry(10, 10, 20, 20).rotateX(-Math.PI / 2);
  const points = mound.getAttribute('position');
  for (let i = 0; i < points.count; i++) {
    const fromTop = Math.min(Math.hypot(points.getX(i), points.getZ(i)) / 5, 1);
    points.setY(i, 0.8 * (1 + Math.cos(fromTop * Math.PI)) - 0.04);
  }
  add('#7fa653', mound.translate(-8, 0, 0));

  for (let x = -1; x <= 11; x += 3)
    add('#efe6d2', new CylinderGeometry(0.28, 0.32, 5, 12).translate(x, 2.5, 7));
  add('#d79a6a', block(0.5, 3, 5, 9, -1));
  // Lines are drawn and never collide. They show whether a foot slides.
  courtyard.add(new GridHelper(SIZE, SIZE, '#a99d85', '#a99d85').translateY(0.004));
  return courtyard;
}

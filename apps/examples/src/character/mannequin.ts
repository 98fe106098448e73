// A wooden mannequin, 1.8 m tall in a T pose, facing −Z. Each part hangs on a bone.
import { createRig, type JointOptions, type Rig, type Vec3 } from '@hillock/animation';
import {
  Bone,
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  Group,
  Mesh,
  MeshStandardMaterial,
  SphereGeometry,
} from 'three';

export const SIDES = [
  ['left', -1],
  ['right', 1],
] as const;

const JOINTS: JointOptions[] = [
  { name: 'hips', translation: [0, 0.98, 0] },
  { name: 'spine', parent: 'hips', translation: [0, 0.12, 0] },
  { name: 'chest', parent: 'spine', translation: [0, 0.18, 0] },
  { name: 'neck', parent: 'chest', translation: [0, 0.22, 0] },
  { name: 'head', parent: 'neck', translation: [0, 0.08, 0] },
  ...SIDES.flatMap(([side, x]) => [
    { name: `${side}-arm`, parent: 'chest', translation: [x * 0.21, 0.16, 0] },
    { name: `${side}-forearm`, parent: `${side}-arm`, translation: [x * 0.28, 0, 0] },
    { name: `${side}-hand`, parent: `${side}-forearm`, translation: [x * 0.26, 0, 0] },
    { name: `${side}-thigh`, parent: 'hips', translation: [x * 0.1, -0.05, 0] },
    { name: `${side}-shin`, parent: `${side}-thigh`, translation: [0, -0.43, -0.02] },
    { name: `${side}-foot`, parent: `${side}-shin`, translation: [0, -0.41, 0.02] },
    { name: `${side}-toe`, parent: `${side}-foot`, translation: [0, -0.06, -0.15] },
  ]),
];

export const mannequinRig: Rig = createRig(JOINTS);

export function createMannequin(): Group {
  const model = new Group();
  const bones = new Map<unknown, Bone>();
  for (const { name, parent, translation = [0, 0, 0] } of JOINTS) {
    const bone = Object.assign(new Bone(), { name });
    bone.position.fromArray(translation);
    (bones.get(parent) ?? model).add(bone);
    bones.set(name, bone);
  }
  const [wood, cloth, dark] = ['#e3b778', '#d8452f', '#343a5e'].map(
    (color) => new MeshStandardMaterial({ color, roughness: 0.6 }),
  );
  const hang = (
    name: string,
    material: typeof wood,
    shape: BufferGeometry,
    at: Vec3 = [0, 0, 0],
  ): void => {
    bones.get(name)?.add(new Mesh(shape.translate(...at), material));
  };
  const ball = (radius: number): SphereGeometry => new SphereGeometry(radius, 16, 12);
  const rod = (radius: number, length: number): CapsuleGeometry =>
    new CapsuleGeometry(radius, length, 5, 14);

  hang('hips', dark, ball(0.13).scale(1.3, 0.85, 0.95));
  hang('spine', wood, rod(0.095, 0.1).scale(1.15, 1, 0.95), [0, 0.04, 0]);
  hang('chest', cloth, rod(0.14, 0.07).scale(1.3, 1, 0.85), [0, 0.05, 0]);
  hang('chest', dark, new BoxGeometry(0.22, 0.26, 0.1), [0, 0.03, 0.15]);
  hang('neck', wood, rod(0.042, 0.08), [0, 0.03, 0]);
  hang('head', wood, ball(0.105).scale(0.95, 1.15, 1.05), [0, 0.1, 0]);
  hang('head', dark, new BoxGeometry(0.15, 0.045, 0.06), [0, 0.12, -0.085]);
  for (const [side, x] of SIDES) {
    hang(`${side}-arm`, cloth, ball(0.072));
    hang(`${side}-arm`, wood, rod(0.047, 0.17).rotateZ(Math.PI / 2), [x * 0.14, 0, 0]);
    hang(`${side}-forearm`, dark, ball(0.042));
    hang(`${side}-forearm`, wood, rod(0.04, 0.15).rotateZ(Math.PI / 2), [x * 0.135, 0, 0]);
    hang(`${side}-hand`, dark, ball(0.05).scale(1.2, 0.8, 1), [x * 0.04, 0, 0]);
    hang(`${side}-thigh`, wood, rod(0.072, 0.28), [0, -0.2, -0.01]);
    hang(`${side}-shin`, dark, ball(0.058));
    hang(`${side}-shin`, wood, rod(0.054, 0.28), [0, -0.21, 0.01]);
    hang(`${side}-foot`, cloth, new BoxGeometry(0.11, 0.09, 0.25), [0, -0.045, -0.06]);
  }
  return model;
}

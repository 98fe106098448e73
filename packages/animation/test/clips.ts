import { createClip, createTrack } from '@hillock/animation';

/** A turn of `angle` radians about Y. */
export const yaw = (angle) => [0, Math.sin(angle / 2), 0, Math.cos(angle / 2)];

/** A channel in which a joint's x goes from `from` to `to`. */
export function slide(joint, from, to, duration = 1) {
  const values = [from, 0, 0, to, 0, 0];
  return {
    joint,
    property: 'translation',
    track: createTrack({ type: 'vec3', times: [0, duration], values }),
  };
}

export function turn(joint, from, to, duration = 1) {
  const values = [...yaw(from), ...yaw(to)];
  return {
    joint,
    property: 'rotation',
    track: createTrack({ type: 'quat', times: [0, duration], values }),
  };
}

/** A clip that holds joint 0 at `x`. */
export const hold = (x, options) => createClip({ channels: [slide(0, x, x)], ...options });

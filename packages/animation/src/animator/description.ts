// A state machine, as its author writes it.
import type { BlendSpace, BlendValue } from '../blend-space/blend-space';
import type { Clip } from '../clips/clip';
import type { JointRig } from '../rig/rig';
import type { SpriteClip } from '../sprite/clip';
import type { Easing } from '../tracks/easing';
import type { WrapMode } from '../wrap';

/** What a state plays: a clip, a blend space, or nothing, which lets the layers below show. */
export interface AnimatorState {
  readonly clip?: Clip | SpriteClip;
  readonly blendSpace?: BlendSpace<BlendValue>;
  /** The parameter that gives the blend space its value, or the two for x and y on a plane. */
  readonly parameter?: string | readonly string[];
  /** A number, or the name of a parameter. 1 by default. Negative plays from the end backwards. */
  readonly speed?: number | string;
  /** Replaces that of the clip or blend space. */
  readonly wrap?: WrapMode;
}

/** What a parameter must be: equal to a value, or within every bound that is given. */
export type AnimatorCondition =
  | boolean
  | number
  | {
      readonly above?: number;
      readonly below?: number;
      readonly atLeast?: number;
      readonly atMost?: number;
    };

/** How one state gives way to another. */
export interface FadeOptions {
  /** Seconds. 0 is a cut. */
  readonly fade?: number;
  readonly easing?: Easing;
  /** Start the new state at the old one's phase, and keep them in step while they fade. */
  readonly keepPhase?: boolean;
}

/** What a transition or `crossFade` uses for each option that is left out. */
export const defaultFadeOptions: Readonly<Required<FadeOptions>> = /* @__PURE__ */ Object.freeze({
  fade: 0.2,
  easing: 'linear',
  keepPhase: false,
});

/** A change of state that happens when all that it asks for holds. The first listed wins. */
export interface AnimatorTransition extends FadeOptions {
  /** Any state by default. In `to` itself it then holds the state, or with a trigger restarts it. */
  readonly from?: string | readonly string[];
  readonly to: string;
  readonly when?: Readonly<Record<string, AnimatorCondition>>;
  /** A name given to `fireTrigger` since the last step. */
  readonly trigger?: string;
  /** Seconds spent in the state. */
  readonly after?: number;
  /** The state has played to its end, or once through if it loops. */
  readonly finished?: boolean;
}

/** States by name, and the transitions between them. */
export interface AnimatorMachine<State = AnimatorState> {
  readonly states: Readonly<Record<string, State>>;
  /** The first state by default. */
  readonly initial?: string;
  readonly transitions?: readonly AnimatorTransition[];
}

/** A machine whose pose goes over those before it. */
export interface AnimatorLayerOptions<State = AnimatorState> extends AnimatorMachine<State> {
  readonly name: string;
  /** From 0 to 1. 1 by default. */
  readonly weight?: number;
  /** One weight a joint, from 0 to 1. With a `rig`, it may name a joint: that and all under it. */
  readonly mask?: ArrayLike<number> | string;
  /** Add how its clips differ from `reference`, instead of replacing the pose below. */
  readonly additive?: boolean;
  /** The pose that means "no change" to an additive layer. The rest pose by default. */
  readonly reference?: ArrayLike<number>;
}

/** What `createAnimator` takes. Its own states and transitions are the layer named `'base'`. */
export interface AnimatorOptions extends AnimatorMachine {
  /** The rig to pose. Clips of other rigs bind to it by name. Sprite clips need none. */
  readonly rig?: JointRig;
  /** What joints do when no clip drives them. The rig's by default. */
  readonly restPose?: ArrayLike<number>;
  /** The same for morph weights. By default the rig's, or as many zeros as the clips need. */
  readonly restMorphWeights?: ArrayLike<number>;
  /** Each parameter's first value. */
  readonly parameters?: Readonly<Record<string, number | boolean>>;
  readonly layers?: readonly AnimatorLayerOptions[];
  readonly maxEvents?: number;
}

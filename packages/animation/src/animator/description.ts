// A state machine, as its author writes it.
import type { BlendSpace } from '../blend-space';
import type { Clip } from '../clip';
import type { Easing } from '../easing';
import type { WrapMode } from '../wrap';

/** What a state plays: a clip, a blend space, or nothing, which lets the layers below show. */
export interface AnimatorState {
  readonly clip?: Clip;
  readonly blendSpace?: BlendSpace;
  /** The parameter that gives the blend space its value. */
  readonly parameter?: string;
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
}

/** What a transition or `crossFade` uses for each option that is left out. */
export const defaultFadeOptions: Readonly<Required<FadeOptions>> = /* @__PURE__ */ Object.freeze({
  fade: 0.2,
  easing: 'linear',
});

/** A change of state that happens when all that it asks for holds. The first listed wins. */
export interface AnimatorTransition extends FadeOptions {
  /** By default any state but `to`. With a trigger, `to` as well, which then starts again. */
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
export interface AnimatorMachine {
  readonly states: Readonly<Record<string, AnimatorState>>;
  /** The first state by default. */
  readonly initial?: string;
  readonly transitions?: readonly AnimatorTransition[];
}

/** A machine whose pose goes over those before it. */
export interface AnimatorLayerOptions extends AnimatorMachine {
  readonly name: string;
  /** From 0 to 1. 1 by default. */
  readonly weight?: number;
  /** One weight a joint, from 0 to 1. */
  readonly mask?: ArrayLike<number>;
  /** Add how its clips differ from `reference`, instead of replacing the pose below. */
  readonly additive?: boolean;
  /** The pose that means "no change" to an additive layer. The rest pose by default. */
  readonly reference?: ArrayLike<number>;
}

/** What `createAnimator` takes. Its own states and transitions are the layer named `'base'`. */
export interface AnimatorOptions extends AnimatorMachine {
  /** What joints do when no clip drives them. It sets the number of joints. */
  readonly restPose: ArrayLike<number>;
  /** The same for morph weights. By default, as many zeros as the clips need. */
  readonly restMorphWeights?: ArrayLike<number>;
  /** Each parameter's first value. */
  readonly parameters?: Readonly<Record<string, number | boolean>>;
  readonly layers?: readonly AnimatorLayerOptions[];
  readonly maxEvents?: number;
}

import type { Shape } from "../../view/shape.ts";
import type { Change, Context, Wording } from "../rules.ts";
import type { Branches } from "./branches.ts";

/** One level of a comparison: what changed here, and which schemas to compare next. */
export interface Level {
  changes: Change[];
  inner: Inner[];
}

export interface Inner {
  step: string;
  base: Shape;
  revision: Shape;
  /** Other words for whatever differs below. */
  alias?: Wording;
}

/** What the comparison of one level can ask of the whole. */
export interface Judge {
  readonly context: Context;
  readonly branches: Branches;
  /** The judge of the same documents, for another purpose. */
  with(context: Partial<Context>): Judge;
  /** Every change at or below two shapes, with the whole path to it in `step`. */
  changes(base: Shape, revision: Shape): Change[];
  /** Whether a change that counts lies at or below two shapes. */
  differs(base: Shape, revision: Shape): boolean;
}

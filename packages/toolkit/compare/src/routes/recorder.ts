import { type Contract, groupBy, type Notes, type Schema } from "@codesec/model";
import { canonical } from "../canonical.ts";
import type { Difference, Place, Subject } from "../findings/difference.ts";
import { type Change, type Context, counts, verdict } from "../findings/rules.ts";
import { unjudgedChanges } from "../schemas/describe.ts";
import type { SchemaGraph } from "../schemas/graph.ts";
import { assumedIn } from "../shapes/keywords.ts";
import type { Shapes } from "../shapes/shapes.ts";

/** One of the two documents in a comparison. */
export interface Side {
  contract: Contract;
  shapes: Shapes;
}

interface Setting {
  found: Difference[];
  subject: Subject;
  graph: SchemaGraph;
  isUnchanged(base: Schema, revision: Schema): boolean;
  sides: [base: Side, revision: Side];
  callback?: string;
}

/** Records the differences in one direction of one operation. */
export class Recorder {
  readonly #setting: Setting;
  readonly context: Context;
  readonly sides: Setting["sides"];

  constructor(setting: Setting) {
    this.#setting = setting;
    this.context = setting.graph.context;
    this.sides = setting.sides;
  }

  with(changes: Partial<Setting>): Recorder {
    return new Recorder({ ...this.#setting, ...changes });
  }

  /** The recorder for the opposite direction. */
  reversed(): Recorder {
    const direction = this.context.direction === "request" ? "response" : "request";
    return this.with({ graph: this.#setting.graph.with({ direction }) });
  }

  /** `holder` is the part of the base that changed. If it marks the keyword as an assumption, a provider check skips it. */
  note(place: Place, change: Change, holder?: Notes): void {
    const { found, subject, callback } = this.#setting;
    const { rule, keyword, onlyIn, step, ...detail } = change;
    const severity = counts(change, this.context, assumedIn(holder)) && verdict(rule, this.context.direction);
    if (severity) found.push({ subject, severity, rule, place: { callback, ...place }, detail });
  }

  schemas(
    place: Place,
    [base = {}, revision = {}]: (Schema | undefined)[],
    encoding: Context["encoding"] = "json",
  ): void {
    const { graph, sides, isUnchanged } = this.#setting;
    if (isUnchanged(base, revision)) return;
    const changes = graph.with({ encoding }).changes(sides[0].shapes.of(base), sides[1].shapes.of(revision));
    for (const change of changes) this.note({ ...place, field: change.step ?? "" }, change);
  }

  /** Records any difference between named values, with no verdict. */
  unjudged(place: Place, base: Record<string, unknown>, revision: Record<string, unknown>): void {
    const asText = (values: Record<string, unknown>): Map<string, string> =>
      new Map(Object.entries(values).map(([name, value]) => [name, canonical(value)]));
    for (const change of unjudgedChanges(asText(base), asText(revision))) this.note(place, change);
  }

  /** Records any difference in the keys that OpenAPI doesn't define. */
  unknown(place: Place, base: Notes, revision: Notes): void {
    const named = ({ unknown = {} }: Notes): Record<string, unknown> =>
      Object.fromEntries(Object.entries(unknown).map(([key, value]) => [`keyword ${key}`, value]));
    if (base.unknown || revision.unknown) this.unjudged(place, named(base), named(revision));
  }
}

/** Merges the unknown keys of parts that can't be paired between two documents, such as servers. */
export function pooled(holders: Notes[]): Notes {
  const entries = holders.flatMap(({ unknown = {} }) => Object.entries(unknown));
  const merged = [...groupBy(entries, ([key]) => key)].map(([key, group]) => {
    const texts = new Set(group.map(([, value]) => canonical(value)));
    return [key, texts.size === 1 ? group[0][1] : [...texts].sort()];
  });
  return { unknown: Object.fromEntries(merged) };
}

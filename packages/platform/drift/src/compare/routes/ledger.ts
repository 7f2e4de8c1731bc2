import type { Notes, Schema } from "@codesec/model";
import { type Finding, finding, locationOf, type Subject } from "../../finding.ts";
import { canonical } from "../../json.ts";
import { assumedIn } from "../../view/keywords.ts";
import type { Direction } from "../../view/shape.ts";
import type { RouteView } from "../../view/view.ts";
import { type Change, type Context, counts, verdict } from "../rules.ts";
import { unjudgedChanges } from "../schemas/describe.ts";
import type { SchemaGraph } from "../schemas/graph.ts";
import type { Unchanged } from "../unchanged.ts";

interface Setting {
  findings: Finding[];
  subject: Subject;
  graph: SchemaGraph;
  unchanged?: Unchanged;
  sides: [base: Pick<RouteView, "shapes">, revision: Pick<RouteView, "shapes">];
  /** Goes before each location, for the parts of a callback. */
  within?: string;
  /** Other sentences for whatever is noted. */
  aliases?: string[];
}

/** Takes down the differences in one direction of one operation. */
export class Ledger {
  readonly #setting: Setting;

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  get context(): Context {
    return this.#setting.graph.context;
  }

  get sides(): Setting["sides"] {
    return this.#setting.sides;
  }

  /** The ledger for what comes back. */
  reversed(): Ledger {
    const direction: Direction = this.context.direction === "request" ? "reply" : "request";
    return new Ledger({ ...this.#setting, graph: this.#setting.graph.with({ direction }) });
  }

  within(place: string): Ledger {
    return new Ledger({ ...this.#setting, within: `${this.#setting.within ?? ""}${place} ` });
  }

  alsoKnownAs(aliases: string[]): Ledger {
    return new Ledger({ ...this.#setting, aliases });
  }

  /** Whether a comparison would find nothing that may do harm. What it finds is not reported. */
  passes(compare: (ledger: Ledger) => void): boolean {
    const findings: Finding[] = [];
    compare(new Ledger({ ...this.#setting, findings }));
    return findings.every(({ severity }) => severity === "additive");
  }

  /** `holder` is the part of the base that changed, whose assumptions may set the change aside. */
  note(location: string, change: Change, holder?: Notes): void {
    const { findings, subject, within = "", aliases } = this.#setting;
    const { rule, says } = change;
    const severity = counts(change, this.context, assumedIn(holder)) && verdict(rule, this.context.direction);
    if (severity)
      findings.push(finding(subject, { severity, rule, location: within + location, says, aliases }));
  }

  schemas(
    part: string,
    [base, revision]: (Schema | undefined)[],
    encoding: Context["encoding"] = "json",
  ): void {
    const { graph, sides, unchanged, aliases = [] } = this.#setting;
    if (unchanged?.has(base ?? {}, revision ?? {})) return;
    for (const change of graph
      .with({ encoding })
      .changes(sides[0].shapes.of(base ?? {}), sides[1].shapes.of(revision ?? {}))) {
      const { alias } = change;
      const ledger = alias
        ? this.alsoKnownAs([...aliases, `${locationOf(part, alias.step ?? "")} ${alias.says}`])
        : this;
      ledger.note(locationOf(part, change.step ?? ""), change);
    }
  }

  /** Reports any difference between named values, with no verdict. */
  unjudged(
    location: string,
    base: Record<string, unknown> = {},
    revision: Record<string, unknown> = {},
  ): void {
    const [was, is] = [base, revision].map(
      (values) =>
        new Map(
          Object.entries(values).flatMap(([name, value]) =>
            value === undefined ? [] : [[name, canonical(value)]],
          ),
        ),
    );
    for (const change of was && is ? unjudgedChanges(was, is) : []) this.note(location, change);
  }

  /** Keys that OpenAPI doesn't define. */
  unknown(location: string, base: Notes | undefined, revision: Notes | undefined): void {
    if (!base?.unknown && !revision?.unknown) return;
    const named = (holder: Notes | undefined): Record<string, unknown> =>
      Object.fromEntries(
        Object.entries(holder?.unknown ?? {}).map(([key, value]) => [`keyword ${canonical(key)}`, value]),
      );
    this.unjudged(location, named(base), named(revision));
  }
}

/** The unknown keys of several parts that have no identity of their own, as those of one. */
export function pooled(holders: Notes[]): Notes {
  const entries = holders.flatMap(({ unknown = {} }) => Object.entries(unknown));
  const valuesOf = (key: string): unknown => {
    const values = new Map(
      entries.flatMap(([other, value]) => (other === key ? [[canonical(value), value]] : [])),
    );
    return values.size === 1 ? [...values.values()][0] : [...values.keys()].sort();
  };
  return entries.length > 0
    ? { unknown: Object.fromEntries(entries.map(([key]) => [key, valuesOf(key)])) }
    : {};
}

import { cached, isJsonType, type Model, type Operation, placeholdersIn, record } from "@codesec/model";
import type { Client } from "@codesec/runtime";
import { DriftError } from "../error.ts";
import { type IdSource, idSourcesIn, idsIn } from "./ids.ts";
import { type Outcome, probe } from "./probe.ts";
import { isGone, succeeded } from "./response.ts";

export type Visit = Outcome & {
  operation: Operation;
  /** The ids may be wrong or out of date, so a refusal proves nothing. */
  inDoubt?: boolean;
  /** For a call that lacked an id, the visits that should have supplied it. */
  suppliers?: Visit[];
};

/** Values for the first parameters of a path: a few alternatives, and where they came from. */
type Search =
  { choices: string[][]; sources: (IdSource | "example")[] } | { skipped: string; suppliers?: Visit[] };

export const writes = "it writes";

/** A record may be deleted between two calls, so one 404 does not show that a route is gone. */
const mostChoices = 3;

/** Text in place of JSON is some other server's page, such as a login form. */
export function answered(visit: Visit): boolean {
  if (!("status" in visit)) return false;
  const mayBeText = visit.operation.successes.some(({ mediaType }) => mediaType && !isJsonType(mediaType));
  return visit.accepted || (succeeded(visit.status) && (typeof visit.body !== "string" || mayBeText));
}

/** Calls read operations, each after those whose responses hold the ids that it needs. No call is made twice. */
export class Visits {
  readonly #model: Model;
  readonly #client: Client;
  readonly #sourcesOf: ReturnType<typeof idSourcesIn>;
  readonly #calls = new Map<string, Promise<Outcome>>();

  constructor(model: Model, client: Client) {
    this.#model = model;
    this.#client = client;
    this.#sourcesOf = idSourcesIn(model);
  }

  /** `askers` are the operations that wait for an id from this one. */
  async to(operation: Operation, askers: Operation[] = []): Promise<Visit> {
    const obstacle = obstacleTo(operation);
    const count = placeholdersIn(operation.path).length;
    const found = obstacle
      ? { skipped: obstacle }
      : await this.#search(operation, count, [...askers, operation]);
    if ("skipped" in found) return { ...found, operation };
    let [ids = [], ...others] = found.choices;
    let visit = await this.#call(operation, ids);
    for (const next of others) {
      if (!("status" in visit) || visit.status !== 404) break;
      [ids, visit] = [next, await this.#call(operation, next)];
    }
    return answered(visit) ? visit : { ...visit, inDoubt: await this.#isInDoubt(visit, ids, found.sources) };
  }

  async #call(operation: Operation, ids: string[]): Promise<Visit> {
    // Every call passes here, so no source of ids can cause a write.
    const obstacle = obstacleTo(operation);
    if (obstacle) return { skipped: obstacle, operation };
    const make = (): Promise<Outcome> => probe(this.#model, this.#client, operation, ids);
    return { ...(await cached(this.#calls, JSON.stringify([operation.name, ids]), make)), operation };
  }

  async #isInDoubt(visit: Visit, ids: string[], sources: (IdSource | "example")[]): Promise<boolean> {
    const { operation } = visit;
    const status = "status" in visit ? visit.status : undefined;
    const inferred = sources.findLast((source) => source === "example" || !source.declared);
    if (!inferred)
      return status === 404 && sources.some((source) => source !== "example" && source.declared?.mayBeStale);
    if (inferred === "example" || !inferred.read) return true;
    // The record may be one that this token can list and not open, or that the operation doesn't apply to.
    if (status && status < 500 && status !== 404 && !isGone(status)) return true;
    if (inferred.read === operation) return !inferred.isSure;
    // Below a record, a listed error may only say that this record has no such part.
    if (Object.hasOwn(operation.replies, `${status}`)) return true;
    return !answered(
      await this.#call(inferred.read, ids.slice(0, placeholdersIn(inferred.read.path).length)),
    );
  }

  /** Finds values for the first `count` parameters of an operation's path. */
  async #search(operation: Operation, count: number, askers: Operation[]): Promise<Search> {
    if (count === 0) return { choices: [[]], sources: [] };
    const name = placeholdersIn(operation.path)[count - 1] ?? "";
    const { clientParameters = [] } = this.#model.profile;
    const ofClient = clientParameters.find((parameter) => parameter.name === name);
    const held = ofClient && record(this.#client)[name];
    const setting = ofClient?.variable ?? `the client's ${name}`;
    const sources = held === undefined ? this.#sourcesOf(operation, count) : [];
    const suppliers: Visit[] = [];
    for (const source of sources.filter((one) => !one.declared || !askers.includes(one.operation))) {
      const parents = await this.#search(operation, count - source.keys.length, askers);
      if ("skipped" in parents) return parents;
      for (const parent of parents.choices) {
        const visit = await (source.declared
          ? this.to(source.operation, askers)
          : this.#call(source.operation, parent));
        if (source.declared) suppliers.push(visit);
        const ids = "body" in visit && answered(visit) ? idsIn(visit.body, source) : [];
        if (ofClient && source.declared && ids.length > 1) {
          const skipped = `the token reaches several values of ${name}; set ${setting} to the one to check`;
          if (clientParameters.some((other) => record(this.#client)[other.name] !== undefined))
            return { skipped };
          throw new DriftError(skipped);
        }
        const choices = ids.slice(0, mostChoices).map((own) => [...parent, ...own]);
        if (choices.length > 0) return { choices, sources: [...parents.sources, source] };
      }
    }
    const parameter = operation.parameters.find((one) => one.in === "path" && one.name === name);
    const example = parameter?.example ?? parameter?.schema.enum?.[0];
    const value = held ?? (ofClient || sources.length > 0 ? undefined : example);
    if (value === undefined) {
      if (!suppliers.every(answered)) return { skipped: `the call that supplies ${name} failed`, suppliers };
      return { skipped: `no earlier response held a value for ${name}${ofClient ? `; set ${setting}` : ""}` };
    }
    const parents = await this.#search(operation, count - 1, askers);
    if ("skipped" in parents) return parents;
    const choices = parents.choices.map((parent) => [...parent, String(value)]);
    return { choices, sources: held === undefined ? [...parents.sources, "example"] : parents.sources };
  }
}

function obstacleTo({ effect, successes }: Operation): string | undefined {
  if (effect !== "read") return writes;
  return successes.some(({ format }) => format === "stream") ? "its response is a stream" : undefined;
}

import {
  definitionOf,
  type IdSource,
  isJsonType,
  type Operation,
  type Parameter,
  record,
} from "@codesec/model";
import type { Client } from "@codesec/runtime";
import type { Api } from "../api.ts";
import { DriftError } from "../error.ts";
import { memo } from "../memo.ts";
import { idsAt } from "./ids.ts";
import { inputFor } from "./input.ts";
import { type Outcome, probe } from "./probe.ts";
import { succeeded } from "./response.ts";

/** For a call that could not be made, `sources` are the visits that should have supplied its id. */
export type Visit =
  (Outcome & { mayBeStale: boolean; operation: Operation }) | { skipped: string; sources: Visit[] };

export const writes = "it writes";

/** A record may be deleted between two calls, so one 404 does not show that a route is gone. */
const idsToTry = 3;

/** Text in place of JSON is some other server's page, such as a login form. */
export function answered(visit: Visit): boolean {
  if (!("status" in visit && succeeded(visit.status))) return false;
  const mayBeText = visit.operation.successes.some(({ mediaType }) => mediaType && !isJsonType(mediaType));
  return typeof visit.body !== "string" || mayBeText;
}

/** Calls each read operation at most once, after those whose responses hold the ids that it needs. */
export class Visits {
  readonly #client: Client;
  readonly #sdk: Api;
  readonly #made = new Map<Operation, Promise<Visit>>();

  constructor(client: Client, sdk: Api) {
    this.#client = client;
    this.#sdk = sdk;
  }

  to(operation: Operation): Promise<Visit> {
    return memo(this.#made, operation, () => this.#call(operation));
  }

  /** An operation that needs an id from itself, however indirectly, would wait for ever. */
  #toSource({ operationId }: IdSource, asker: Operation): Promise<Visit> | undefined {
    const named = (wanted: string): Operation[] =>
      this.#sdk.model.operations.filter((one) => one.operationId === wanted);
    const [source] = named(operationId);
    const needed = new Set(source && [source]);
    for (const operation of needed) {
      const sources = operation.parameters.flatMap(({ idSources = [] }) => idSources);
      for (const other of sources.flatMap((one) => named(one.operationId))) needed.add(other);
    }
    return source && !needed.has(asker) ? this.to(source) : undefined;
  }

  async #call(operation: Operation): Promise<Visit> {
    if (operation.effect !== "read") return { skipped: writes, sources: [] };
    if (operation.successes.some(({ format }) => format === "stream"))
      return { skipped: "its response is a stream", sources: [] };
    const { input, lacks } = inputFor(operation);
    if (lacks) return { skipped: `the spec has no example of its required input ${lacks}`, sources: [] };
    const inPath = operation.parameters.filter((parameter) => parameter.in === "path");
    const found: [string, string[]][] = [];
    for (const parameter of inPath) {
      const { name, idSources = [] } = parameter;
      const ids = await this.#ids(parameter, operation);
      if (ids.length === 0) {
        const sources = await Promise.all(
          idSources.flatMap((source) => this.#toSource(source, operation) ?? []),
        );
        const skipped = sources.every(answered)
          ? `no earlier response held a value for ${name}`
          : `the call that supplies ${name} failed`;
        return { skipped, sources };
      }
      const key = operation.inputs.find((one) => one.in === "path" && one.wireName === name)?.name;
      found.push([key ?? name, ids]);
    }
    const mayBeStale = inPath.some(({ idSources = [] }) => idSources.some((source) => source.mayBeStale));
    const definition = definitionOf(this.#sdk.model, operation);
    for (let turn = 0; ; turn++) {
      const ids = Object.fromEntries(found.map(([name, all]) => [name, all[turn % all.length] ?? ""]));
      const outcome = await probe(this.#client, definition, { ...input, ...ids });
      const more = turn + 1 < idsToTry && found.some(([, all]) => all.length > turn + 1);
      if (!(more && "status" in outcome && outcome.status === 404))
        return { ...outcome, mayBeStale, operation };
    }
  }

  async #ids({ name, idSources = [] }: Parameter, asker: Operation): Promise<string[]> {
    const ofClient = this.#sdk.model.profile.clientParameters?.find((parameter) => parameter.name === name);
    const held = ofClient && record(this.#client)[name];
    if (held !== undefined) return [String(held)];
    for (const source of idSources) {
      const visit = await this.#toSource(source, asker);
      const ids = visit && "body" in visit && answered(visit) ? idsAt(visit.body, source.field) : [];
      if (ofClient && ids.length > 1) {
        const setting = ofClient.variable ?? `the client's ${name}`;
        throw new DriftError(
          `the token reaches several values of ${name}; set ${setting} to the one to check`,
        );
      }
      if (ids.length > 0) return ids;
    }
    return [];
  }
}

import type { Client } from "@codesec/client";
import { DriftError } from "../error.ts";
import { memo } from "../memo.ts";
import { type Operation, placeholdersIn } from "../model/operation.ts";
import { idSources, idsAt } from "./ids.ts";
import { type Outcome, probe } from "./probe.ts";
import { succeeded } from "./reply.ts";

/** For a call that could not be made, `sources` are the visits that should have supplied its id. */
export type Visit = (Outcome & { mayBeStale: boolean }) | { skipped: string; sources: Visit[] };

export const writes = "it writes";

/** A record may be deleted between two calls, so one 404 does not show that a route is gone. */
const idsToTry = 3;

/** Text in place of JSON is some other server's page, such as a login form. */
export const answered = (visit: Visit): boolean =>
  "status" in visit && succeeded(visit.status) && typeof visit.body !== "string";

/** Calls each read operation at most once, after those whose replies hold the ids that it needs. */
export class Visits {
  readonly #client: Client;
  readonly #operations: Operation[];
  readonly #made = new Map<Operation, Promise<Visit>>();

  constructor(client: Client, operations: Operation[]) {
    this.#client = client;
    this.#operations = operations;
  }

  to(operation: Operation): Promise<Visit> {
    return memo(this.#made, operation, () => this.#call(operation));
  }

  #toNamed(operationId: string): Promise<Visit> | undefined {
    const operation = this.#operations.find(({ id }) => id === operationId);
    return operation && this.to(operation);
  }

  async #call(operation: Operation): Promise<Visit> {
    if (!operation.isRead) return { skipped: writes, sources: [] };
    const found: [string, string[]][] = [];
    for (const name of placeholdersIn(operation.path)) {
      const ids = await this.#ids(name);
      if (ids.length === 0) {
        const sources = await Promise.all(
          idSources(name).flatMap(({ operationId }) => this.#toNamed(operationId) ?? []),
        );
        const skipped = sources.every(answered)
          ? `no earlier reply held a value for ${name}`
          : `the call that supplies ${name} failed`;
        return { skipped, sources };
      }
      found.push([name, ids]);
    }
    const mayBeStale = found.some(([name]) => idSources(name).some((source) => source.mayBeStale));
    for (let turn = 0; ; turn++) {
      const ids = Object.fromEntries(found.map(([name, all]) => [name, all[turn % all.length] ?? ""]));
      const outcome = await probe(this.#client, operation, ids);
      const more = turn + 1 < idsToTry && found.some(([, all]) => all.length > turn + 1);
      if (!(more && "status" in outcome && outcome.status === 404)) return { ...outcome, mayBeStale };
    }
  }

  async #ids(name: string): Promise<string[]> {
    const isDeployment = name === "deploymentId";
    if (isDeployment && this.#client.deploymentId !== undefined) return [String(this.#client.deploymentId)];
    for (const { operationId, field } of idSources(name)) {
      const visit = await this.#toNamed(operationId);
      const ids = visit && "body" in visit && answered(visit) ? idsAt(visit.body, field) : [];
      if (isDeployment && ids.length > 1) {
        throw new DriftError(
          "the token reaches several deployments; set CODESEC_DEPLOYMENT_ID to the one to check",
        );
      }
      if (ids.length > 0) return ids;
    }
    return [];
  }
}

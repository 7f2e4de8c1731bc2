import type { Credential, Security } from "@codesec/runtime";
import type { Reading } from "../contract/contract.ts";
import { problemsOf } from "../contract/faults.ts";
import { readTogether } from "../contract/merge.ts";
import { ModelError, type Problem } from "../error.ts";
import { PLACEHOLDER } from "../http.ts";
import { defined } from "../json.ts";
import type { Document } from "../load/document.ts";
import { cached, firstOfEach, groupBy } from "../maps.ts";
import type { Contract, Route } from "../types/contract.ts";
import type { Model, ModelProfile, Operation, Skipped } from "../types/model.ts";
import { isCallable, pathsOnOneHost, serverUrlOf } from "./base-url.ts";
import { meaningOf, unstatedSecurity } from "./credentials.ts";
import type { Entry } from "./entry.ts";
import { identitiesOf } from "./identity.ts";
import { callOf } from "./operation.ts";
import { checkClientParameters, statedProfile, withEnvironment } from "./profile.ts";
import { Skip } from "./skip.ts";

export interface ModelOptions {
  /**
   * Takes the place of `x-profile`'s. With `false`, a client reads no environment variable at all.
   * @example "ACME"
   */
  envPrefix?: string | false | undefined;
  /**
   * An earlier model of the same API. Where operations contend for a name, the one that had it keeps it.
   * @example readModel("sdk")
   */
  previous?: Pick<Model, "operations"> | undefined;
}

/** Makes one model of at least one document. */
export function modelOf(
  documents: Document[],
  options: ModelOptions & { isLenient?: boolean },
): { model: Model; warnings: Problem[] } {
  const { readings, components } = readTogether(documents);
  const stated: ModelProfile = Object.assign(
    {},
    ...readings.map(({ reader }) => statedProfile(reader)).reverse(),
  );
  const profile = options.envPrefix === undefined ? stated : withEnvironment(stated, options.envPrefix);
  const entries = firstDescriptions(readings);
  const identities = identitiesOf(entries, options.previous);

  const operations: Operation[] = [];
  const skipped: Skipped[] = [];
  entries.forEach((entry, index) => {
    const { route, damage } = entry;
    if (damage) {
      // Without the file's name, which would differ from one machine to the next.
      skipped.push({ ...route, reason: withoutFolders(damage.message), damaged: true });
      return;
    }
    try {
      const call = callOf({ ...components, profile }, entry);
      // V8 is many times slower at a second spread.
      operations.push(Object.assign({}, identities[index], route, call));
    } catch (error) {
      if (!(error instanceof Skip)) throw error;
      skipped.push({ ...route, reason: error.message });
    }
  });

  for (const { reader } of readings) checkClientParameters(reader, entries);

  const damage = readings.flatMap((reading) => reading.damage);
  const errors = readings.flatMap(({ fatal, reader }) => [...fatal, ...reader.mistakes]);
  if (errors.length > 0 && !options.isLenient) throw new ModelError(problemsOf([...errors, ...damage]));

  const contracts = readings.map(({ contract }) => contract);
  const { routes, ...first } = contracts[0] as Contract;
  const tags = contracts.flatMap((contract) => contract.tags);
  const webhooks = contracts.flatMap((contract) => contract.webhooks);
  const model: Model = {
    version: 1,
    ...first,
    profile: { ...hoistServer(operations, contracts), ...profile, ...hoistSecurity(operations) },
    tags: firstOfEach(tags, ({ name }) => name),
    operations,
    skipped,
    webhooks: firstOfEach(webhooks, ({ method, path }) => `${method} ${path}`),
    ...components,
  };
  return { model, warnings: problemsOf([...damage, ...readings.flatMap(({ reader }) => reader.warnings)]) };
}

const withoutFolders = (message: string): string => message.replace(/(?<=": )\S*[/\\]/, "");

/** The routes of all documents. The first document to describe a route wins it, whatever it calls the placeholders. */
function firstDescriptions(readings: Reading[]): Entry[] {
  const keyOf = ({ method, path, servers }: Route): string => {
    const prefix = serverUrlOf(servers)?.replace(/^([^/]*\/\/)?[^/]*/, "") ?? "";
    return `${method} ${prefix}${path.replace(PLACEHOLDER, "{}")}`;
  };
  const winners = new Map<string, Entry>();
  return readings.flatMap(({ contract, routes, reader, damageOf }, document) => {
    const statesSecurity = contract.routes.some(({ security }) => security);
    const unstated = statesSecurity ? [[]] : unstatedSecurity(contract.securitySchemes);
    return routes.flatMap((read) => {
      const entry = { ...read, reader, document, unstated, damage: damageOf(read)[0] };
      const winner = cached(winners, keyOf(read.route), () => entry);
      if (winner.document === document) return [entry];
      const message = `${read.route.method} ${read.route.path} is left out, since ${winner.reader.document.name} describes it first`;
      reader.warnings.push(reader.fault(read.node, message));
      for (const key of reader.document.edits.get(read.node)?.keys() ?? []) {
        if (!(key in winner.node)) reader.mistaken(read.node, key, `would be lost: ${message}`);
      }
      return [];
    });
  });
}

function commonest<Item>(items: Item[], keyOf: (item: Item) => string): Item | undefined {
  return [...groupBy(items, keyOf).values()].sort((first, second) => second.length - first.length)[0]?.[0];
}

/** Gives the profile the document's server, and each operation its own where that is another. */
function hoistServer(operations: Operation[], contracts: Contract[]): Pick<ModelProfile, "baseUrl"> {
  const own = operations.map(({ servers }) => serverUrlOf(servers));
  const stated = contracts.map(({ servers }) => serverUrlOf(servers)).find((url) => url !== undefined);
  // Where every operation has a server, any of them may stand for the API's.
  const usual = stated ?? (own.every(isCallable) ? commonest(own, String) : undefined);
  operations.forEach((operation, index) => {
    const url = own[index];
    if (url === undefined || url === usual) return;
    operation.server = url || "/";
    const serverPaths = pathsOnOneHost(usual ?? "", url);
    if (serverPaths) operation.serverPaths = serverPaths;
  });
  return isCallable(usual) ? { baseUrl: usual } : {};
}

/** Gives the profile the commonest security, and takes it off the operations that have it. */
function hoistSecurity(operations: Operation[]): Pick<ModelProfile, "security" | "tokenOptional"> {
  const all = operations.map(({ credentials = [] }) => credentials);
  const usual: Security = commonest(all, meaningOf) ?? [[]];
  for (const operation of operations) {
    if (meaningOf(operation.credentials ?? []) === meaningOf(usual)) delete operation.credentials;
  }
  const bearer: Credential = { scheme: "", type: "bearer" };
  const allMean = (meant: Security): boolean =>
    all.every((security) => meaningOf(security) === meaningOf(meant));
  // The runtime does these two unaided, which keeps its other schemes out of the bundle.
  if (allMean([[bearer]])) return {};
  if (allMean([[bearer], []])) return { tokenOptional: true };
  const tokenOptional = all.some((security) => security.some((set) => set.length !== 1));
  return defined({ security: usual, tokenOptional: tokenOptional || undefined });
}

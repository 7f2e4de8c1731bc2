import { type Model, profileOf } from "@codesec/model";
import { clientFeaturesOf } from "@codesec/runtime";
import { clientOptionsType, variablesOf } from "./client-options.ts";
import type { Section } from "./functions.ts";
import { docComment, literal, member, propertyKey, prose } from "./source-text.ts";

export const RUNTIME = "@codesec/runtime";

export interface ClientLayout {
  /** The type of a bulk call's result, where the API has one. `PartialFailureError` is then declared with it. */
  partialResult?: string | undefined;
  /** openapi-typescript's `paths`. With it, the client is an openapi-fetch client too. */
  paths?: string;
  /** Where users import `nodeTransport` from, where that is not the runtime. */
  nodeEntry?: string;
  /** The other names that the module declares. */
  neighbours?: string[];
}

/** `createClient`, its types, and the API's own errors. */
export function emitClient(model: Model, layout: ClientLayout): Section {
  const { paths, nodeEntry, partialResult, neighbours = [] } = layout;
  const localName = (name: string): string => (neighbours.includes(name) ? `${name}$` : name);
  const runtime = localName("runtime");
  const profile = { ...profileOf(model), ...(nodeEntry && { nodeEntry }) };
  const features = [...clientFeaturesOf(profile), ...(paths ? ["typedCalls"] : [])];
  const args = [localName("profile"), "options"];
  if (features.length) args.push(`[${features.map((name) => `${runtime}.${name}`).join(", ")}]`);

  const declarations = [
    `const ${localName("profile")}: ${runtime}.Profile = ${literal(profile)};`,
    ...errorClasses(model, runtime, partialResult),
    clientOptionsType(model, { runtime, takesCredentials: features.includes("securitySchemes") }),
    clientType(model, runtime, paths),
    `${createClientComment(model)}export function createClient(options: ClientOptions = {}): Client {
  return ${runtime}.createApiClient(${args.join(", ")}) as Client;
}`,
  ];
  return { imports: [`import * as ${runtime} from "${RUNTIME}";`], declarations };
}

function errorClasses({ profile }: Model, runtime: string, partialResult: string | undefined): string[] {
  const classes = new Map<string, string>();
  for (const { status, code, name, description } of profile.errorCodes ?? []) {
    const comment = docComment([prose(description ?? `${status} with \`${code}\`.`)]);
    classes.set(name, `${comment}export class ${name} extends ${runtime}.ApiError {}`);
  }
  if (partialResult) {
    classes.set(
      "PartialFailureError",
      `/** A bulk call succeeded for some items and failed for others. */
export class PartialFailureError extends ${runtime}.PartialFailureError {
  /** The whole reply: what changed, and what did not. */
  declare readonly result: ${partialResult};
}`,
    );
  }
  if (!classes.size) return [];
  return [...classes.values(), `${runtime}.brandErrors({ ${[...classes.keys()].join(", ")} });`];
}

function clientType({ profile }: Model, runtime: string, paths: string | undefined): string {
  const comment = docComment([
    "The first argument of every operation.",
    paths && "It is also an openapi-fetch client, with the same auth, timeouts and retries.",
  ]);
  const parents = [`${runtime}.Client`, ...(paths ? [`${runtime}.TypedCalls<${paths}>`] : [])];
  const { clientParameters = [] } = profile;
  const members = [
    ...clientParameters.map(({ name }) => member(`readonly ${propertyKey(name)}: string | undefined`)),
    member("with(options: ClientOptions): Client", [
      `A client that differs by these options. Headers are added to this client's, and other options replace its
own. The two share what they learn of the server's rate limit.`,
      paths && "It starts with this client's middleware.",
    ]),
  ];
  return `${comment}export interface Client extends ${parents.join(", ")} {\n${members.join("\n")}\n}`;
}

function createClientComment(model: Model): string {
  const variables = variablesOf(model).map((name) => `\`${name}\``);
  if (!variables.length) return docComment(["Makes a client. It reads no environment variable."]);
  return docComment([
    `Makes a client. A key that is left out falls back on its variable:
${variables.join(", ")}.
One that is given as \`undefined\` or empty is an \`InputError\`.`,
  ]);
}

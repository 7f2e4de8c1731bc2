import { type Model, profileOf } from "@codesec/model";
import { clientFeaturesOf } from "@codesec/runtime";
import { clientOptionsType, variablesOf } from "./client-options.ts";
import type { Context, Section } from "./emitter.ts";
import { docComment, literal, member, propertyKey, prose } from "./source-text.ts";

/** What every SDK passes on from the runtime. */
const ERRORS =
  `ApiError AuthenticationError CodesecError ConnectionError InputError NotFoundError PaginationError
  PermissionError RateLimitError ResponseError TaskFailedError TimeoutError`.split(/\s+/);
const FUNCTIONS = ["rawItems", "rawPages"];
const TYPES =
  `BulkOptions BytesInput CallOptions FileInput Hooks Middleware PaginationOptions RawOptions RawPaginationOptions
  RequestEvent ResponseEvent RetryEvent Transport WaitOptions`.split(/\s+/);
const DECLARED = ["Client", "ClientOptions", "PartialFailureError"];

/** The names that the client's module exports, which no schema's type is given. */
export function clientExports({ profile }: Model): string[] {
  const common = [...ERRORS, ...TYPES, ...DECLARED];
  const ownErrors = (profile.errorCodes ?? []).map(({ name }) => name);
  const rival = ownErrors.find((name) => common.includes(name));
  if (rival)
    throw new Error(`x-profile's errorCodes names ${rival}, which every SDK has. Choose another name.`);
  return [...common, ...ownErrors];
}

/** `createClient`, its types, and the errors. */
export function emitClient({ model, names, layout }: Context): Section[] {
  const { paths, nodeEntry, modules } = layout;
  // The functions may share the file.
  const isFunction = (name: string): boolean => model.operations.some((each) => each.name === name);
  const localName = (name: string): string => (isFunction(name) ? `${name}$` : name);
  const runtime = localName("runtime");
  const profile = { ...profileOf(model), ...(nodeEntry && { nodeEntry }) };
  const features = [...clientFeaturesOf(profile), paths ? "typedCalls" : "middleware"];
  const args = [
    localName("profile"),
    "options",
    `[${features.map((name) => `${runtime}.${name}`).join(", ")}]`,
  ];

  const bulkResult = model.operations
    .filter(({ bulk }) => bulk?.errors ?? bulk?.limit)
    .map((each) => `import(${literal(modules.types.specifier)}).${names.ofOperation(each, "Result")}`)
    .join(" | ");
  const errors = bulkResult ? ERRORS : [...ERRORS, "PartialFailureError"];
  // A type that had one of these names before the runtime did keeps it.
  const typeNames = new Set(Object.values(names.assignments()));
  function listed(exported: string[]): string {
    const lines = exported
      .filter((name) => !typeNames.has(name) && !isFunction(name))
      .map((name) => `  ${name},\n`);
    return `{\n${lines.join("")}} from ${literal(layout.runtime)};`;
  }

  const statements = [
    `export ${listed([...errors, ...FUNCTIONS])}`,
    `export type ${listed(TYPES)}`,
    `const ${localName("profile")}: ${runtime}.Profile = ${literal(profile)};`,
    ...errorClasses(model, runtime, bulkResult),
    clientOptionsType(model, { runtime, takesCredentials: !!profile.schemes }),
    clientType(model, runtime, paths && `import(${literal(paths)}).paths`),
    `${createClientComment(model)}export function createClient(options: ClientOptions = {}): Client {
  return ${runtime}.createApiClient(${args.join(", ")}) as Client;
}`,
  ];
  const imports = [`import * as ${runtime} from ${literal(layout.runtime)};`];
  return [{ file: modules.client.file, imports, statements }];
}

function errorClasses({ profile }: Model, runtime: string, bulkResult: string): string[] {
  const classes = new Map<string, string>();
  for (const { status, code, name, description } of profile.errorCodes ?? []) {
    const comment = docComment([prose(description ?? `${status} with \`${code}\`.`)]);
    classes.set(name, `${comment}export class ${name} extends ${runtime}.ApiError {}`);
  }
  if (bulkResult) {
    classes.set(
      "PartialFailureError",
      `/** A bulk call succeeded for some items and failed for others. */
export class PartialFailureError extends ${runtime}.PartialFailureError {
  /** The whole response: what changed, and what did not. */
  declare readonly result: ${runtime}.AnyResult<${bulkResult}>;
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
  const parents = [
    `${runtime}.Client`,
    paths ? `${runtime}.TypedCalls<${paths}>` : `${runtime}.MiddlewareMethods`,
  ];
  const { clientParameters = [] } = profile;
  const members = [
    ...clientParameters.map(({ name }) => member(`readonly ${propertyKey(name)}: string | undefined`)),
    member("with(options: ClientOptions): Client", [
      `A client that differs by these options. Headers are added to this client's, and other options replace its
own. The two share what they learn of the server's rate limit. Secrets don't follow to another origin.`,
      "It starts with this client's middleware.",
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

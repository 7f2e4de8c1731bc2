import { type Model, profileOf } from "@codesec/model";
import { clientFeaturesOf } from "@codesec/runtime";
import type { Section } from "./functions.ts";
import { docComment, literal, type Paragraph, propertyKey, prose } from "./source-text.ts";

export const RUNTIME = "@codesec/runtime";
const MARGIN = "  ";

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
  const [runtime, constant] = [localName("runtime"), localName("profile")];
  const profile = { ...profileOf(model), ...(nodeEntry && { nodeEntry }) };
  const { clientParameters = [] } = model.profile;
  const needed = clientFeaturesOf(profile);
  const features = [...needed, ...(paths ? ["typedCalls"] : [])].map((name) => `${runtime}.${name}`);
  const args = [constant, "options", ...(features.length ? [`[${features.join(", ")}]`] : [])];
  const options = optionsOf(model, `${runtime}.Secret`);
  const hasCredentials = needed.includes("securitySchemes") && Object.keys(model.securitySchemes).length > 0;
  const members = [
    ...clientParameters.map(({ name }) => `${MARGIN}readonly ${propertyKey(name)}: string | undefined;`),
    member("with(options: ClientOptions): Client", [
      "A client that differs by these options. Headers are added to this client's, and other options replace its\nown. The two share what they learn of the server's rate limit.",
      paths && "It starts with this client's middleware.",
    ]),
  ];

  const declarations = [
    `const ${constant}: ${runtime}.Profile = ${literal(profile)};`,
    ...errorsOf(model, { runtime, partialResult }),
    `export interface ClientOptions extends Omit<${runtime}.ClientOptions, "credentials"> {
${[...options, ...(hasCredentials ? [credentialsOf(model, `${runtime}.Secret`)] : [])].join("\n")}
}`,
    `${docComment([
      "The first argument of every operation.",
      paths && "It is also an openapi-fetch client, with the same auth, timeouts and retries.",
    ])}export interface Client extends ${runtime}.Client${paths ? `, ${runtime}.TypedCalls<${paths}>` : ""} {
${members.join("\n")}
}`,
    `${docComment([`Makes a client. ${fallbacksOf(model)}`])}\
export function createClient(options: ClientOptions = {}): Client {
  return ${runtime}.createApiClient(${args.join(", ")}) as Client;
}`,
  ];
  return { imports: [`import * as ${runtime} from "${RUNTIME}";`], declarations };
}

function errorsOf(
  { profile }: Model,
  names: { runtime: string; partialResult: string | undefined },
): string[] {
  const { runtime, partialResult } = names;
  const classes = new Map<string, string>();
  for (const { status, code, name, description = `${status} with \`${code}\`.` } of profile.errorCodes ??
    []) {
    classes.set(
      name,
      `${docComment([prose(description)])}export class ${name} extends ${runtime}.ApiError {}`,
    );
  }
  if (partialResult) {
    classes.set(
      "PartialFailureError",
      `/** A bulk call succeeded for some items and failed for others. */
export class PartialFailureError extends ${runtime}.PartialFailureError {
${member(`declare readonly result: ${partialResult}`, ["The whole reply: what changed, and what did not."])}
}`,
    );
  }
  return classes.size
    ? [...classes.values(), `${runtime}.brandErrors({ ${[...classes.keys()].join(", ")} });`]
    : [];
}

function member(signature: string, paragraphs: Paragraph[]): string {
  return `${docComment(paragraphs, MARGIN)}${MARGIN}${signature};`;
}

function optionsOf({ profile }: Model, secretType: string): string[] {
  const { baseUrl, envPrefix, clientParameters = [] } = profile;
  const from = (variable: string | undefined): string =>
    variable ? ` Left out, it comes from \`${variable}\`.` : "";
  return [
    member("baseUrl?: string", [
      prose(`The API's URL, with any path prefix.${from(envPrefix && `${envPrefix}_BASE_URL`)}`),
      baseUrl !== undefined && `@default ${literal(baseUrl)}`,
    ]),
    member(`token?: ${secretType}`, [
      prose(
        `The token, or a function that is asked before each attempt.${from(envPrefix && `${envPrefix}_TOKEN`)}`,
      ),
    ]),
    ...clientParameters.map(({ name, variable, description }) =>
      member(`${propertyKey(name)}?: string | number`, [
        prose(description),
        prose(`For calls whose input has no \`${name}\`.${from(variable)}`),
      ]),
    ),
  ];
}

function credentialsOf({ securitySchemes }: Model, secretType: string): string {
  const inner = MARGIN + MARGIN;
  const schemes = Object.entries(securitySchemes).map(([name, { description, scheme }]) => {
    const comment = docComment([prose(description), scheme === "basic" && "Written `user:password`."], inner);
    return `${comment}${inner}${propertyKey(name)}?: ${secretType};\n`;
  });
  return member(`credentials?: {\n${schemes.join("")}${MARGIN}}`, [
    "Secrets by the name of their security scheme, where one `token` won't do.",
  ]);
}

function fallbacksOf({ profile }: Model): string {
  const { envPrefix, clientParameters = [] } = profile;
  const variables = [
    ...(envPrefix ? [`${envPrefix}_BASE_URL`, `${envPrefix}_TOKEN`] : []),
    ...clientParameters.flatMap(({ variable }) => variable ?? []),
  ].map((name) => `\`${name}\``);
  if (!variables.length) return "It reads no environment variable.";
  return prose(`A key that is left out falls back on its variable:
${variables.join(", ")}.
One that is given as \`undefined\` or empty is an \`InputError\`.`);
}

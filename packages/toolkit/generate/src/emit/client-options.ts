import type { Model } from "@codesec/model";
import { literal, member, propertyKey, prose } from "./source-text.ts";

/** Every environment variable that the client reads. */
export function variablesOf({ profile }: Model): string[] {
  const { envPrefix, clientParameters = [] } = profile;
  const own = envPrefix ? [`${envPrefix}_BASE_URL`, `${envPrefix}_TOKEN`] : [];
  return [...own, ...clientParameters.flatMap(({ variable }) => variable ?? [])];
}

/** For a document whose server can't be called as it stands. Given only a host, a client would drop the path. */
export function baseUrlAdvice({ profile, servers: [server] }: Model): string | undefined {
  // A lone slash or a lone variable names no server at all.
  if (profile.baseUrl !== undefined || !server || /^(\/*|\{\w+\})$/.test(server.url)) return undefined;
  const isPath = server.url.startsWith("/");
  const example = isPath ? `, path included: https://<host>${server.url}` : "";
  return `The document's server, ${server.url}, is no whole URL. Give createClient a baseUrl${example}.`;
}

/** The runtime's options, with this API's variables, parameters and security schemes. */
export function clientOptionsType(
  model: Model,
  context: { runtime: string; takesCredentials: boolean },
): string {
  const { runtime, takesCredentials } = context;
  const { baseUrl, envPrefix, clientParameters = [] } = model.profile;
  const secret = `${runtime}.Secret`;
  const members = [
    member("baseUrl?: string", [
      "The API's URL, with any path prefix.",
      prose(baseUrlAdvice(model)),
      defaultTag(envPrefix && `${envPrefix}_BASE_URL`, baseUrl),
    ]),
    member(`token?: ${secret} | false`, [
      "The token, or a function that is asked before each attempt. `false` sends none.",
      defaultTag(envPrefix && `${envPrefix}_TOKEN`),
    ]),
    ...clientParameters.map(({ name, variable, description }) =>
      member(`${propertyKey(name)}?: string | number`, [
        prose(description),
        prose(`For calls whose input has no \`${name}\`.`),
        defaultTag(variable),
      ]),
    ),
  ];
  if (takesCredentials && Object.keys(model.securitySchemes).length)
    members.push(credentials(model, runtime));
  const parent = `Omit<${runtime}.ClientOptions, "credentials">`;
  return `export interface ClientOptions extends ${parent} {\n${members.join("\n")}\n}`;
}

function defaultTag(variable: string | undefined, value?: string): string {
  const sources = [variable && prose(`the variable \`${variable}\``), value !== undefined && literal(value)];
  return `@default ${sources.filter(Boolean).join(", or else ") || "undefined"}`;
}

function credentials({ securitySchemes }: Model, runtime: string): string {
  const schemes = Object.entries(securitySchemes).map(([name, { description, scheme, flows = {} }]) => {
    const paragraphs = [prose(description), scheme === "basic" && "Written `user:password`."];
    const login = flows.clientCredentials || flows.password ? ` | ${runtime}.OAuthLogin` : "";
    return member(`${propertyKey(name)}?: ${runtime}.Secret${login}`, paragraphs, "    ");
  });
  return member(`credentials?: {\n${schemes.join("\n")}\n  }`, [
    "Secrets by the name of their security scheme, where one `token` won't do.",
    defaultTag(undefined),
  ]);
}

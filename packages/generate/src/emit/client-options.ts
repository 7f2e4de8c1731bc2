import type { Model } from "@codesec/model";
import { literal, member, propertyKey, prose } from "./source-text.ts";

/** Every environment variable that the client reads. */
export function variablesOf({ profile }: Model): string[] {
  const { envPrefix, clientParameters = [] } = profile;
  const own = envPrefix ? [`${envPrefix}_BASE_URL`, `${envPrefix}_TOKEN`] : [];
  return [...own, ...clientParameters.flatMap(({ variable }) => variable ?? [])];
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
      withFallback("The API's URL, with any path prefix.", envPrefix && `${envPrefix}_BASE_URL`),
      baseUrl !== undefined && `@default ${literal(baseUrl)}`,
    ]),
    member(`token?: ${secret}`, [
      withFallback(
        "The token, or a function that is asked before each attempt.",
        envPrefix && `${envPrefix}_TOKEN`,
      ),
    ]),
    ...clientParameters.map(({ name, variable, description }) =>
      member(`${propertyKey(name)}?: string | number`, [
        prose(description),
        withFallback(`For calls whose input has no \`${name}\`.`, variable),
      ]),
    ),
  ];
  if (takesCredentials && Object.keys(model.securitySchemes).length) members.push(credentials(model, secret));
  const parent = `Omit<${runtime}.ClientOptions, "credentials">`;
  return `export interface ClientOptions extends ${parent} {\n${members.join("\n")}\n}`;
}

function withFallback(sentence: string, variable: string | undefined): string {
  return prose(variable ? `${sentence} Left out, it comes from \`${variable}\`.` : sentence);
}

function credentials({ securitySchemes }: Model, secret: string): string {
  const schemes = Object.entries(securitySchemes).map(([name, { description, scheme }]) => {
    const paragraphs = [prose(description), scheme === "basic" && "Written `user:password`."];
    return member(`${propertyKey(name)}?: ${secret}`, paragraphs, "    ");
  });
  return member(`credentials?: {\n${schemes.join("\n")}\n  }`, [
    "Secrets by the name of their security scheme, where one `token` won't do.",
  ]);
}

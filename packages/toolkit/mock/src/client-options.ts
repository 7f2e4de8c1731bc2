import { type Model, sampleValue } from "@codesec/model";

const TOKEN = "sandbox-token";

/** At run time it also has a value for each of the API's client parameters. */
export interface SandboxClientOptions {
  baseUrl: string;
  token: string;
  fetch: (input: string | URL | Request, init?: RequestInit) => Promise<Response>;
}

/** The secrets and client parameters with which a client can call every operation. */
export function clientValuesOf(model: Model): { token: string } {
  const parameters = (model.profile.clientParameters ?? []).map(({ name }) => [name, exampleOf(model, name)]);
  const credentials = credentialsOf(model);
  return { token: TOKEN, ...Object.fromEntries(parameters), ...(credentials && { credentials }) };
}

function exampleOf(model: Model, name: string): string {
  const { schema = {}, example } =
    model.operations
      .flatMap(({ inputs }) => inputs)
      .find((input) => input.fromClient && input.name === name) ?? {};
  return String(sampleValue(model, schema, { direction: "request", name, example }));
}

/** A token alone can't meet basic authentication, or two schemes that go together. */
function credentialsOf({ operations, profile }: Model): Record<string, string> | undefined {
  const needed = operations.flatMap(({ credentials: alternatives = profile.security ?? [] }) => {
    const takesToken = alternatives.some((set) => set.length < 2 && set[0]?.type !== "basic");
    return takesToken ? [] : (alternatives[0] ?? []);
  });
  const entries = needed.map(({ scheme, type }) => [scheme, type === "basic" ? `sandbox:${TOKEN}` : TOKEN]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function variablesOf({ profile }: Model, values: Record<string, string>): Record<string, string> {
  const { envPrefix, clientParameters = [] } = profile;
  const own = [
    { name: "baseUrl", variable: envPrefix && `${envPrefix}_BASE_URL` },
    { name: "token", variable: envPrefix && `${envPrefix}_TOKEN` },
  ];
  return Object.fromEntries(
    [...own, ...clientParameters].flatMap(({ name, variable }) =>
      variable ? [[variable, values[name] ?? ""]] : [],
    ),
  );
}

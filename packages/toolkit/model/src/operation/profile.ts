import type { Reader } from "../contract/reader.ts";
import type { ReadRoute } from "../contract/routes.ts";
import { slotOf } from "../http.ts";
import { defined, isRecord, type Json, list, own, record } from "../json.ts";
import type { Input, ModelProfile } from "../types/model.ts";

type Check = (value: unknown) => boolean;

const matches =
  (pattern: RegExp): Check =>
  (value) =>
    typeof value === "string" && pattern.test(value);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const objectOf =
  (fields: Record<string, Check>): Check =>
  (value) =>
    isRecord(value) &&
    Object.keys({ ...value, ...fields }).every(
      (key) => Object.hasOwn(fields, key) && fields[key]?.(value[key]),
    );

const isText = matches(/\S/);
export const isVariable: Check = matches(/^[A-Za-z_]\w*$/);

/** A client parameter is an option of the client, and a property. */
export const isClientParameterName: Check = (name) =>
  isText(name) && !CLIENT_KEYS.includes(String(name)) && !(String(name) in Object.prototype);

const CLIENT_KEYS = `baseUrl token credentials headers timeoutMs maxRetries retryDelayMs maxConcurrency
  maxResponseBytes allowInsecureHttp hooks fetch transport with raw use eject then`.split(/\s+/);

/** Each key of `x-profile`, what it must be, and the check. */
const KEYS: Record<string, [string, Check]> = {
  envPrefix: ["the start of a variable's name, such as ACME", isVariable],
  clientParameters: [
    "a list of { name, variable?, description? }, with no name that a client has already, such as token",
    listOf(
      objectOf({
        name: isClientParameterName,
        variable: optional(isVariable),
        description: optional(isText),
      }),
    ),
  ],
  advice: [
    "a sentence for each status, or for reply",
    (value) =>
      isRecord(value) &&
      Object.entries(value).every(([key, text]) => /^(\d{3}|reply)$/.test(key) && isText(text)),
  ],
  errorCodes: [
    "a list of { status, code, name, advice, description? }, each name a class's that ends in Error",
    listOf(
      objectOf({
        status: Number.isInteger,
        code: isText,
        name: matches(/^[A-Z]\w*Error$/),
        advice: isText,
        description: optional(isText),
      }),
    ),
  ],
  replyChecks: [
    "a list of errorKey, renamedList and unknownCursor",
    listOf(matches(/^(errorKey|renamedList|unknownCursor)$/)),
  ],
  envelopes: ["true or false", (value) => typeof value === "boolean"],
};

/** What one document's `x-profile` says. */
export function statedProfile(reader: Reader): ModelProfile {
  const { root } = reader.document;
  const written = root["x-profile"] ?? {};
  if (!isRecord(written)) return reader.mistaken(root, "x-profile", "must be an object") ?? {};
  const profile: Json = {};
  for (const [key, value] of Object.entries(written)) {
    const [expected, check] = own(KEYS, key) ?? [];
    const message = check
      ? `must be ${expected}`
      : `is no key of x-profile, which takes ${Object.keys(KEYS).join(", ")}`;
    if (check?.(value)) profile[key] = value;
    else reader.mistaken(written, key, message);
  }
  return profile;
}

/** The name of the client's option that holds a value for a parameter, if one does. */
export function clientParameterFor(
  { clientParameters = [] }: ModelProfile,
  { wireName, in: place }: Pick<Input, "wireName" | "in">,
): string | undefined {
  if (place === "body") return undefined;
  return clientParameters.find(({ name }) => slotOf(place, name) === slotOf(place, wireName))?.name;
}

/** An overlay's client parameter that no operation has is misspelt, or the provider has renamed it. */
export function checkClientParameters(reader: Reader, routes: ReadRoute[]): void {
  const { root, edits } = reader.document;
  for (const parameter of list(record(root["x-profile"]).clientParameters)) {
    const { name } = record(parameter);
    const takesIt = ({ route }: ReadRoute): boolean =>
      route.path.includes(`{${name}}`) ||
      route.parameters.some((each) => slotOf(each.in, each.name) === slotOf(each.in, String(name)));
    if (edits.get(parameter)?.has("name") && !routes.some(takesIt))
      reader.mistaken(parameter, "name", `${name} of clientParameters is in no path, query or header`);
  }
}

/** Holds a profile to the variables that the user chose: a document must not be able to ask for another API's token. */
export function withEnvironment(profile: ModelProfile, envPrefix: string | false): ModelProfile {
  const clientParameters = profile.clientParameters?.map(({ variable, ...parameter }) => {
    const isOwn = envPrefix !== false && variable?.startsWith(`${envPrefix}_`);
    return isOwn ? { ...parameter, variable } : parameter;
  });
  return defined({ ...profile, envPrefix: envPrefix || undefined, clientParameters });
}

import { cleanBaseUrl } from "./base-url.ts";
import { checkInteger, checkNames, type Fields, isAbsent, mapFields, refuse } from "./checks.ts";
import { variable } from "./environment.ts";
import { withHeaders } from "./http/headers.ts";
import type { Hooks } from "./http/hooks.ts";
import { pathSegment } from "./http/path.ts";
import { fetchTransport, type Send } from "./http/transport.ts";
import { MAX_TIMER_MS } from "./http/wait.ts";
import type { CallOptions, ClientOptions } from "./options.ts";
import type { Profile } from "./profile.ts";

/** A client's options, with what it inherits from the defaults, the environment or its parent. */
export type Options = ClientOptions & Fields;

/** What a call may override. */
export interface Limits {
  timeoutMs: number;
  maxRetries: number;
  retryDelayMs: number;
  headers: Record<string, string>;
}

/** A client's options, checked and ready for use. */
export interface Settings extends Limits {
  baseUrl: string;
  /** The values of the profile's client parameters. */
  parameters: Record<string, string | undefined>;
  maxConcurrency: number;
  maxResponseBytes: number;
  hooks: Hooks[];
  send: Send;
  debug: boolean;
}

const DEFAULTS: Limits = {
  timeoutMs: 30_000,
  maxRetries: 2,
  retryDelayMs: 500,
  headers: { accept: "application/json" },
};
export const LIMITS: string[] = ["timeoutMs", "maxRetries", "retryDelayMs", "headers"];
const OTHER_OPTIONS = [
  ...LIMITS,
  "maxConcurrency",
  "maxResponseBytes",
  "allowInsecureHttp",
  "hooks",
  "fetch",
  "transport",
];

/** The options that say where calls go and as whom, each with the variable that it falls back on. */
function addressOptions({ envPrefix, clientParameters }: Profile): Record<string, string | undefined> {
  return {
    baseUrl: envPrefix && `${envPrefix}_BASE_URL`,
    token: envPrefix && `${envPrefix}_TOKEN`,
    ...Object.fromEntries(clientParameters?.map(({ name, variable }) => [name, variable]) ?? []),
  };
}

/** The options of a client that is given none. */
export function defaultOptions(profile: Profile): Options {
  const fromEnvironment = Object.entries(mapFields(addressOptions(profile), variable));
  return { ...DEFAULTS, ...Object.fromEntries(fromEnvironment.filter(([, value]) => value)) };
}

export function requireOption(profile: Profile, options: Fields, name: string): void {
  if (`${options[name] ?? ""}`.trim()) return;
  const source = addressOptions(profile)[name];
  const otherwise = source ? `, or leave the key out and set ${source}` : "";
  refuse(`${name} is missing or empty. Give it a value${otherwise}.`);
}

/** Lays options over inherited ones. `undefined` changes nothing, except that it is refused for an address. */
export function inherit(
  inherited: Options,
  given: ClientOptions,
  { profile, extraOptions = [] }: { profile: Profile; extraOptions?: string[] },
): Options {
  const address = addressOptions(profile);
  // A misspelt key must not leave the environment's value in force, and nor must a variable that was never set.
  checkNames(given, [...Object.keys(address), ...extraOptions, ...OTHER_OPTIONS], { label: "options" });
  const options = { ...inherited };
  if (given.fetch || given.transport) options.fetch = options.transport = undefined;
  for (const [name, value] of Object.entries(given)) {
    if (name in address) requireOption(profile, given as Fields, name);
    if (!isAbsent(value)) options[name] = value;
  }
  return { ...options, ...limitsOf(inherited as Limits, given) };
}

export function settingsOf(profile: Profile, options: Options): Settings {
  const {
    baseUrl = profile.baseUrl,
    fetch,
    transport,
    maxConcurrency = 64,
    maxResponseBytes = 2 ** 26,
    hooks = [],
  } = options;
  requireOption(profile, { baseUrl }, "baseUrl");
  if (transport && (fetch || !transport["~send"])) {
    refuse("Give either fetch, or a transport from nodeTransport().");
  }
  const parameters: Settings["parameters"] = {};
  for (const { name } of profile.clientParameters ?? []) {
    if (name in options) pathSegment(name, options[name]);
    parameters[name] = options[name]?.toString();
  }
  return {
    ...limitsOf(options as Limits, {}),
    baseUrl: cleanBaseUrl(baseUrl, options),
    parameters,
    maxConcurrency: checkInteger(maxConcurrency, [1, 2 ** 32], { label: "maxConcurrency" }),
    maxResponseBytes: checkInteger(maxResponseBytes, [1, 2 ** 32], { label: "maxResponseBytes" }),
    hooks: [hooks].flat(),
    send: (transport?.["~send"] as Send | undefined) ?? fetchTransport(fetch),
    debug: variable(profile.envPrefix && `${profile.envPrefix}_LOG`) === "debug",
  };
}

export function limitsOf(
  inherited: Limits,
  { timeoutMs, maxRetries, retryDelayMs, headers }: CallOptions,
): Limits {
  return {
    timeoutMs: checkInteger(timeoutMs ?? inherited.timeoutMs, [1, MAX_TIMER_MS], { label: "timeoutMs" }),
    maxRetries: checkInteger(maxRetries ?? inherited.maxRetries, [0, 1000], { label: "maxRetries" }),
    retryDelayMs: checkInteger(retryDelayMs ?? inherited.retryDelayMs, [0, MAX_TIMER_MS], {
      label: "retryDelayMs",
    }),
    headers: headers ? withHeaders(inherited.headers, headers) : inherited.headers,
  };
}

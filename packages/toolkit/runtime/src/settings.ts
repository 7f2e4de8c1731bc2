import { checkInteger, checkNames, type Fields, isAbsent, refuse } from "./checks.ts";
import { optionsFromVariables, orVariable } from "./environment.ts";
import { checkTransport } from "./http/diagnosis.ts";
import { withHeaders } from "./http/headers.ts";
import { pathSegment } from "./http/path.ts";
import { MAX_TIMER_MS } from "./http/wait.ts";
import type { CallOptions, ClientOptions } from "./options.ts";
import type { Profile } from "./profile.ts";

type Setting = [usual: number, range: [min: number, max: number]];

const NUMBERS: Record<string, Setting> = {
  timeoutMs: [30_000, [1, MAX_TIMER_MS]],
  maxRetries: [2, [0, 1000]],
  retryDelayMs: [500, [0, MAX_TIMER_MS]],
  maxConcurrency: [64, [1, 2 ** 32]],
  maxResponseBytes: [2 ** 26, [1, 2 ** 32]],
};

export interface Limits {
  timeoutMs: number;
  maxRetries: number;
  retryDelayMs: number;
  maxConcurrency: number;
  maxResponseBytes: number;
  headers: Record<string, string>;
}

/** A client's options, checked, with what it inherits from the defaults, the environment or its parent. */
export type Settings = Omit<ClientOptions, keyof Limits> & Limits & Fields;

/** Lays a client's limits over its parent's, or a call's over its client's. */
export function limitsOf(inherited: Partial<Settings>, given: CallOptions): Limits {
  const limits: Fields = { headers: inherited.headers ?? { accept: "application/json" } };
  if (given.headers) limits.headers = withHeaders(limits.headers as object, given.headers);
  for (const label in NUMBERS) {
    const [usual, range] = NUMBERS[label] as Setting;
    limits[label] = checkInteger((given as Fields)[label] ?? inherited[label] ?? usual, range, { label });
  }
  return limits as Limits & Fields;
}

/** The options that say where calls go and as whom. */
function addressOptions({ clientParameters = [] }: Profile): string[] {
  return ["baseUrl", "token", ...clientParameters.map(({ name }) => name)];
}

export function requireOption(profile: Profile, options: Fields, name: string): void {
  if (`${options[name] ?? ""}`.trim()) return;
  refuse(`${name} is missing or empty. Give it a value${orVariable(profile, name)}.`);
}

/** The settings without what could sign in, for a client of another origin. */
export function withoutSecrets(settings: Settings): Settings {
  const headers = Object.entries(settings.headers).filter(
    ([name]) => !/auth|cookie|key|password|secret|session|token/.test(name),
  );
  return { ...settings, token: false, credentials: undefined, headers: Object.fromEntries(headers) };
}

/** Lays options over inherited ones. `undefined` changes nothing, except that it is refused for an address. */
export function settingsOf(
  { profile, extraOptions = [] }: { profile: Profile; extraOptions?: string[] },
  given: ClientOptions & Fields,
  inherited: Partial<Settings> = optionsFromVariables(profile),
): Settings {
  const address = addressOptions(profile);
  const names = [...address, ...Object.keys(NUMBERS), ...extraOptions];
  // A misspelt key must not leave the environment's value in force, and nor must a variable that was never set.
  checkNames(
    given,
    [...names, "headers", "allowInsecureHttp", "sharesRateLimit", "hooks", "fetch", "transport"],
    {
      label: "options",
    },
  );
  const settings = { ...inherited } as Fields;
  checkTransport(given);
  // A transport comes before any `fetch`, so an inherited one must go.
  if (given.fetch) settings.transport = undefined;
  for (const name in given) {
    if (address.includes(name)) requireOption(profile, given, name);
    settings[name] = given[name] ?? settings[name];
  }
  return { ...settings, ...limitsOf(inherited, given) };
}

/** The values of the profile's client parameters. */
export function parametersOf({ clientParameters = [] }: Profile, settings: Settings): Fields {
  const entries = clientParameters.map(({ name }) => {
    if (!isAbsent(settings[name])) pathSegment(name, settings[name]);
    return [name, settings[name]?.toString()];
  });
  return Object.fromEntries(entries);
}

import { checkInteger, checkNames, refuse } from "./checks.ts";
import { cleanBaseUrl, cleanToken } from "./credentials.ts";
import { variable } from "./environment.ts";
import { withHeaders } from "./http/headers.ts";
import type { Hooks } from "./http/hooks.ts";
import { pathSegment } from "./http/path.ts";
import { fetchTransport, type Send } from "./http/transport.ts";
import { MAX_TIMER_MS } from "./http/wait.ts";
import type { CallOptions, ClientOptions } from "./options.ts";

/** What a call may override. */
export interface Limits {
  timeoutMs: number;
  maxRetries: number;
  headers: Record<string, string>;
}

export interface Settings extends Limits {
  baseUrl: string;
  token: NonNullable<ClientOptions["token"]>;
  deploymentId: string | undefined;
  maxResponseBytes: number;
  hooks: Hooks[];
  send: Send;
  usesFetch: boolean;
  debug: boolean;
}

const DEFAULTS: Limits = { timeoutMs: 30_000, maxRetries: 2, headers: { accept: "application/json" } };
const VARIABLES = {
  baseUrl: "CODESEC_BASE_URL",
  token: "CODESEC_TOKEN",
  deploymentId: "CODESEC_DEPLOYMENT_ID",
};
export const LIMITS = ["timeoutMs", "maxRetries", "headers"];
const NAMES = [
  "baseUrl",
  "token",
  "deploymentId",
  ...LIMITS,
  "maxResponseBytes",
  "allowInsecureHttp",
  "hooks",
  "fetch",
  "transport",
];

/** The options that the environment gives. */
export function environment(): ClientOptions {
  const entries = Object.entries(VARIABLES).map(([key, name]) => [key, variable(name)]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/** Lays options over inherited ones. A key that is present wins even when it is `undefined`. */
export function inherit(inherited: ClientOptions, options: ClientOptions): ClientOptions {
  // A misspelt key must not leave the environment's deployment in force.
  checkNames("options", options, NAMES);
  return {
    ...inherited,
    ...((options.fetch || options.transport) && { fetch: undefined, transport: undefined }),
    ...options,
    headers: options.headers ? withHeaders(inherited.headers, options.headers) : inherited.headers,
  };
}

export function settingsOf(options: ClientOptions): Settings {
  const { token, fetch, transport } = options;
  for (const [key, name] of Object.entries(VARIABLES) as [keyof typeof VARIABLES, string][]) {
    if ((key in options || key !== "deploymentId") && !`${options[key] ?? ""}`.trim()) {
      refuse(`${key} is missing or empty. Give it a value, or leave the key out and set ${name}.`);
    }
  }
  if (transport && (fetch || !transport["~send"]))
    refuse("Give either fetch, or a transport from nodeTransport().");
  if ("deploymentId" in options) pathSegment("deploymentId", options.deploymentId);
  return {
    ...limitsOf(DEFAULTS, options),
    baseUrl: cleanBaseUrl(options.baseUrl, options.allowInsecureHttp),
    token: typeof token === "function" ? token : cleanToken(token),
    deploymentId: options.deploymentId?.toString(),
    maxResponseBytes: checkInteger("maxResponseBytes", options.maxResponseBytes ?? 2 ** 26, 1, 2 ** 32),
    hooks: [options.hooks ?? []].flat(),
    send: (transport?.["~send"] as Send | undefined) ?? fetchTransport(fetch),
    usesFetch: !transport,
    debug: variable("CODESEC_LOG") === "debug",
  };
}

export function limitsOf(inherited: Limits, { timeoutMs, maxRetries, headers }: CallOptions): Limits {
  return {
    timeoutMs: checkInteger("timeoutMs", timeoutMs ?? inherited.timeoutMs, 1, MAX_TIMER_MS),
    maxRetries: checkInteger("maxRetries", maxRetries ?? inherited.maxRetries, 0, 1000),
    headers: headers ? withHeaders(inherited.headers, headers) : inherited.headers,
  };
}

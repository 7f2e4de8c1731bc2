import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { compile } from "./compile.ts";
import { type Entry, type Plan, type PlannedResponse, planFor } from "./plan.ts";
import { checkRequest, expectEqual, secretFor, TOKEN } from "./server/check-request.ts";
import { listen, type Server } from "./server/server.ts";
import { readDocument, routesOf } from "./source/document.ts";
import { validatorOf } from "./source/validator.ts";
import { typeChecksOf } from "./type-checks.ts";

export interface Fault {
  route: string;
  reason: string;
}

export interface Proof {
  /** In the source document. */
  operations: number;
  /** Generated, typed, sent and read as the document says. */
  right: number;
  /** Of those, the ones that were called with an input that ajv refused, for want of a better sample. */
  unvalidated: number;
  skipped: Fault[];
  wrong: Fault[];
  compileErrors: string[];
}

interface Manifest {
  operations: Entry[];
  skipped: { method: string; path: string; reason: string }[];
}

type Sdk = Record<string, (...args: unknown[]) => unknown>;

/**
 * Compiles the SDK in `folder`, and calls each operation of the document on a loopback server.
 * `@codesec/runtime` must resolve from the folder.
 */
export async function prove(file: string, folder: string): Promise<Proof> {
  const document = readDocument(file);
  const routes = routesOf(document);
  // The samples are compiled too, so those of a document with thousands of operations are smaller.
  const room = Math.min(200, 300_000 / routes.length);
  const source = { document, accepts: validatorOf(document), room };
  const manifest: Manifest = JSON.parse(readFileSync(join(folder, "model.json"), "utf8"));
  const labelOf = ({ method, path }: { method: string; path: string }): string => `${method} ${path}`;
  const entries = new Map(manifest.operations.map((entry) => [labelOf(entry), entry]));
  const skipped = new Map(manifest.skipped.map((each) => [labelOf(each), each.reason]));
  const wrong = new Map<string, string>();
  const calls: { route: string; entry: Entry; plan: Plan }[] = [];

  for (const each of routes) {
    const route = labelOf(each);
    const entry = entries.get(route);
    try {
      if (entry) calls.push({ route, entry, plan: planFor(source, each.read(), entry) });
      else if (!skipped.has(route)) throw new Error("It is neither generated nor skipped.");
    } catch (error) {
      wrong.set(route, (error as Error).message);
    }
  }

  const modules = [...new Set(manifest.operations.map(({ maturity }) => moduleOf(maturity))).add("index")];
  const everything = join(folder, "everything.ts");
  writeFileSync(everything, modules.map((name) => `export * from "./${name}.js";\n`).join(""));
  const checks = typeChecksOf(calls);
  writeFileSync(join(folder, "checks.ts"), checks.map(({ line }) => line).join("\n"));
  const compileErrors: string[] = [];
  for (const { file: place, line, message } of compile([join(folder, "checks.ts"), everything])) {
    const route = basename(place) === "checks.ts" ? checks[line]?.route : undefined;
    if (route) wrong.set(route, `The types refuse a valid value. ${message}`);
    else compileErrors.push(`${basename(place)}:${line + 1} ${message}`);
  }

  const sdk = await load(everything);
  const server = await listen();
  for (const { route, entry, plan } of calls) {
    await exchange(server, { sdk, entry, plan }).catch((error: Error) => wrong.set(route, error.message));
  }
  server.close();

  const right = compileErrors.length ? [] : calls.filter(({ route }) => !wrong.has(route));
  const faults = (reasons: Map<string, string>): Fault[] =>
    [...reasons].map(([route, reason]) => ({ route, reason }));
  return {
    operations: routes.length,
    right: right.length,
    unvalidated: right.filter(({ plan }) => !plan.valid).length,
    skipped: faults(skipped),
    wrong: faults(wrong),
    compileErrors,
  };
}

function moduleOf(maturity: string): string {
  return maturity === "stable" ? "index" : maturity;
}

async function load(entry: string): Promise<Sdk> {
  const outfile = entry.replace(/\.ts$/, ".mjs");
  await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    format: "esm",
    packages: "external",
    logLevel: "silent",
  });
  // Node would take an earlier SDK at the same path from its cache.
  return import(`${pathToFileURL(outfile).href}?${randomUUID()}`);
}

/** Calls the operation once for each of its successes. */
async function exchange(
  server: Server,
  { sdk, entry, plan }: { sdk: Sdk; entry: Entry; plan: Plan },
): Promise<void> {
  const secrets = plan.intent.route.security.flat().map(([name, scheme]) => [name, secretFor(name, scheme)]);
  const isBearer = secrets.every(([, secret]) => secret === TOKEN);
  const client = sdk.createClient?.({
    baseUrl: server.url,
    maxRetries: 0,
    ...(isBearer ? { token: TOKEN } : { credentials: Object.fromEntries(secrets) }),
    // Whatever the SDK gets wrong, it must not reach the document's own servers.
    fetch(url: string, init: RequestInit) {
      if (new URL(url).origin !== server.url) throw new Error(`The request went to ${url}.`);
      return fetch(url, { ...init, redirect: "manual" });
    },
  });
  for (const response of plan.responses) {
    const received = server.expect(response.answer);
    const result = await sdk[entry.name]?.(client, plan.input);
    const [request, ...more] = received;
    if (!request || more.length) throw new Error(`The server got ${received.length} requests.`);
    await checkRequest(request, plan.intent);
    await checkResult(result, response);
  }
}

async function checkResult(result: unknown, { kind, value, answer }: PlannedResponse): Promise<void> {
  const label = `the result of a ${answer.status}`;
  if (kind === "redirect") {
    expectEqual(label, (result as { location?: string } | undefined)?.location?.endsWith("/elsewhere"), true);
  } else if (kind === "raw" && (result instanceof Uint8Array || result instanceof ReadableStream)) {
    expectEqual(label, await new Response(result as ReadableStream).text(), value);
  } else expectEqual(label, result, value);
}

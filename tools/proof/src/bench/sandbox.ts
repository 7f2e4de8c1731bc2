// The sandbox beside Prism: both get the same requests, and the proof's own validator judges both.
import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { createSandbox } from "@codesec/mock";
import { definitionOf, exampleInput, type Model, type Operation, profileOf } from "@codesec/model";
import { loadModel } from "@codesec/model/load";
import { clientFrom, operationFrom } from "@codesec/runtime";
import { readDocument, routesOf } from "../source/document.ts";
import { validatorOf } from "../source/validator.ts";
import { githubDocument } from "./cache.ts";
import { directorySample } from "./corpus.ts";
import { type Settings, table } from "./report.ts";

interface Sent {
  operation: Operation;
  /** Below the base URL. */
  path: string;
  init: RequestInit;
}

interface Server {
  url: string;
  cpuSeconds(): number;
  stop(): void;
}

interface Tally {
  answers: number;
  fitting: number;
  startSeconds: number;
  startCpuSeconds: number;
  requests: number;
  seconds: number;
  cpuSeconds: number;
}

const require = createRequire(import.meta.url);
const CONNECTIONS = 8;
const TIMED_REQUESTS = 300;
const START_LIMIT_MS = 600_000;

export async function benchSandbox(settings: Settings): Promise<string> {
  const corpora = {
    GitHub: [githubDocument(settings.cache)],
    "openapi-directory": directorySample(settings),
  };
  const rows: string[][] = [];
  for (const [title, documents] of Object.entries(corpora)) {
    const tallies = { codesec: [] as Tally[], prism: [] as Tally[] };
    for (const document of documents) {
      const measured = await measure(document).catch((error: Error) =>
        console.error(`${basename(document)} is left out: ${error.message}`),
      );
      if (!measured) continue;
      tallies.codesec.push(measured.codesec);
      if (measured.prism) tallies.prism.push(measured.prism);
    }
    for (const [tool, all] of Object.entries(tallies))
      rows.push([`${title}, ${all.length} of ${documents.length}`, tool, ...cellsOf(all)]);
  }
  const head = [
    "Documents",
    "Server",
    "answers that fit",
    "start-up",
    "start-up CPU",
    "requests a second",
    "requests a CPU second",
  ];
  return table(head, rows);
}

function cellsOf(tallies: Tally[]): string[] {
  const sum = (key: keyof Tally): number => tallies.reduce((total, tally) => total + tally[key], 0);
  return [
    `${sum("fitting")} of ${sum("answers")} (${((sum("fitting") / sum("answers")) * 100).toFixed(1)}%)`,
    `${(sum("startSeconds") / tallies.length).toFixed(2)} s`,
    `${(sum("startCpuSeconds") / tallies.length).toFixed(2)} s`,
    (sum("requests") / sum("seconds")).toFixed(0),
    (sum("requests") / sum("cpuSeconds")).toFixed(0),
  ];
}

async function measure(document: string): Promise<{ codesec: Tally; prism: Tally | undefined }> {
  const { model } = await loadModel([document]);
  const requests = await requestsFor(model);
  const folder = mkdtempSync(join(tmpdir(), "codesec-sandbox-"));
  writeFileSync(join(folder, "model.json"), JSON.stringify(model));
  const ours = join(dirname(require.resolve("@codesec/sandbox/package.json")), "bin/codesec-sandbox.js");
  const prism = [require.resolve("@stoplight/prism-cli"), "mock", document, "--port", "0"];
  try {
    return {
      codesec: await tally([ours, "--api", folder, "--port", "0"], { document, requests }),
      prism: await tally(prism, { document, requests }).catch(
        (error: Error) => void console.error(`Prism failed on ${basename(document)}: ${error.message}`),
      ),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** What an SDK sends for each operation's sample. Reads come first, and a child's delete comes before its parent's. */
async function requestsFor(model: Model): Promise<Sent[]> {
  const { clientOptions } = createSandbox({ model });
  const turn = ({ effect, method, path }: Operation): number =>
    method === "DELETE" ? 1000 - path.split("/").length : Number(effect === "write");
  const requests: Sent[] = [];
  for (const operation of model.operations.toSorted((a, b) => turn(a) - turn(b))) {
    async function capture(url: string | URL | Request, init?: RequestInit): Promise<Response> {
      const request = new Request(url, init);
      const body = request.body && (await request.arrayBuffer());
      const { method, headers } = request;
      requests.push({
        operation,
        path: request.url.slice(clientOptions.baseUrl.length),
        init: { method, headers, body, redirect: "manual" },
      });
      return new Response(null, { status: 400 });
    }
    const client = clientFrom(profileOf(model), { ...clientOptions, fetch: capture });
    const options = operation.bulk ? { allowUnfiltered: true } : {};
    await operationFrom(definitionOf(model, operation))(
      client,
      exampleInput(model, operation),
      options,
    ).catch(() => undefined);
  }
  return requests;
}

/** Gives why an answer is wrong. An operation that promises JSON must succeed, with a body that fits its status. */
function judgeOf(
  document: string,
): (operation: Operation) => ((response: Response) => Promise<string | undefined>) | undefined {
  const source = readDocument(document);
  const accepts = validatorOf(source);
  const routes = new Map(routesOf(source).map(({ method, path, read }) => [`${method} ${path}`, read]));
  return ({ method, path, successes }) => {
    const read = routes.get(`${method} ${path}`);
    if (!read || !successes.some(({ format, schema }) => format === "json" && schema)) return undefined;
    return async (response) => {
      const text = await response.text();
      if (!response.ok) return `${response.status} ${text.slice(0, 200)}`;
      const { responses } = read();
      const content = responses[response.status] ?? responses["2XX"] ?? responses.default ?? {};
      const [type = ""] = (response.headers.get("content-type") ?? "").split(";");
      const { schema } = content[type] ?? Object.values(content)[0] ?? {};
      if (!schema || response.status === 204) return undefined;
      try {
        return accepts(schema, JSON.parse(text)) ? undefined : "does not fit";
      } catch {
        return "is not JSON";
      }
    };
  };
}

async function tally(
  args: string[],
  { document, requests }: { document: string; requests: Sent[] },
): Promise<Tally> {
  const judgeFor = judgeOf(document);
  const startedAt = performance.now();
  const server = await start(args);
  const send = ({ path, init }: Sent): Promise<Response> => fetch(server.url + path, init);
  try {
    // The sandbox does some of its work at the first request, so start-up lasts until the first answer.
    if (requests[0]) await (await send(requests[0])).arrayBuffer();
    const started = {
      startSeconds: (performance.now() - startedAt) / 1000,
      startCpuSeconds: server.cpuSeconds(),
    };
    const counts = { answers: 0, fitting: 0 };
    async function judgeAll(some: Sent[]): Promise<Sent[]> {
      const answered: Sent[] = [];
      for (const sent of some) {
        const judge = judgeFor(sent.operation);
        if (!judge) continue;
        counts.answers++;
        if (await send(sent).then(judge, String)) continue;
        counts.fitting++;
        answered.push(sent);
      }
      return answered;
    }
    const reads = await judgeAll(requests.filter(({ operation }) => operation.effect === "read"));
    const speed = await timed(server, reads, send);
    await judgeAll(requests.filter(({ operation }) => operation.effect === "write"));
    console.error(`${basename(args[0] ?? "")} ${basename(document)}: ${counts.fitting} of ${counts.answers}`);
    return { ...counts, ...started, ...speed };
  } finally {
    server.stop();
  }
}

/** Sends again, in turn, the reads that the server answered rightly. */
async function timed(
  server: Server,
  reads: Sent[],
  send: (sent: Sent) => Promise<Response>,
): Promise<Pick<Tally, "requests" | "seconds" | "cpuSeconds">> {
  const requests = reads.length > 0 ? Math.max(TIMED_REQUESTS, reads.length) : 0;
  const [cpuBefore, startedAt] = [server.cpuSeconds(), performance.now()];
  let next = 0;
  async function connection(): Promise<void> {
    while (next < requests) await (await send(reads[next++ % reads.length] as Sent)).arrayBuffer();
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  return {
    requests,
    seconds: (performance.now() - startedAt) / 1000,
    cpuSeconds: server.cpuSeconds() - cpuBefore,
  };
}

function start(args: string[]): Promise<Server> {
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "ignore"] });
  const stop = (): void => void child.kill("SIGKILL");
  const limit = setTimeout(stop, START_LIMIT_MS);
  /** Linux counts user and system time in hundredths of a second. */
  function cpuSeconds(): number {
    const [user, system] = readFileSync(`/proc/${child.pid}/stat`, "utf8")
      .replace(/.*\) /, "")
      .split(" ")
      .slice(11);
    return (Number(user) + Number(system)) / 100;
  }
  return new Promise<Server>((resolve, reject) => {
    let output: string | undefined = "";
    child.stdout.on("data", (chunk) => {
      if (output === undefined) return;
      output = output.slice(-200) + chunk;
      const [, url] = /listening on (http:\/\/[\d.:]+)\s/.exec(output) ?? [];
      if (!url) return;
      output = undefined;
      resolve({ url, cpuSeconds, stop });
    });
    child.on("exit", () => reject(new Error("it did not start")));
  }).finally(() => clearTimeout(limit));
}

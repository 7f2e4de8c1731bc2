import { type ChildProcess, fork } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { readDocument, routesOf } from "../source/document.ts";
import { directoryFolder, directoryNames } from "./cache.ts";
import { type Settings, table } from "./report.ts";
import type { Task, Verdict } from "./trial.ts";

/** The same for a seed on any machine, and a smaller sample is the start of a larger one. */
export function directorySample({ cache, seed, sample, from }: Settings): string[] {
  const rank = (name: string): string => createHash("sha256").update(`${seed} ${name}`).digest("hex");
  const ranked = directoryNames(cache).map((name) => [rank(name), name] as const);
  const chosen = ranked.sort(([one], [other]) => (one < other ? -1 : 1)).slice(from - 1, sample);
  return chosen.map(([, name]) => join(directoryFolder(cache), name));
}

/** Tries each tool on each document. Every verdict, with its reasons, also goes into a file in the cache. */
export async function benchCorpus(title: string, documents: string[], settings: Settings): Promise<string> {
  const { cache, tools, from } = settings;
  const log = join(cache, `${title}-${tools.join("+")}-from-${from}.jsonl`);
  writeFileSync(log, "");
  const trials = trialRunner();
  const rows: string[][] = [];
  for (const tool of tools) {
    const verdicts: Verdict[] = [];
    for (const [index, document] of documents.entries()) {
      const verdict = await trials.run({ tool, document, cache });
      verdicts.push(verdict);
      appendFileSync(log, `${JSON.stringify({ tool, document, ...verdict })}\n`);
      console.error(`${tool} ${index + 1}/${documents.length} ${basename(document)}: ${verdict.outcome}`);
    }
    const counts = OUTCOMES.map((each) => `${verdicts.filter(({ outcome }) => outcome === each).length}`);
    rows.push([tool, ...counts, tool === "codesec" ? operationsIn(documents, verdicts) : "not called"]);
  }
  trials.stop();
  return `${table([`${title} (${documents.length})`, ...OUTCOMES, "operations"], rows)}\nEach verdict is in ${log}\n`;
}

const OUTCOMES = ["compiles", "does not compile", "refused", "unchecked"] as const;

/** The operations of a document that was refused or went unchecked count against the share. */
function operationsIn(documents: string[], verdicts: Verdict[]): string {
  const sum = { all: 0, right: 0, unvalidated: 0, skipped: 0, wrong: 0 };
  for (const [index, { proof }] of verdicts.entries()) {
    sum.all += proof?.operations ?? routesOf(readDocument(documents[index] ?? "")).length;
    sum.right += proof?.right ?? 0;
    sum.unvalidated += proof?.unvalidated ?? 0;
    sum.skipped += proof?.skipped.length ?? 0;
    sum.wrong += proof?.wrong.length ?? 0;
  }
  const share = (Math.floor((sum.right / sum.all) * 10_000) / 100).toFixed(2);
  return `${sum.right} of ${sum.all} right (${share}%; ${sum.unvalidated} with a sample that ajv refused), ${sum.skipped} skipped, ${sum.wrong} failed`;
}

function trialRunner(): { run(task: Task): Promise<Verdict>; stop(): void } {
  let child: ChildProcess | undefined;
  const run = (task: Task): Promise<Verdict> =>
    new Promise((resolve) => {
      child ??= fork(new URL("trial.ts", import.meta.url), {
        execArgv: [...process.execArgv, "--max-old-space-size=6000"],
      });
      child.removeAllListeners("exit").once("message", resolve).send(task);
      child.once("exit", (code, signal) => {
        child = undefined;
        resolve({ outcome: "unchecked", reason: `The check ended with ${signal ?? code}.` });
      });
    });
  return { run, stop: () => child?.kill() };
}

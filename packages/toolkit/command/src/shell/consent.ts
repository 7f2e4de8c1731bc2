import { createInterface } from "node:readline";
import type { Context } from "../context.ts";
import type { SendFlags } from "../own-flags.ts";
import type { DryRun } from "./dry-run.ts";

/** Returns only if the user agrees to the request: by `--yes`, or by an answer on a terminal. */
export async function requireConsent(
  context: Context,
  flags: SendFlags,
  dryRun: () => Promise<DryRun>,
): Promise<void> {
  if (flags.yes) return;
  // First, so that nobody is asked about a call that would be refused.
  const { method, url, body } = await dryRun();
  const { stderr, signal } = context;
  if (!stderr.isTerminal || !context.stdin().isTTY || context.stdin().readableEnded) {
    throw new Error("Nothing was sent. A bulk write or a delete needs --yes, and --dry-run shows it first.");
  }
  stderr.print([`${method} ${url}`]);
  if (body !== undefined) stderr.printJson(body);
  await stderr.write("Send this? [y/N] ");
  const lines = createInterface({ input: context.stdin(), terminal: false, signal });
  const { value: answer = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new Error("Nothing was sent.");
}

import { createInterface } from "node:readline";
import type { Client } from "@codesec/runtime";
import { clientsOf } from "../calls/client.ts";
import type { Context } from "../context.ts";
import { type DryRun, dryRun, type Proposal } from "./dry-run.ts";

/** The client for a call that may go out. Returns undefined after `--dry-run`, and throws if the user doesn't agree. */
export async function approvedClient(context: Context, proposal: Proposal): Promise<Client | undefined> {
  const { flags, clientParameters, needsConsent } = proposal;
  if (flags["dry-run"]) return void context.stdout.printJson(await dryRun(context, proposal));
  const client = await clientsOf(context, flags).holding(clientParameters);
  // The dry run comes first, so that nobody is asked about a call that would be refused.
  if (needsConsent && !flags.yes) await requireConsent(context, await dryRun(context, proposal, client));
  return client;
}

async function requireConsent(context: Context, { method, url, body }: DryRun): Promise<void> {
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

import { unescape as decoded } from "node:querystring";
import type { Operation } from "@codesec/model";
import type { Client } from "@codesec/runtime";
import type { RawFlags } from "../built-in.ts";
import { partialListNote, reworded } from "../calls/advice.ts";
import { clientsOf } from "../calls/client.ts";
import type { Context } from "../context.ts";
import { needsConsent } from "../reference/help.ts";
import { requireConsent } from "./consent.ts";
import { rehearse } from "./dry-run.ts";
import { readInput } from "./input.ts";
import { advise, writeBody } from "./result.ts";

function isRouteOf(operation: Operation, method: string, target: string): boolean {
  const segmentsOf = (path: string): string[] =>
    (path.split("?")[0] ?? "")
      .split("/")
      .filter(Boolean)
      .map((segment) => decoded(segment).toLowerCase());
  const [wanted, given] = [segmentsOf(operation.path), segmentsOf(target)];
  const fits = (segment: string, at: number): boolean => segment.includes("{") || segment === given[at];
  return operation.method === method && wanted.length === given.length && wanted.every(fits);
}

/** The `api METHOD PATH` command. */
export async function runRaw(this: Context, flags: RawFlags, verb: string, path: string): Promise<void> {
  const { operations, profile } = await this.api.model();
  const method = verb.toUpperCase();
  const body = flags.input === undefined ? undefined : await readInput(this, flags.input, flags);
  const send = (client: Client, signal: AbortSignal): Promise<{ data: unknown; response: Response }> =>
    client.raw.withResponse(method, path, { body, signal, parseAs: flags.raw ? "bytes" : "json" });
  if (flags["dry-run"]) return this.stdout.printJson(await rehearse(this, { flags }, send));

  const names = (profile.clientParameters ?? []).map(({ name }) => name);
  const client = await clientsOf(this, flags).holding(names.filter((name) => path.includes(`{${name}}`)));
  if ([{ method }, ...operations.filter((each) => isRouteOf(each, method, path))].some(needsConsent)) {
    await requireConsent(this, flags, () => rehearse(this, { flags, like: client }, send));
  }
  const { data, response } = await send(client, this.signal).catch((cause: unknown) => {
    throw new Error(reworded(cause).replace("is not JSON.", "is not JSON: --raw writes it as it is."), {
      cause,
    });
  });
  if (data instanceof Uint8Array) await writeBody(this, data);
  else if (data !== undefined) this.stdout.printJson(data);
  advise(this, partialListNote(response));
}

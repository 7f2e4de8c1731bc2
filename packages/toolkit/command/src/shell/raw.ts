import { unescape as decoded } from "node:querystring";
import { type Operation, record } from "@codesec/model";
import type { Client } from "@codesec/runtime";
import type { RawFlags } from "../built-in.ts";
import { withLargeIntegers } from "../calls/large-integers.ts";
import { type Answered, moreIn } from "../calls/partial-list.ts";
import { type Context, messageOf } from "../context.ts";
import { fieldNames } from "../own-flags.ts";
import { needsConsent } from "../reference/help.ts";
import { approvedClient } from "./consent.ts";
import { readInput } from "./input.ts";
import { withOutput } from "./output-file.ts";
import { formatOf } from "./records.ts";
import { advise, writeResult } from "./result.ts";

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
  const model = await this.api.model();
  const { operations, profile } = model;
  const method = verb.toUpperCase();
  // With no schema to go by, any field may be right.
  const fields = fieldNames(flags)?.map((name) => ({ name, path: name.split("."), isGuess: true }));
  const view = { format: formatOf(this, flags, "json"), fields, known: [] };
  const body = flags.input === undefined ? undefined : await readInput(this, flags.input, flags);
  function send(plain: Client, signal: AbortSignal): Promise<Answered> {
    const { client, input } = withLargeIntegers(model, { inputs: [] }, { client: plain, input: { body } });
    return client.raw.withResponse(method, path, { ...input, signal, parseAs: flags.raw ? "bytes" : "json" });
  }
  const names = (profile.clientParameters ?? []).map(({ name }) => name);
  const client = await approvedClient(this, {
    flags,
    start: send,
    clientParameters: names.filter((name) => path.includes(`{${name}}`)),
    needsConsent: [{ method }, ...operations.filter((each) => isRouteOf(each, method, path))].some(
      needsConsent,
    ),
  });
  if (!client) return;
  await withOutput(this, flags.output, async (out) => {
    const answer = await send(client, this.signal).catch((cause: unknown) => {
      throw new Error(messageOf(cause).replace("is not JSON.", "is not JSON: --raw writes it as it is."), {
        cause,
      });
    });
    const query = Object.fromEntries(new URLSearchParams(path.split("?")[1]));
    const effect = method === "GET" ? "read" : "write";
    const more = moreIn({ method, effect }, { ...query, ...record(body) }, answer);
    const isRefused = more && !flags["allow-partial"];
    await writeResult(isRefused ? this : out, answer.data, view);
    const part = more && `This is only a part of the list: the response ${more.says}.`;
    if (isRefused)
      throw new Error(
        `${part}\nName each page in the path's query, or give --allow-partial to accept a part.`,
      );
    advise(this, part);
  });
}

import { resolve } from "node:path";
import { type Context, count } from "@codesec/command";
import { exportSboms, SbomError, type SbomFile } from "@codesec/jobs";
import { beginReport } from "../report.ts";
import { idsOfFlag } from "../tag/id-list.ts";
import type { SbomFlags } from "./command.ts";

export async function runSbom(this: Context, flags: SbomFlags): Promise<void> {
  const { tag: tags, all, ref, concurrency } = flags;
  if (Boolean(flags.id || tags) === (all === true))
    throw new Error("Select projects with --id or --tag, or else with --all.");
  const request = {
    ids: idsOfFlag(flags.id),
    tags,
    all,
    ref,
    out: resolve(this.cwd, flags.out),
    cyclonedxVersion: flags["cyclonedx-version"],
    skipExisting: flags["skip-existing"],
  };
  const { client, run, print } = await beginReport(this, flags, ["id", "name", "path", "status", "problem"]);

  function report(files: SbomFile[]): Promise<void> {
    const amount = (wanted: SbomFile["status"]): number =>
      files.filter(({ status }) => status === wanted).length;
    const kept = amount("kept") > 0 ? `, and kept ${amount("kept")} from before` : "";
    return print({
      json: { files },
      table: () => [`Wrote ${count(amount("written"), "SBOM")} to ${request.out}${kept}.`],
      rows: () => files.map((file) => ({ ...file })),
      remarks: [],
    });
  }
  try {
    await report(await run((options) => exportSboms(client, request, { ...options, concurrency })));
  } catch (error) {
    if (error instanceof SbomError) await report(error.files);
    throw error;
  }
}

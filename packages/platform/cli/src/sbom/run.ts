import { resolve } from "node:path";
import { type Context, count } from "@codesec/command";
import { exportSboms, SbomError, type SbomFile } from "@codesec/jobs";
import { connect } from "../connect.ts";
import { withProgress } from "../progress.ts";
import { viewOf } from "../report-format.ts";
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
  const view = viewOf(this, flags, ["id", "name", "path", "status", "problem"]);
  const { client, source, heading } = await connect(this, flags);
  (view.as === "table" ? this.stdout : this.stderr).print([heading]);

  const report = async (files: SbomFile[]): Promise<void> => {
    if (view.as === "json") return this.stdout.printJson({ ...source, files });
    if (view.as !== "table") return view.printRows(files.map((file) => ({ ...file })));
    const amount = (wanted: SbomFile["status"]): number =>
      files.filter(({ status }) => status === wanted).length;
    const kept = amount("kept") > 0 ? `, and kept ${amount("kept")} from before` : "";
    this.stdout.print([`Wrote ${count(amount("written"), "SBOM")} to ${request.out}${kept}.`]);
  };
  try {
    await report(
      await withProgress(this, (progress) =>
        exportSboms(client, request, { concurrency, progress, signal: this.signal }),
      ),
    );
  } catch (error) {
    if (error instanceof SbomError) await report(error.files);
    throw error;
  }
}

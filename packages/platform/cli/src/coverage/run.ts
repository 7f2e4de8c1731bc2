import type { Context } from "@codesec/command";
import { count } from "@codesec/command";
import { findUnchecked } from "@codesec/jobs";
import { connect } from "../connect.ts";
import { withProgress } from "../progress.ts";
import type { CoverageFlags } from "./command.ts";

export async function runCoverage(this: Context, flags: CoverageFlags): Promise<void> {
  const { client, source, heading } = await connect(this, flags);
  if (!flags.json) this.stdout.print([heading, ""]);
  const { totalProjects, unchecked } = await withProgress(this, (progress) =>
    findUnchecked(client, { progress, signal: this.signal }),
  );

  if (flags.json) return this.stdout.printJson({ ...source, totalProjects, unchecked });
  this.stdout.print([
    ...unchecked.map(({ id, name }) => `  ${name} (id ${id})`),
    ...(unchecked.length > 0 ? [""] : []),
    `No dependency data: ${unchecked.length.toLocaleString("en-US")} of ${count(totalProjects, "project")}.`,
  ]);
}

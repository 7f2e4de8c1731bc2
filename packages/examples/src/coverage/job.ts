import { parseArgs } from "node:util";
import { connect } from "../job/connect.ts";
import type { Job } from "../job/job.ts";
import { count, print, printJson, withProgress } from "../job/terminal.ts";
import { findUnchecked } from "./find-unchecked.ts";

export const coverage: Job = {
  usage: `Usage: npm run coverage -- [options]

Lists the projects that have no dependency data, archived ones included.

  --json     print the report as JSON
  --sandbox  use made-up data, not the CODESEC_ variables

Exit code: 0 listed, 2 could not check.`,

  async run(args, io) {
    const { values } = parseArgs({
      args,
      options: { json: { type: "boolean" }, sandbox: { type: "boolean" } },
    });
    const { client, source, heading } = await connect(io, values.sandbox);
    if (!values.json) print(io.stdout, [heading, ""]);
    const { totalProjects, unchecked } = await withProgress(io, (progress) =>
      findUnchecked(client, { progress }),
    );

    if (values.json) printJson(io.stdout, { ...source, totalProjects, unchecked });
    else {
      print(io.stdout, [
        ...unchecked.map(({ id, name }) => `  ${name} (id ${id})`),
        ...(unchecked.length > 0 ? [""] : []),
        `No dependency data: ${unchecked.length.toLocaleString("en-US")} of ${count(totalProjects, "project")}.`,
      ]);
    }
    return 0;
  },
};

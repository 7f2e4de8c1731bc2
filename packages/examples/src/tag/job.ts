import { parseArgs } from "node:util";
import { connect } from "../job/connect.ts";
import { filled, wholeNumber } from "../job/flags.ts";
import type { Io, Job } from "../job/job.ts";
import { count, print, withProgress } from "../job/terminal.ts";
import { addTags, type Outcome, turnOnManagedScans } from "./apply.ts";
import { missingTags } from "./plan.ts";
import { selectProjects } from "./select.ts";

export const tag: Job = {
  usage: `Usage: npm run tag -- [options]

Adds tags to projects, keeping those that they have, and turns on managed scans.
It changes nothing without --apply. Repeat --name, --id or --add to give several.

  --name <text>     select the projects whose name contains this
  --id <id>         select this project
  --all             select every project
  --add <tag>       add this tag
  --managed-scans   turn on managed diff and full scans
  --apply           make the changes
  --batch-size <n>  how many projects in one edit (default 100)
  --sandbox         use made-up data, not the CODESEC_ variables

Exit code: 0 done, 1 some projects failed, 2 could not finish.`,

  async run(args, io) {
    const { values } = parseArgs({
      args,
      options: {
        name: { type: "string", multiple: true },
        id: { type: "string", multiple: true },
        all: { type: "boolean", default: false },
        add: { type: "string", multiple: true },
        "managed-scans": { type: "boolean" },
        apply: { type: "boolean" },
        "batch-size": { type: "string", default: "100" },
        sandbox: { type: "boolean" },
      },
    });
    const selection = { names: filled("name", values.name), ids: filled("id", values.id), all: values.all };
    const [tags, scans] = [filled("add", values.add), values["managed-scans"]];
    const size = wholeNumber("batch-size", values["batch-size"], 1000);
    const named = selection.names.length + selection.ids.length > 0;
    if (selection.all ? named : !named) {
      throw new Error("Select projects with --name or --id, or else with --all.");
    }
    if (tags.length === 0 && !scans) throw new Error("Give --add <tag>, --managed-scans, or both.");

    const { client, heading } = await connect(io, values.sandbox);
    print(io.stdout, [heading, ""]);
    const projects = await selectProjects(client, selection);
    if (projects.length === 0) throw new Error("No project matches.");
    const untagged = projects.filter((project) => missingTags(project, tags).length > 0);
    const changing = scans ? projects : untagged;
    const summary = `${count(projects.length, "project")} selected, ${changing.length} to change.`;

    if (!values.apply) {
      const lines = changing.map((project) => {
        const adding = missingTags(project, tags).map((each) => `+${each}`);
        return `  ${project.name}: ${[...adding, ...(scans ? ["managed scans on"] : [])].join(", ")}`;
      });
      print(io.stdout, [...lines, summary, "This was a dry run. Give --apply to make the changes."]);
      return 0;
    }
    print(io.stdout, [summary]);
    // Two passes, so that a project that cannot be scanned still gets its tags.
    let failed = 0;
    if (untagged.length > 0)
      failed += await report(io, "Tags", untagged.length, addTags(client, untagged, tags, size));
    if (scans)
      failed += await report(
        io,
        "Managed scans",
        projects.length,
        turnOnManagedScans(client, projects, size),
      );
    return failed > 0 ? 1 : 0;
  },
};

/** Runs one pass and prints how far it got, even when a call ends it early. Resolves to the number that failed. */
async function report(
  io: Io,
  pass: string,
  total: number,
  outcomes: AsyncIterable<Outcome>,
): Promise<number> {
  const failures: string[] = [];
  let done = 0;
  try {
    await withProgress(io, async (progress) => {
      for await (const { project, problem } of outcomes) {
        if (problem) failures.push(`  ${project.name} (id ${project.id}): ${problem}`);
        else done++;
        progress(`${pass}: ${done + failures.length} of ${total}`);
      }
    });
    return failures.length;
  } finally {
    const left = total - done - failures.length;
    const unfinished = left > 0 ? `, ${left} not confirmed. It is safe to run this again` : "";
    print(io.stdout, [`${pass}: ${done} done, ${failures.length} failed${unfinished}.`, ...failures]);
  }
}

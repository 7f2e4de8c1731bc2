import { addTags, missingTags, type Outcome, selectProjects, turnOnManagedScans } from "@codesec/jobs";
import { connect } from "../connect.ts";
import { type Context, EXIT } from "../context.ts";
import { count } from "../formats/text.ts";
import { withProgress } from "../io/progress.ts";
import type { TagFlags } from "./command.ts";

export async function runTag(this: Context, flags: TagFlags): Promise<void> {
  const selection = { names: flags.name ?? [], ids: flags.id ?? [], all: flags.all === true };
  const [tags, scans, size] = [[...new Set(flags.add)], flags["managed-scans"], flags["batch-size"]];
  const named = selection.names.length + selection.ids.length > 0;
  if (selection.all ? named : !named) {
    throw new Error("Select projects with --name or --id, or else with --all.");
  }
  if (tags.length === 0 && !scans) throw new Error("Give --add <tag>, --managed-scans, or both.");

  const { client, heading } = await connect(this, flags);
  this.stdout.print([heading, ""]);
  const projects = await selectProjects(client, selection);
  if (projects.length === 0) throw new Error("No project matches.");
  const untagged = projects.filter((project) => missingTags(project, tags).length > 0);
  const changing = scans ? projects : untagged;
  const summary = `${count(projects.length, "project")} selected, ${changing.length} to change.`;

  if (!flags.apply) {
    const lines = changing.map((project) => {
      const adding = missingTags(project, tags).map((each) => `+${each}`);
      return `  ${project.name}: ${[...adding, ...(scans ? ["managed scans on"] : [])].join(", ")}`;
    });
    this.stdout.print([...lines, summary, "This was a dry run. Give --apply to make the changes."]);
    return;
  }
  this.stdout.print([summary]);
  // Two passes, so that a project that cannot be scanned still gets its tags.
  let failed = 0;
  if (untagged.length > 0)
    failed += await report(this, "Tags", untagged.length, addTags(client, untagged, tags, size));
  if (scans)
    failed += await report(
      this,
      "Managed scans",
      projects.length,
      turnOnManagedScans(client, projects, size),
    );
  if (failed > 0) this.exitCode = EXIT.found;
}

/** Runs one pass and prints how far it got, even when a call ends it early. Resolves to the number that failed. */
async function report(
  context: Context,
  pass: string,
  total: number,
  outcomes: AsyncIterable<Outcome>,
): Promise<number> {
  const failures: string[] = [];
  let done = 0;
  try {
    await withProgress(context, async (progress) => {
      for await (const { project, problem } of outcomes) {
        if (problem) failures.push(`  ${project.name} (id ${project.id}): ${problem}`);
        else done++;
        progress({ doing: pass, done: done + failures.length, total });
      }
    });
    return failures.length;
  } finally {
    const left = total - done - failures.length;
    const unfinished = left > 0 ? `, ${left} not confirmed. It is safe to run this again` : "";
    context.stdout.print([`${pass}: ${done} done, ${failures.length} failed${unfinished}.`, ...failures]);
  }
}

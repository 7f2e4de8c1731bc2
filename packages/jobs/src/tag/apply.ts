import type { BulkEditChange, Client, Project } from "@codesec/sdk";
import { bulkEditProjects } from "@codesec/sdk/experimental";
import { batches } from "../batches.ts";
import { groupByNewTags, missingTags } from "./plan.ts";
import { reread } from "./select.ts";

/** What became of one project. With no `problem`, it has the change. */
export interface Outcome {
  project: Project;
  problem?: string | undefined;
}

export async function* addTags(
  client: Client,
  projects: Project[],
  tags: string[],
  size: number,
): AsyncGenerator<Outcome> {
  for (const batch of groupByNewTags(projects, tags).flatMap((group) => batches(group.projects, size))) {
    // Someone may have tagged a project since the listing, and the edit would undo that.
    const current = await reread(client, batch);
    const currentIds = new Set(current.map(({ id }) => String(id)));
    for (const project of batch) {
      if (!currentIds.has(String(project.id)))
        yield { project, problem: "It was deleted or renamed meanwhile" };
    }
    for (const project of current) if (missingTags(project, tags).length === 0) yield { project };
    for (const group of groupByNewTags(current, tags)) {
      yield* edit(client, group.projects, { updateTags: true, tags: group.tags });
    }
  }
}

export async function* turnOnManagedScans(
  client: Client,
  projects: Project[],
  size: number,
): AsyncGenerator<Outcome> {
  for (const batch of batches(projects, size)) {
    yield* edit(client, batch, { managedScans: { diffScan: true, fullScan: true } });
  }
}

async function* edit(client: Client, projects: Project[], change: BulkEditChange): AsyncGenerator<Outcome> {
  const ids = projects.map(({ id }) => String(id));
  const result = await bulkEditProjects(client, { filters: { ids }, change }, { allowPartial: true });
  const updated = new Set(result.updatedRepoIds.map(String));
  const strays = [...updated].filter((id) => !ids.includes(id));
  if (strays.length > 0)
    throw new Error(`The server also changed projects outside the batch: ${strays.join(", ")}.`);

  const outcomes = projects.map((project): Outcome => {
    const id = String(project.id);
    const failure = result.errors.find((error) =>
      error.ids?.length ? error.ids.map(String).includes(id) : !updated.has(id),
    );
    if (failure) return { project, problem: failure.message || failure.code || "The server refused" };
    return updated.has(id) ? { project } : { project, problem: "The server did not confirm it" };
  });
  if (result.errors.length > 0 && !outcomes.some(({ problem }) => problem)) {
    throw new Error(`The server reported errors that fit no project: ${JSON.stringify(result.errors)}`);
  }
  yield* outcomes;
}

import type { Client } from "@codesec/sdk";
import { listProjects } from "@codesec/sdk/experimental";
import type { JobOptions } from "../progress.ts";
import { idOf, textOf } from "./reply-fields.ts";

export interface KnownProject {
  name: string | undefined;
  url: string | undefined;
  tags: string[];
  /** Whether the filter for archived projects lists it. */
  listedAsArchived: boolean;
}

/** Every project, by id. The plain listing may leave out archived ones, so those are asked for too. */
export async function projectsById(
  client: Client,
  { progress, signal }: JobOptions,
): Promise<Map<string, KnownProject>> {
  const known = new Map<string, KnownProject>();
  for (const listedAsArchived of [false, true]) {
    const input = listedAsArchived ? { filter: { statuses: ["PROJECT_STATUS_ARCHIVED" as const] } } : {};
    for await (const { projects } of listProjects.pages(client, input, { signal })) {
      for (const project of projects) {
        const id = idOf(project, "listProjects");
        const tags = Array.isArray(project.tags) ? project.tags.filter(textOf) : [];
        known.set(id, { name: textOf(project.name), url: textOf(project.url), tags, listedAsArchived });
      }
      progress?.({ doing: "Listing projects", done: known.size });
    }
  }
  return known;
}

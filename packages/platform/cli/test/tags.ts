import { getProject } from "@codesec/sdk/experimental";

const FIRST_ID = 42;

/** The tags of a deployment's first projects, each as one sorted text. */
export function tagsOf(client, amount) {
  const read = async (at) => (await getProject(client, { projectId: FIRST_ID + at })).project.tags ?? [];
  return Promise.all(Array.from({ length: amount }, async (_, at) => (await read(at)).toSorted().join(" ")));
}

/** The ids in each bulk edit that the server got. */
export function edits(sandbox) {
  return sandbox.requests.filter(({ method }) => method === "PATCH").map(({ body }) => body.filters.ids);
}

import { getProject } from "@codesec/sdk/experimental";

const FIRST_ID = 42;

/** The tags of a deployment's first projects, each as one sorted text. */
export function tagsOf(client, amount) {
  const read = async (at) => (await getProject(client, { projectId: FIRST_ID + at })).project.tags ?? [];
  return Promise.all(Array.from({ length: amount }, async (_, at) => (await read(at)).toSorted().join(" ")));
}

/** Each write that the server got: the ids of a bulk edit, or the method and project of a change of tags. */
export function edits(sandbox) {
  return sandbox.requests
    .filter(({ method }) => ["PATCH", "PUT", "DELETE"].includes(method))
    .map(({ method, path, body }) => body?.filters?.ids ?? `${method} ${path.split("/").at(-2)}`);
}

import { list, record } from "../json.ts";

interface Source {
  operationId: string;
  /** Field names, with `[]` for each item of a list. */
  path: string[];
  /** The record may be gone while the id is still listed, so a 404 proves nothing. */
  mayBeStale?: boolean;
}

/** Where a probe finds a value for each path parameter, best first. */
export const idSources: Record<string, Source[]> = {
  deploymentId: [{ operationId: "listAuthorizedResources", path: ["current", "[]", "deploymentId"] }],
  projectId: [{ operationId: "listProjects", path: ["projects", "[]", "id"] }],
  repositoryId: [
    { operationId: "listDependencyRepositories", path: ["repositorySummaries", "[]", "id"] },
    { operationId: "listProjects", path: ["projects", "[]", "id"] },
  ],
  repositoryTag: [{ operationId: "listProjects", path: ["projects", "[]", "tags", "[]"] }],
  issueId: [
    {
      operationId: "listSuggestedMemories",
      path: ["memories", "[]", "suggestionSources", "sources", "[]", "sampleIssueId"],
      mayBeStale: true,
    },
  ],
};

export function idsAt(body: unknown, path: string[]): string[] {
  const values = path.reduce<unknown[]>(
    (nodes, step) => nodes.flatMap((node) => (step === "[]" ? list(node) : [record(node)[step]])),
    [body],
  );
  const ids = values.filter((value) => typeof value === "string" || Number.isSafeInteger(value)).map(String);
  // An empty or dot segment would address another route.
  return [...new Set(ids)].filter((id) => !/^\.{0,2}$/.test(id));
}

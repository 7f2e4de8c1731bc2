import { found } from "@codesec/mock";
import type { MemoryDraft } from "@codesec/types";
import { caller } from "../data/deployment.ts";
import { findingById, snippetsOf } from "../data/findings.ts";
import type { Store, StoredProject } from "../data/store.ts";
import { now, toTimestamp } from "../data/time.ts";
import type { Handler } from "./handler.ts";

export const createMemory: Handler<"createMemory"> = (store, { body: { memory } }) => {
  const project = subjectOf(store, memory);
  return {
    memory: store.addMemory({
      createdBy: caller.name,
      createdAt: toTimestamp(now()),
      ...memory,
      ...(project && { repositoryName: project.name }),
      stage: "AI_MEMORY_STAGE_LIVE",
    }),
  };
};

export const listSuggestedMemories: Handler<"listSuggestedMemories"> = (store) => ({
  memories: [...store.memories.values()],
});

export const deleteMemory: Handler<"deleteMemory"> = (store, { path: { memoryId } }) => {
  found(store.memories.get(memoryId), "memory", memoryId);
  store.memories.delete(memoryId);
  return {};
};

export const createCombinedTask: Handler<"createCombinedTask"> = (store, { body: { task, filter } }) => {
  for (const id of new Set(task?.issueIds)) found(findingById(store, id), "issue", id);
  subjectOf(store, task?.memory ?? {});
  const count = store.written.combinedTasks.push({ task, filter });
  return { numAnalyzed: String(new Set(task?.issueIds).size), groupId: String(count), failures: [] };
};

export const getIssueCodeSnippets: Handler<"getIssueCodeSnippets"> = (store, { path: { issueId } }) => ({
  codeSnippets: snippetsOf(found(findingById(store, issueId), "issue", issueId)),
});

/** The project that a memory is about. It refuses a memory that names an unknown project or tag. */
function subjectOf(store: Store, { repositoryId, projectTagId }: MemoryDraft): StoredProject | undefined {
  if (projectTagId !== undefined) found(store.tagName(projectTagId), "tag", projectTagId);
  return repositoryId ? found(store.project(repositoryId), "repository", repositoryId) : undefined;
}

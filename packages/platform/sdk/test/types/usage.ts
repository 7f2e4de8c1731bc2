// Compiled by types.test.ts against the built package, and never run.

import * as root from "@codesec/sdk";
import {
  ApiError,
  CodesecError,
  createClient,
  knownValues,
  type Memory,
  PartialFailureError,
  type Project,
  type ScanStatus,
} from "@codesec/sdk";
import * as beta from "@codesec/sdk/beta";
import * as api from "@codesec/sdk/experimental";
import { nodeTransport } from "@codesec/sdk/node";
import { expectTypeOf } from "vitest";

const client = createClient({
  token: async () => "t",
  deploymentId: 1,
  transport: nodeTransport(),
  hooks: [{ onRetry: (event) => event.error.status }],
});
createClient({ fetch });

// An endpoint that the spec lacks has the type that its caller gives it.
expectTypeOf(await client.raw("GET", "/a")).toBeUnknown();
expectTypeOf(await client.raw<Project>("GET", "/a/{id}", { path: { id: 1 } })).toEqualTypeOf<Project>();
expectTypeOf(await client.raw("GET", "/a", { parseAs: "text" })).toBeString();
expectTypeOf((await client.raw.withResponse<number[]>("GET", "/a")).data).toEqualTypeOf<number[]>();
for await (const item of root.rawItems<Project>(client, "GET", "/a", {
  pagination: { cursor: "c", items: "i" },
})) {
  expectTypeOf(item).toEqualTypeOf<Project>();
}
// A program may stand in for an operation with a function of its own that reads the client's deployment.
expectTypeOf<Parameters<typeof api.getProject>[0]>().toEqualTypeOf<root.Client>();

// Results need no `!` on the envelope or on what identifies a record.
const { project } = await api.getProject(client, { projectId: 42 });
expectTypeOf(project).toEqualTypeOf<Project>();
expectTypeOf(project.id).toEqualTypeOf<number>();
expectTypeOf(project.tags).toEqualTypeOf<string[] | undefined>();
for await (const item of api.listProjects.items(client)) expectTypeOf(item).toEqualTypeOf<Project>();
for await (const page of api.listProjects.pages(client, {}, { prefetch: false }))
  expectTypeOf(page.projects).toEqualTypeOf<Project[]>();
const { data, response } = await api.createMemory.withResponse(client, { memory: { content: "x" } });
expectTypeOf(data.memory).toEqualTypeOf<Memory>();
expectTypeOf(data.memory.id).toEqualTypeOf<string>();
expectTypeOf(response).toEqualTypeOf<Response>();
const task = await api.createCombinedTask(client, {}, { allowPartial: true });
expectTypeOf(task).toExtend<{ [key: string]: unknown }>();
expectTypeOf(task.failures).toEqualTypeOf<unknown[] | undefined>();
expectTypeOf(await client.raw("GET", "/x", { query: { page: 0 } })).toBeUnknown();

// Any id goes anywhere, as do dates, readonly lists, interfaces, and records from responses.
const names = ["api"] as const;
interface Answers {
  size: number;
}
declare const answers: Answers;
await api.bulkEditProjects(
  client,
  { filters: { ids: [project.id, "7"], lastScanSince: new Date() }, change: { tags: project.tags } },
  { allowPartial: true },
);
await api.listLockfiles(client, { repositoryId: project.id, dependencyFilter: { repositoryId: ["7", 8] } });
await api.listProjects(client, { filter: { names, statuses: knownValues.ProjectStatus } });
await api.submitSurveyResponse(client, { surveyName: "s", data: answers });
await api.createCombinedTask(client, { task: { memory: data.memory } });
await beta.getBacklogByProduct(client, {
  deploymentId: 2,
  filters: { timePeriod: { since: new Date(), until: "2026-01-01T00:00:00Z" } },
});

// An open enum takes new values, through openapi-fetch's types too.
export const status: ScanStatus = "SCAN_STATUS_ADDED_LATER";
const typed = await client.GET("/api/auth/authorized_resources");
export const sourceType: string | undefined = typed.data?.current[0]?.sourceType;
const { repo } = await api.syncProject(client, { repoId: 1 });
export const running = repo.latestScan?.status === "SCAN_STATUS_RUNNING";

export async function recover(error: unknown): Promise<void> {
  if (error instanceof PartialFailureError)
    expectTypeOf(error.result.updatedRepoIds).toEqualTypeOf<string[] | undefined>();
  if (error instanceof ApiError) expectTypeOf(error.status).toEqualTypeOf<number>();
  if (!(error instanceof CodesecError)) return;
  await api.listProjects(client, { pageToken: error.resumeFrom });
  await api.listDependencyRepositories(client, { cursor: error.resumeFrom });
}

// @ts-expect-error A path id is required.
await api.getProject(client);
// @ts-expect-error The field is `filter`.
await api.listProjects(client, { filters: {} });
// @ts-expect-error The field is `names`.
api.listProjects.items(client, { filter: { name: ["api"] } });
// @ts-expect-error The enum is closed.
await api.listProjects(client, { filter: { statuses: ["PROJECT_STATUS_UNSPECIFIED"] } });
// @ts-expect-error It takes no input.
await api.listAuthorizedResources(client, { deploymentId: 1 });
// @ts-expect-error Only responses have a stage.
await api.createMemory(client, { memory: { stage: "AI_MEMORY_STAGE_LIVE" } });
// @ts-expect-error Only a bulk edit can fail in part.
await api.getProject(client, { projectId: 1 }, { allowPartial: true });
// @ts-expect-error It is not paged.
api.getProject.items;
// @ts-expect-error A project has no such field.
project.archived;
// @ts-expect-error It is beta.
api.getBacklogByProduct;
// @ts-expect-error It is experimental.
beta.listProjects;
// @ts-expect-error It is experimental.
root.listProjects;
// @ts-expect-error The spec has no such path.
await client.GET("/api/nowhere");

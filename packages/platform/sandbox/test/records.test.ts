import { expect, test } from "vitest";
import { createSandbox } from "../src/index.ts";
import { allItems, attempt, call, names, operations } from "./call.ts";

test("a memory is created, listed and deleted", async () => {
  const sandbox = createSandbox({ projects: 0 });
  const { id } = sandbox.addProject({ name: "acme/api" });
  const { memory } = await call(sandbox, "createMemory", {
    memory: { id: "1", content: "Safe", repositoryId: `${id}` },
  });
  expect(memory).toMatchObject({
    id: "301",
    content: "Safe",
    repositoryName: "acme/api",
    stage: "AI_MEMORY_STAGE_LIVE",
  });
  expect(await call(sandbox, "listSuggestedMemories")).toEqual({ memories: [memory] });
  expect(await call(sandbox, "deleteMemory")).toEqual({});
  expect(await call(sandbox, "listSuggestedMemories")).toEqual({ memories: [] });
  expect((await attempt(sandbox, "deleteMemory")).status).toBe(404);
});

test("tasks, review-comment content, users and survey responses are recorded", async () => {
  const sandbox = createSandbox();
  const task = { task: { issueIds: ["1001"] }, filter: { cves: ["CVE-2021-44228"] } };
  await call(sandbox, "createCombinedTask", task);
  const content = await call(sandbox, "createReviewCommentContent", {
    reviewCommentProductContent: { content: "Ask us" },
  });
  await call(sandbox, "addDeploymentUser", { email: "security-team@example.com" });
  const survey = await call(sandbox, "submitSurveyResponse", { surveyName: "onboarding", data: { size: 5 } });

  expect(content.reviewCommentProductContent).toMatchObject({ id: "1", content: "Ask us" });
  expect(survey.response).toMatchObject({ id: 1, surveyName: "onboarding", data: { size: 5 } });
  expect(sandbox.records).toMatchObject({
    combinedTasks: [task],
    reviewCommentContents: [content.reviewCommentProductContent],
    addedUsers: [{ email: "security-team@example.com" }],
    surveyResponses: [survey.response],
  });
});

test("notifications come in pages, and each names a project that exists", async () => {
  const sandbox = createSandbox();
  const notifications = await allItems(sandbox, "listUnreadNotifications");
  expect(sandbox.requests).toHaveLength(3);
  expect(new Set(notifications.map(({ id }) => id)).size).toBe(notifications.length);
  for (const { link, description } of notifications) {
    const { project } = await call(sandbox, "getProject", undefined, {
      path: { projectId: link.split("/")[2] },
    });
    expect(description).toContain(project.name);
  }
});

test("a suggestion's issue has a snippet, and a supply-chain snippet is from the project's lockfile", async () => {
  const sandbox = createSandbox();
  const snippet = async (issueId) =>
    (await call(sandbox, "getIssueCodeSnippets", undefined, { path: { issueId } })).codeSnippets[0];
  const [suggestion] = (await call(sandbox, "listSuggestedMemories")).memories;
  expect((await snippet(suggestion.suggestionSources.sources[0].sampleIssueId)).content).not.toBe("");

  const snippets = await Promise.all(Array.from({ length: 20 }, (_, at) => snippet(1001 + at)));
  const { path, content } = snippets.find((each) => each.path.includes("lock"));
  const [name, version] = content.split(" ");
  expect(await allItems(sandbox, "listLockfiles", { dependencyFilter: { name, version } })).toEqual([
    { lockfilePath: path, numDependencies: 1 },
  ]);
});

test("webhooks, ticketing, the app's status and the resources follow the data", async () => {
  const sandbox = createSandbox({ projects: 0 });
  const view = async () => [
    names((await call(sandbox, "listNotificationWebhooks")).webhooks),
    (await call(sandbox, "listTicketingInstances")).instances[0].automationStates.sca,
    (await call(sandbox, "getScmAppStatus")).installed,
  ];
  expect(await view()).toEqual([["SIEM feed"], false, false]);
  sandbox.addProject({ name: "acme/api", teams: ["core"], dependencies: [{ name: "a", version: "1.0.0" }] });
  expect(await view()).toEqual([["SIEM feed", "Alerts for core"], true, true]);

  const { deployment } = await call(sandbox, "addDeploymentUser");
  const { current } = await call(sandbox, "listAuthorizedResources");
  expect(current).toMatchObject([{ name: deployment.name, deploymentId: Number(deployment.id) }]);
});

test("a draft is stored whole, less the fields that the spec lacks", async () => {
  const sandbox = createSandbox();
  const exampleOf = (operationId) => operations.find(({ id }) => id === operationId).example;
  const { memory: draft } = exampleOf("createMemory");
  const { memory } = await call(sandbox, "createMemory", { memory: { ...draft, contnet: "x" } });
  expect(memory).toMatchObject(draft);
  expect(memory).not.toHaveProperty("contnet");

  const { task, filter } = exampleOf("createCombinedTask");
  await call(sandbox, "createCombinedTask", { task: { ...task, regnerate: true }, filter });
  await call(sandbox, "createReviewCommentContent", {
    reviewCommentProductContent: { contnet: "x", productContent: { free: 1 } },
  });
  expect(sandbox.records.combinedTasks).toEqual([{ task, filter }]);
  expect(sandbox.records.reviewCommentContents).toEqual([
    { id: "1", productContent: { free: 1, productType: "PRODUCT_SAST" } },
  ]);
});

import { createRequire } from "node:module";
import { exampleInput } from "@codesec/model";
import { loadModel } from "@codesec/model/load";
import { expect, test } from "vitest";
import { createCommand } from "../../src/index.ts";
import { connectAgent, runLine } from "../in-process.ts";
import { figmaQueries } from "./figma-queries.ts";

const { model } = await loadModel([
  createRequire(import.meta.url).resolve("@figma/rest-api-spec/openapi/openapi.yaml"),
]);
const program = createCommand({ name: "figma", model });

test("every operation of a published document has help, and a request for its example", async () => {
  expect(model.operations.length).toBeGreaterThan(40);
  for (const operation of model.operations) {
    const command = [operation.group, operation.command];
    expect((await runLine(program, [...command, "--help"])).stdout).toContain(operation.path);
    const stdin = JSON.stringify(exampleInput(model, operation));
    const { stdout, stderr } = await runLine(program, [...command, "--input", "-", "--dry-run"], { stdin });
    expect(stderr).toBe("");
    expect(JSON.parse(stdout).method).toBe(operation.method);
  }
});

test("on Figma's document, 31 of 36 queries find their operation, and 20 put it first", async () => {
  const { ask } = await connectAgent(program);
  const ranks = [];
  for (const [query, ...right] of figmaQueries) {
    expect(model.operations.map(({ name }) => name)).toEqual(expect.arrayContaining(right));
    const { operations } = await ask("search_operations", { query });
    ranks.push(operations.findIndex(({ name }) => right.includes(name)));
  }
  expect(ranks.filter((rank) => rank >= 0).length).toBeGreaterThanOrEqual(31);
  expect(ranks.filter((rank) => rank === 0).length).toBeGreaterThanOrEqual(20);
});

test("every operation of Figma's can be described within the limit", async () => {
  const { ask } = await connectAgent(program);
  for (const { name } of model.operations) {
    expect(await ask("describe_operation", { name })).toMatchObject({
      name,
      inputSchema: { type: "object" },
    });
  }
});

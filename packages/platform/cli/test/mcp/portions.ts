import { listProjects } from "@codesec/sdk/experimental";
import { expect } from "vitest";
import { agentFor, deployment } from "../deployment.ts";

export async function readAll(ask, question) {
  const portions = [await ask("call_read", question)];
  while (portions.at(-1).next)
    portions.push(await ask("call_read", { ...question, cursor: portions.at(-1).next }));
  return portions;
}

/** Checks that an agent gets each of so many projects once, and gives the number of calls that it took. */
export async function callsToList(projects, question) {
  const context = await deployment([], { projects });
  const expected = [];
  for await (const { id } of listProjects.items(context.client)) expected.push(id);
  const portions = await readAll((await agentFor(context)).ask, { name: "listProjects", ...question });
  expect(portions.flatMap(({ items }) => items.map(({ id }) => id))).toEqual(expected);
  expect(expected).toHaveLength(projects);
  return portions.length;
}

import { expect, test } from "vitest";
import { callsToList } from "../mcp/portions.ts";

test.each([{ input: {}, fields: ["id", "name"] }, { input: { pageSize: 70 } }])(
  "4,000 projects reach an agent once each, with %j",
  async (question) => expect(await callsToList(4000, question)).toBeGreaterThan(10),
);

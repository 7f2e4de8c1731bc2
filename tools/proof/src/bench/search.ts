import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { githubDocument } from "./cache.ts";
import { heldOut, tuning } from "./github-queries.ts";
import { type Settings, table } from "./report.ts";
import { runTool } from "./tools.ts";

interface Listed {
  operations: { name: string; operationId?: string }[];
}

/** How often `codesec mcp` finds the operation that a person's words mean, among GitHub's. */
export async function benchSearch({ cache }: Settings): Promise<string> {
  const { folder, failure } = runTool("codesec", githubDocument(cache), cache);
  if (failure) throw new Error(failure);
  const { operations }: Listed = JSON.parse(readFileSync(join(folder, "model.json"), "utf8"));
  const ids = new Map(operations.map(({ name, operationId }) => [name, operationId]));

  const home = dirname(createRequire(import.meta.url).resolve("@codesec/cli/package.json"));
  const args = [join(home, "bin/codesec.js"), "mcp", "--api", folder];
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));

  const rows: string[][] = [];
  for (const [label, queries] of Object.entries({ "used for tuning": tuning, "held out": heldOut })) {
    const ranks: number[] = [];
    for (const [query, ...answers] of queries) {
      const result = await client.callTool({ name: "search_operations", arguments: { query } });
      const found = (result.structuredContent as unknown as Listed).operations;
      ranks.push(found.findIndex(({ name }) => answers.includes(ids.get(name) ?? "")));
    }
    const counts = [ranks, ranks.filter((rank) => rank >= 0), ranks.filter((rank) => rank === 0)];
    rows.push([label, ...counts.map(({ length }) => `${length}`)]);
  }
  await client.close();
  return table([`Search among ${operations.length} operations`, "queries", "found", "first"], rows);
}

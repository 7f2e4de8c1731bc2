import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";
import { userEnvironment } from "../../../src/environment.ts";
import { user } from "./setting.ts";

/** The package's own command, with `env` for its variables. `json` also expects success, and parses the output. */
export function shellOf(api, env) {
  const run = (args, options) => user.run(api.bin, args.map(String), { env, reject: false, ...options });
  return { run, json: async (...args) => JSON.parse((await run(args, { reject: true })).stdout) };
}

/** The package's MCP server, as a host starts it. It ends with the test. */
export async function agentOf(api, env, flags = []) {
  const host = new Client({ name: "test", version: "1" });
  const args = ["mcp", "--allow-writes", ...flags];
  await host.connect(
    new StdioClientTransport({
      command: api.bin,
      args,
      env: { ...userEnvironment(), ...env },
      stderr: "ignore",
    }),
  );
  onTestFinished(() => host.close());

  const call = (tool, input) => host.callTool({ name: tool, arguments: input });
  async function answer(tool, input) {
    const { isError, content, structuredContent } = await call(tool, input);
    if (isError) throw new Error(content[0].text);
    return structuredContent;
  }
  return {
    host,
    call,
    answer,
    read: async (name, input) => (await answer("call_read", { name, input })).result,
    write: async (name, input) => (await answer("call_write", { name, input })).result,
    async list(name, input, fields) {
      const all = [];
      let cursor: string | undefined;
      do {
        const { items, next } = await answer("call_read", { name, input, fields, cursor });
        all.push(...items);
        cursor = next;
      } while (cursor);
      return all;
    },
  };
}

import { PassThrough } from "node:stream";
import { Client } from "@modelcontextprotocol/client";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { expect, onTestFinished } from "vitest";
import { codesec } from "../../src/codesec.ts";

/** Runs `codesec mcp` in this process, and connects to it. `ask` holds every result to the rules that all share. */
export async function agentFor({ env = {} }, ...flags) {
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  const io = { env, cwd: ".", stdin: () => stdin, stdout, stderr: new PassThrough() };
  const ended = codesec.run(["mcp", ...flags], { ...io, signal: new AbortController().signal });
  const client = new Client({ name: "test", version: "1" });
  // The server's transport only frames messages on two streams, so it serves for this end too.
  await client.connect(new StdioServerTransport(stdout, stdin));
  onTestFinished(async () => {
    stdin.end();
    expect(await ended).toBe(0);
  });

  async function call(name, args, options) {
    const result = await client.callTool({ name, arguments: args }, options);
    expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThanOrEqual(24_000);
    return result;
  }
  async function ask(...question) {
    const { isError, content, structuredContent } = await call(...question);
    expect(isError, content[0].text).toBeFalsy();
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);
    return structuredContent;
  }
  /** The text of a call that must fail. */
  async function refusal(...question) {
    const { isError, content, structuredContent } = await call(...question);
    expect(isError).toBe(true);
    expect(structuredContent?.items).toBeUndefined();
    return content[0].text;
  }
  return { client, ask, refusal };
}

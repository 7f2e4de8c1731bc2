// Runs a program with no process of its own. The tests of programs that are built on this package use it too.
import { tmpdir } from "node:os";
import { PassThrough, Readable, Writable } from "node:stream";
import { Client } from "@modelcontextprotocol/client";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { expect, onTestFinished } from "vitest";

/** Runs a command line in this process. `stdin` is its input, and any other option replaces that part of its `Io`. */
export async function runLine(program, line, { stdin = "", isTTY = false, columns = 100, ...io } = {}) {
  const output = { stdout: "", stderr: "" };
  const stream = (key) => {
    const write = (chunk, _encoding, done) => {
      output[key] += chunk;
      io.onOutput?.(output);
      done();
    };
    return Object.assign(new Writable({ write }), { isTTY, columns });
  };
  const code = await program.run(typeof line === "string" ? line.split(" ") : line, {
    env: {},
    cwd: tmpdir(),
    stdin: () =>
      stdin instanceof Readable ? stdin : Object.assign(Readable.from([Buffer.from(stdin)]), { isTTY }),
    stdout: stream("stdout"),
    stderr: stream("stderr"),
    signal: new AbortController().signal,
    ...io,
  });
  return { code, ...output };
}

/** Runs `NAME mcp` in this process, and connects to it. Every result is held to the rules that all share. */
export async function connectAgent(program, flags = [], env = {}) {
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  const ended = runLine(program, ["mcp", ...flags], { env, stdout, stdin });
  const client = new Client({ name: "test", version: "1" });
  // The server's transport only frames messages on two streams, so it serves for this end too.
  await client.connect(new StdioServerTransport(stdout, stdin));
  onTestFinished(async () => {
    stdin.end();
    expect((await ended).code).toBe(0);
  });

  async function call(name, args, options) {
    const result = await client.callTool({ name, arguments: args }, options);
    expect(
      Buffer.byteLength(JSON.stringify({ ...result, content: result.content.slice(0, 1) })),
    ).toBeLessThanOrEqual(24_000);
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
  return { client, call, ask, refusal };
}

/** Every item of a list, as an agent reads it, or "error". */
export async function readAsAgent({ call }, question, options) {
  const all = [];
  let cursor;
  do {
    const { isError, structuredContent } = await call("call_read", { ...question, cursor }, options);
    if (isError) return "error";
    all.push(...structuredContent.items);
    cursor = structuredContent.next;
  } while (cursor);
  return all;
}

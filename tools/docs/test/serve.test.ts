import { spawn } from "node:child_process";
import { once } from "node:events";
import { createSandbox } from "@codesec/sandbox";
import { expect, onTestFinished, test } from "vitest";
import { serveSite } from "../src/server.ts";

async function serve(port) {
  const server = await serveSite(
    new Map([
      ["index.html", "Hello"],
      ["404.html", "<head>No such page"],
    ]),
    createSandbox(),
    port,
  );
  onTestFinished(server.close);
  return server;
}

function command(...args) {
  const child = spawn(process.execPath, ["--import", "tsx", "src/cli.ts", ...args]);
  onTestFinished(() => child.kill());
  return child;
}

test("a second server takes a free port, unless it was asked for the taken one", async () => {
  const [first, second] = [await serve(), await serve()];
  expect(second.url).not.toBe(first.url);
  expect(await (await fetch(second.url)).text()).toBe("Hello");
  const { port } = new URL(first.url);
  await expect(serve(Number(port))).rejects.toThrow(`Port ${port} is taken`);
});

test("any address but those of the site's own files gets its page for a wrong one", async () => {
  const { url } = await serve(0);
  const response = await fetch(`${url}/package.json`);
  expect([response.status, await response.text()]).toEqual([404, expect.stringContaining("No such page")]);
});

test("the command prints settings that reach the sandbox, and Ctrl-C ends it cleanly", async () => {
  const child = command("serve", "--", "--port", "0");
  const [printed] = await once(child.stdout, "data");
  const [, url, token] = /CODESEC_BASE_URL=(http:\/\/127\.0\.0\.1:\d+) CODESEC_TOKEN=(\S+)/.exec(printed);

  expect(await (await fetch(`${url}/document.js`)).text()).toContain(token);
  const response = await fetch(`${url}/api/v2/deployments/1/projects/list`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body: JSON.stringify({ pageSize: 2 }),
  });
  expect((await response.json()).projects).toHaveLength(2);

  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("a port that is no number is refused", async () => {
  const child = command("serve", "--port", "80a");
  const [[printed], [status]] = await Promise.all([once(child.stderr, "data"), once(child, "exit")]);
  expect(String(printed)).toContain('--port must be a whole number from 0 to 65535, got "80a"');
  expect(status).toBe(1);
});

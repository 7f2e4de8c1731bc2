import { expect, test, vi } from "vitest";
import { createCommand } from "../src/index.ts";
import { connectAgent, runLine } from "./in-process.ts";
import { fixture } from "./support.ts";

const program = createCommand({ name: "my-shop", version: "3.1.4", model: await fixture("shop") });

test.each([
  ["--help", "my-shop orders"],
  ["help", "my-shop orders"],
  ["help orders list", "my-shop orders list"],
  ["orders create --help", "my-shop orders create"],
  ["api --help", "my-shop api"],
  ["mcp --help", "my-shop mcp"],
  ["sandbox --help", "--port"],
  ["completion bash", "complete -o default -F _my_shop my-shop"],
  ["completion zsh", "compdef _my_shop my-shop"],
  ["completion fish", "complete -c my-shop"],
  ["--version", "3.1.4"],
  ["ordrs", "my-shop: "],
  ["orders list", "my-shop: Missing or empty: MY_SHOP_BASE_URL or --base-url, MY_SHOP_TOKEN."],
  ["orders list --api elsewhere", "No flag registered for --api"],
])("%s says %j, and nothing of ours", async (line, words) => {
  const { stdout, stderr } = await runLine(program, line);
  expect(stdout + stderr).toContain(words);
  expect(stdout + stderr).not.toMatch(/codesec/i);
});

test("its MCP server has its name, four small tools and a sandbox", async () => {
  const { client, ask } = await connectAgent(program, ["--sandbox", "--allow-writes"]);
  expect(client.getServerVersion()).toMatchObject({ name: "my-shop", version: "3.1.4" });
  const list = await client.listTools();
  expect(list.tools).toHaveLength(4);
  expect(JSON.stringify(list)).not.toMatch(/codesec/i);
  expect((await ask("call_read", { name: "listOrders" })).items.length).toBeGreaterThan(0);
});

test("`sandbox` prints the variables that point the command at it", async () => {
  const stop = new AbortController();
  let printed = "";
  const onOutput = ({ stdout }) => {
    printed = stdout;
  };
  const served = runLine(program, "sandbox --port 0", { signal: stop.signal, onOutput });
  await vi.waitUntil(() => printed, { timeout: 50_000 });
  const env = Object.fromEntries(
    [...printed.matchAll(/^export (\w+)=(.*)/gm)].map((match) => match.slice(1)),
  );
  const result = await runLine(program, "orders list --max-items 1", { env });
  stop.abort();
  await served;
  expect(Object.keys(env)).toEqual(["MY_SHOP_BASE_URL", "MY_SHOP_TOKEN"]);
  expect([result.code, JSON.parse(result.stdout).length]).toEqual([0, 1]);
});

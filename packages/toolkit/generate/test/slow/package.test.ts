// From a document to a tarball, and from that to programs in a project that has nothing of ours.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { run, writeJson } from "../project.ts";

const root = mkdtempSync(join(tmpdir(), "package-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

const OWN_BIN = join(import.meta.dirname, "../../node_modules/.bin");
const TSC = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const isOfWorkspace = (name) =>
  /^(npm_|pnpm_|node_path$)/i.test(name) &&
  !/^npm_config_(registry|userconfig|cache|cafile|(https_)?proxy)$/i.test(name);
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOfWorkspace(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_prefer_offline: "true",
};

async function exec(cwd, command, args, input = "") {
  const running = promisify(execFile)(command, args, { cwd, env });
  running.child.stdin.end(input);
  return running.catch((error) => Promise.reject(new Error(`${error.message}${error.stdout}`)));
}

/** Generates, adds the owner's files, generates again, packs, and installs the tarball in an empty project. */
async function published(name, flags) {
  const [out, project] = [join(root, name), join(root, `${name}-user`)];
  const args = [
    join(import.meta.dirname, "../fixtures/orders.yaml"),
    "--out",
    out,
    "--package",
    "@acme/sdk",
    ...flags,
  ];
  expect(await run(args)).toMatchObject({ status: 0 });
  const manifest = JSON.parse(readFileSync(join(out, "package.json"), "utf8"));
  manifest.exports["./money"] = { import: "./dist/money.mjs", require: "./dist/money.cjs" };
  writeJson(out, "package.json", { ...manifest, version: "2.0.0" });
  writeFileSync(join(out, "money.ts"), "export const cents = (amount: number) => amount * 100;");
  writeFileSync(join(out, "main.ts"), 'export * from "./index.js";\nexport const region = "eu";');
  expect(await run(args)).toMatchObject({ status: 0 });
  await exec(out, "npm", ["install"]);
  await exec(out, "npm", ["pack"]);
  expect(await run([...args, "--check"])).toMatchObject({ status: 0 });

  const tarball = join(out, "acme-sdk-2.0.0.tgz");
  mkdirSync(project);
  writeJson(project, "package.json", { private: true, type: "module" });
  await exec(project, "npm", ["install", tarball]);
  return { out, project, tarball };
}

const USAGE = `
  const fetch = async (url) => Response.json({ id: 7, item: String(url), count: 3 });
  const client = sdk.createClient({ token: "t", fetch });
  Promise.all([sdk.getOrder(client, { id: 7 }), beta.getForecast(client)]).then(([order, { count }]) =>
    console.log(order.item, count, money.cents(2), sdk.region, typeof node.nodeTransport, typeof experimental));`;
const MODULES = { sdk: "", beta: "/beta", experimental: "/experimental", node: "/node", money: "/money" };

describe.each([
  ["plain", []],
  ["with-bin", ["--bin", "acme"]],
])("the %s package", (name, flags) => {
  let made;
  beforeAll(async () => {
    made = await published(name, flags);
  }, 600_000);

  test("neither its folder nor its users get a package of ours from a registry", () => {
    for (const folder of [made.out, made.project])
      expect(readFileSync(join(folder, "package-lock.json"), "utf8")).not.toMatch(/codesec/i);
    const installed = readdirSync(join(made.project, "node_modules"));
    expect(installed.filter((each) => /^(ajv|@modelcontextprotocol)$/.test(each))).toHaveLength(
      flags.length ? 2 : 0,
    );
  });

  test("publint and attw pass", async () => {
    const { messages } = await publint({
      pack: { tarball: new Uint8Array(readFileSync(made.tarball)).buffer },
      strict: true,
    });
    expect(messages).toEqual([]);
    const { stdout } = await exec(root, join(OWN_BIN, "attw"), [made.tarball, "--format", "ascii"]);
    expect(stdout).toContain("No problems found");
  }, 300_000);

  test("it works from an ES module and from CommonJS, and the README's samples compile", async () => {
    const { project } = made;
    const imports = Object.entries(MODULES).map(
      ([local, path]) => `import * as ${local} from "@acme/sdk${path}";`,
    );
    const source = imports.join("\n") + USAGE.replace("(url)", "(url: unknown)");
    const readme = readFileSync(join(project, "node_modules/@acme/sdk/README.md"), "utf8");
    const samples = [...readme.matchAll(/```ts\n(.*?)```/gs)].map(([, code], index) => [
      `sample${index}.mts`,
      code,
    ]);
    expect(samples.length).toBeGreaterThanOrEqual(3);
    const files = [["usage.mts", source], ["usage.cts", source], ...samples];
    for (const [file, text] of files) writeFileSync(join(project, file), text);
    const settings = ["--strict", "--module", "nodenext", "--target", "es2022", "--skipLibCheck"];
    await exec(project, process.execPath, [TSC, ...settings, ...files.map(([file]) => file)]);
    for (const file of ["usage.mjs", "usage.cjs"])
      expect((await exec(project, process.execPath, [file])).stdout).toBe(
        "https://orders.example/v1/orders/7 3 200 eu function object\n",
      );
  }, 300_000);

  if (!flags.length) return;
  const acme = (args, input?) =>
    exec(made.project, join(made.project, "node_modules/.bin/acme"), args, input);

  test("its sandbox keeps what the SDK writes", async () => {
    for (const [type, load] of [
      ["module", "await import"],
      ["commonjs", "require"],
    ]) {
      const script = `const sdk = ${load}("@acme/sdk"), { createSandbox } = ${load}("@acme/sdk/sandbox");
        const client = sdk.createClient(createSandbox().clientOptions);
        sdk.createOrder(client, { item: "rocket" }).then(({ id }) => sdk.getOrder(client, { id })).then(({ item }) => console.log(item));`;
      const { stdout } = await exec(made.project, process.execPath, [`--input-type=${type}`, "-e", script]);
      expect(stdout).toBe("rocket\n");
    }
  });

  test("its command works, and says its own name and never ours", async () => {
    expect((await acme(["--version"])).stdout).toBe("2.0.0\n");
    expect(JSON.parse((await acme(["listOrders", "--sandbox", "--json"])).stdout).length).toBeGreaterThan(1);
    const hello = {
      protocolVersion: "2025-06-18",
      capabilities: {},
      clientInfo: { name: "test", version: "1" },
    };
    const messages = [
      { id: 1, method: "initialize", params: hello },
      { id: 2, method: "tools/list" },
    ];
    const lines = messages.map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
    const texts = [
      (await acme(["mcp", "--sandbox"], lines.join(""))).stdout,
      await acme(["getOrder", "--id", "1"]).catch(({ message }) => message),
    ];
    for (const args of ["--help", "orders get --help", "mcp --help", "sandbox --help", "completion bash"])
      texts.push((await acme(args.split(" "))).stdout);
    expect(texts[1]).toContain("ACME_TOKEN");
    for (const text of texts) {
      expect(text).toContain("acme");
      expect(text).not.toMatch(/codesec/i);
    }
  });
});

test("a toolkit that was installed from git makes the same package", async () => {
  // Such an install holds our packages inside one, whose manifest alone lists their libraries.
  const holder = join(root, "from-git");
  const toolkit = join(import.meta.dirname, "../../..");
  const libraries = {};
  for (const name of readdirSync(toolkit)) {
    const { dependencies, devDependencies, ...manifest } = JSON.parse(
      readFileSync(join(toolkit, name, "package.json"), "utf8"),
    );
    const copy = join(holder, "dist/node_modules", manifest.name);
    for (const each of manifest.files)
      cpSync(join(toolkit, name, each), join(copy, each), { recursive: true });
    writeJson(copy, "package.json", manifest);
    for (const [library, range] of Object.entries(dependencies ?? {}))
      if (!library.startsWith("@codesec/")) libraries[library] = range;
  }
  writeJson(holder, "package.json", { dependencies: libraries });
  cpSync(join(toolkit, "../../LICENSE"), join(holder, "LICENSE"));
  await exec(holder, "npm", ["install", "--ignore-scripts"]);

  const args = [
    join(import.meta.dirname, "../fixtures/orders.yaml"),
    "--out",
    join(root, "same"),
    "--package",
    "acme",
    "--bin",
    "acme",
  ];
  await exec(root, process.execPath, [
    join(holder, "dist/node_modules/@codesec/generate/bin/codesec-generate.js"),
    ...args,
  ]);
  expect(await run([...args, "--check"])).toMatchObject({ status: 0, stderr: "" });
}, 600_000);

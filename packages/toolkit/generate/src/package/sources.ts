// The files that turn an SDK's folder into a package that builds.
import type { Section, TextFile } from "../emit/emitter.ts";
import { literal } from "../emit/source-text.ts";
import { FOLDER } from "../layout.ts";
import { vendorSpecifier } from "./vendor.ts";

export const BUILD_TOOLS: Record<string, string> = {
  "@types/node": "^20.19.0",
  tsdown: "0.21.10",
  typescript: "~5.9.3",
};

export const YOURS: string = `${FOLDER.notice} To make this file your own, delete this line.`;

const READ_MODEL = `JSON.parse(readFileSync(new URL("./model.json", import.meta.url), "utf8"))`;

/** The entries that a package has besides the SDK's own. */
export function entryModules(bin: string | undefined): Section[] {
  const node = {
    file: "node.ts",
    statements: [`export * from "${vendorSpecifier("@codesec/runtime/node")}";`],
  };
  return bin ? [node, { file: "sandbox.ts", statements: [sandboxSource()] }] : [node];
}

/** The files that a package's owner may take over. */
export function buildFiles(bin: string | undefined): TextFile[] {
  return [
    ...(bin ? [{ file: "cli.ts", text: `#!/usr/bin/env node\n// ${YOURS}\n\n${commandSource(bin)}` }] : []),
    { file: "tsdown.config.ts", text: `// ${YOURS}\n\n${buildConfig(bin)}` },
    { file: "tsconfig.json", text: `// ${YOURS}\n${TSCONFIG}` },
    { file: ".gitignore", text: `# ${YOURS}\nnode_modules/\ndist/\n*.tgz\n` },
  ];
}

function commandSource(bin: string): string {
  return `import { readFileSync } from "node:fs";
import manifest from "./package.json" with { type: "json" };
import { createCommand } from "${vendorSpecifier("@codesec/command")}";

await createCommand({
  name: ${literal(bin)},
  version: manifest.version,
  model: () => ${READ_MODEL},
}).main();
`;
}

function sandboxSource(): string {
  return `import { readFileSync } from "node:fs";
import * as mock from "${vendorSpecifier("@codesec/mock")}";

export type Sandbox = mock.Sandbox;
export type SandboxOptions = Omit<mock.SandboxOptions, "model">;

/**
 * A stand-in for the API, with made-up data. It needs no socket, and keeps what you write.
 *
 * @example
 * const client = createClient(createSandbox().clientOptions);
 */
export function createSandbox(options?: SandboxOptions): Sandbox {
  return mock.createSandbox({ ...options, model: ${READ_MODEL} });
}`;
}

function buildConfig(bin: string | undefined): string {
  const command = `\n  { ...shared, entry: ["cli.ts"], format: "esm", dts: false, copy: ["model.json"] },`;
  return `import { existsSync, readFileSync } from "node:fs";
import { defineConfig, type UserConfig } from "tsdown";

// Each export of package.json that names ./dist/x.mjs is built from x.ts.
const exported = JSON.stringify(JSON.parse(readFileSync("package.json", "utf8")).exports);
const names = exported.match(/(?<="\\.\\/dist\\/)[^"]+(?=\\.mjs")/g) ?? [];
const entry = Object.fromEntries(names.map((name) => [name, \`\${name}.ts\`]));
// A main.ts of your own takes the place of index.ts, which it can export again with more.
if (existsSync("main.ts")) entry.index = "main.ts";

const shared: UserConfig = {
  target: "es2022",
  fixedExtension: true,
  logLevel: "warn",
  checks: { pluginTimings: false },
};

export default defineConfig([
  // Jest, on its defaults, refuses import() in CommonJS.
  { ...shared, entry, format: ["esm", "cjs"], dts: true, outputOptions: { dynamicImportInCjs: false } },${bin ? command : ""}
]);
`;
}

const TSCONFIG = `{
  "compilerOptions": {
    "target": "ES2022",
    "module": "NodeNext",
    "types": ["node"],
    "strict": true,
    "resolveJsonModule": true,
    "skipLibCheck": true,
    "noEmit": true
  },
  "exclude": ["dist", "node_modules", "vendor"]
}
`;

import { parseArgs } from "node:util";
import manifest from "../package.json" with { type: "json" };
import { parseReadings } from "./reading-flags.ts";
import { createSandbox, defaults, limits } from "./sandbox.ts";

const DEFAULT_PORT = 4010;

const HELP = `Usage: codesec-sandbox [options]

Serves a stateful stand-in for the Code Security Platform API, with made-up data.

  --port <number>      the port, or 0 for any free one (default ${DEFAULT_PORT})
  --host <address>     the address to listen on (default 127.0.0.1)
  --projects <number>  how many projects to make up (default ${defaults.projects})
  --seed <number>      the same seed gives the same data (default ${defaults.seed})
  --reading <name=way> behave in another plausible way, such as includeArchived=too (repeatable)
  --rate-limit <n>     answer 429 past this many requests a second (default 0, no limit)
  --strict-auth        refuse the API token where the platform takes only a user's JWT
  -v, --version        show the version
  -h, --help           show this help

The data lives in memory. Stop with Ctrl-C.`;

/** Runs the command. It resolves once the server listens, and sets the exit code on a failure. */
export async function main(args: string[]): Promise<void> {
  try {
    await serve(args);
  } catch (error) {
    const inUse = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    const advice = inUse ? "Use --port 0 for any free port." : "See codesec-sandbox --help.";
    console.error(`codesec-sandbox: ${(error as Error).message}\n${advice}`);
    process.exitCode = 2;
  }
}

async function serve(args: string[]): Promise<void> {
  refuseLostFlags(args);
  const { values } = parseArgs({
    args,
    options: {
      port: { type: "string", default: String(DEFAULT_PORT) },
      host: { type: "string" },
      projects: { type: "string", default: String(defaults.projects) },
      seed: { type: "string", default: String(defaults.seed) },
      reading: { type: "string", multiple: true, default: [] },
      "rate-limit": { type: "string", default: "0" },
      "strict-auth": { type: "boolean" },
      version: { type: "boolean", short: "v" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(manifest.version);

  if (values.host === "") throw new Error("--host must not be empty.");
  const port = numberFlag("port", values.port, 65_535);
  const projects = numberFlag("projects", values.projects, limits.projects);
  const seed = numberFlag("seed", values.seed, limits.seed);
  const readings = parseReadings(values.reading);
  const rateLimit = numberFlag("rate-limit", values["rate-limit"], limits.rateLimit) || undefined;
  const strictAuth = values["strict-auth"];
  const sandbox = createSandbox({ seed, projects, readings, rateLimit, strictAuth, recordRequests: false });
  const server = await sandbox.listen({ port, host: values.host });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, server.close);

  // Every line is valid in a POSIX shell, so a script can source the output.
  console.log(`# Sandbox listening on ${server.url} (projects: ${projects}, seed: ${seed}). Ctrl-C stops it.
export CODESEC_BASE_URL=${server.url.includes("[") ? `'${server.url}'` : server.url}
export CODESEC_TOKEN=${sandbox.token}
export CODESEC_DEPLOYMENT_ID=${sandbox.deploymentId}`);
}

/** npm keeps the flags that stand before "--", and passes them on only as variables, often with no value. */
function refuseLostFlags(args: string[]): void {
  const { env } = process;
  // Under another script, such as a test run, the variables are that script's.
  if (!env.npm_lifecycle_script?.includes("codesec-sandbox")) return;
  const given = args.map((arg) => arg.split("=")[0]);
  const lost = ["port", "host", "projects", "seed", "rate-limit", "strict-auth", "reading"].find(
    (flag) => env[`npm_config_${flag.replace("-", "_")}`] && !given.includes(`--${flag}`),
  );
  if (!lost) return;
  const command =
    env.npm_command === "exec" ? "npx --no -- codesec-sandbox" : `npm run ${env.npm_lifecycle_event} --`;
  throw new Error(`npm kept --${lost} for itself. Put "--" before the flags: ${command} --${lost} <value>`);
}

function numberFlag(name: string, text: string, max: number): number {
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new Error(`--${name} must be a whole number from 0 to ${max}, got ${JSON.stringify(text)}.`);
}

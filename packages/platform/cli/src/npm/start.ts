import { VARIABLES } from "../connect.ts";
import { EXIT, type Io } from "../context.ts";
import { Output } from "../io/output.ts";
import { run } from "../run.ts";

const ADVISORIES = [
  "org.apache.logging.log4j:log4j-core@>=2.0.0 <2.15.0",
  "ua-parser-js@0.7.29 || 0.8.0 || 1.0.0",
];

/** Checks two well-known advisories: on the user's deployment, or on the sandbox when no variable is set. */
export async function start(args: string[], io: Io): Promise<number> {
  if (args.includes("--help") || args.includes("-h")) return run(["--help"], io);
  if (args.length > 0) throw new Error("It takes no arguments. Try: npm run exposure -- --help");
  // An empty variable counts as set, because that is how CI passes a secret that it has lost.
  const sandbox = VARIABLES.every((name) => io.env[name] === undefined);
  const code = await run(["exposure", ...(sandbox ? ["--sandbox"] : []), ...ADVISORIES], io);
  if (code !== EXIT.done && code !== EXIT.found) return code;

  const stdout = new Output(io.stdout, "standard output");
  stdout.print(["", "Try next:", ...suggestions(sandbox ? "-- --sandbox " : "-- ")]);
  if (sandbox) {
    stdout.print([
      "",
      "This ran on the sandbox's made-up data. To check your own deployment, set",
      `${VARIABLES.join(", ")}.`,
    ]);
  }
  await stdout.flush();
  return EXIT.done;
}

function suggestions(flags: string): string[] {
  const next: [command: string, purpose: string][] = [
    [`exposure ${flags}"lodash@<4.17.21"`, "check any package"],
    [`coverage ${flags}`, "see what went unchecked"],
    [`inventory ${flags}projects.csv`, "export every project"],
    [`tag ${flags}--name payments --add pci`, "plan a bulk edit"],
    [`trend ${flags}`, "chart the backlog"],
    ["docs", "browse the API"],
  ];
  return next.map(([command, purpose]) => `  npm run ${command.replace(/ -- $/, "").padEnd(44)}# ${purpose}`);
}

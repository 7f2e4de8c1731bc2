import { exposure } from "./exposure/job.ts";
import { VARIABLES } from "./job/connect.ts";
import type { Job } from "./job/job.ts";
import { print } from "./job/terminal.ts";

const ADVISORIES = [
  "org.apache.logging.log4j:log4j-core@>=2.0.0 <2.15.0",
  "ua-parser-js@0.7.29 || 0.8.0 || 1.0.0",
];

export const start: Job = {
  usage: `Usage: npm start

Runs the exposure job for two well-known advisories: on your deployment when the CODESEC_ variables
are set, and on the sandbox when none is.`,

  async run(args, io) {
    if (args.length > 0) throw new Error("It takes no arguments. Try: npm run exposure -- --help");
    // An empty variable counts as set, because that is how CI passes a secret that it has lost.
    const sandbox = VARIABLES.every((name) => io.env[name] === undefined);
    const missing = VARIABLES.filter((name) => !io.env[name]?.trim());
    if (!sandbox && missing.length > 0) {
      throw new Error(
        `Missing or empty: ${missing.join(", ")}. Set all three variables, or none for the sandbox.`,
      );
    }
    await exposure.run(sandbox ? ["--sandbox", ...ADVISORIES] : ADVISORIES, io);

    const flags = sandbox ? "-- --sandbox " : "-- ";
    const next: [command: string, purpose: string][] = [
      [`exposure ${flags}"lodash@<4.17.21"`, "check any package"],
      [`coverage ${flags}`, "see what went unchecked"],
      [`inventory ${flags}projects.csv`, "export every project"],
      [`tag ${flags}--name payments --add pci`, "plan a bulk edit"],
      [`trend ${flags}`, "chart the backlog"],
      ["docs", "browse the API"],
    ];
    print(io.stdout, [
      "",
      "Try next:",
      ...next.map(([command, purpose]) => `  npm run ${command.replace(/ -- $/, "").padEnd(44)}# ${purpose}`),
      ...(sandbox
        ? [
            "",
            "This ran on the sandbox's made-up data. To check your own deployment, set",
            `${VARIABLES.join(", ")}.`,
          ]
        : []),
    ]);
    return 0;
  },
};

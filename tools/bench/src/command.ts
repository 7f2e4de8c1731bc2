import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generate, writeFiles } from "@codesec/generate";
import { binOf } from "./bin-of.ts";
import { withServer } from "./child.ts";
import { driftDocument } from "./drift-documents.ts";
import { atMost, interleave, median, type Row, seconds } from "./measure.ts";

export const CODESEC = binOf("@codesec/cli", "codesec");
export const PRINT_PEAK =
  "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

/** Runs Node with no variable but these: one such as NODE_EXTRA_CA_CERTS slows every start, and flatters a ratio. */
function node(args: string[], env = {}): { ms: number; stdout: string; stderr: string } {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  const ms = performance.now() - started;
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  return { ms, stdout, stderr };
}

/** How long help takes, beside Node's own start. */
export async function benchHelp(rounds = 41): Promise<Row[]> {
  const out = mkdtempSync(join(tmpdir(), "help-bench-"));
  try {
    const document = join(out, "api.json");
    writeFileSync(document, driftDocument(1.25, false));
    const { model, output } = await generate([document], { out });
    writeFiles(out, output);
    const runs = {
      node: { args: ["-e", "0"], shows: "" },
      root: { args: [CODESEC, "--help"], shows: "exposure" },
      operation: { args: [CODESEC, "--api", out, "operation200", "--help"], shows: "--field9" },
    };
    const samples = await interleave(rounds, ["node", "root", "operation"], (name) => {
      const { ms, stdout } = node(runs[name].args);
      if (!stdout.includes(runs[name].shows)) throw new Error(`The help lacks ${runs[name].shows}.`);
      return ms;
    });
    const row = (measure: string, ms: number, limit: number): Row => {
      const bare = median(samples.node);
      return atMost(
        `${measure}, over node -e 0 (${ms.toFixed(0)} ms, ${bare.toFixed(0)} ms)`,
        ms / bare,
        limit,
      );
    };
    return [
      row("codesec --help", median(samples.root), 2),
      row(`A command's help among ${model.operations.length} operations`, median(samples.operation), 3),
    ];
  } finally {
    rmSync(out, { recursive: true });
  }
}

/** How the time and peak memory of `codesec projects list` grow with five times the projects. */
export function benchListing(rounds = 3, total = 200_000): Promise<Row[]> {
  return withServer("projects-server", 0, async (url) => {
    const samples = await interleave(rounds, ["small", "large"], (name) => {
      const count = name === "small" ? total : total * 5;
      const env = { CODESEC_BASE_URL: url, CODESEC_TOKEN: "bench-token", CODESEC_DEPLOYMENT_ID: `${count}` };
      const { ms, stdout, stderr } = node(["--import", PRINT_PEAK, CODESEC, "projects", "list"], env);
      if (JSON.parse(stdout).length !== count) throw new Error("The listing lost projects.");
      return { ms, mebibytes: Number(stderr) / 1024 };
    });
    const of = (name: "small" | "large", key: "ms" | "mebibytes"): number =>
      median(samples[name].map((sample) => sample[key]));
    const [small, large] = [of("small", "mebibytes"), of("large", "mebibytes")];
    return [
      {
        measure: `codesec projects list, ${total} projects`,
        value: `${seconds(of("small", "ms"))}, ${small.toFixed(0)} MiB`,
      },
      atMost(`Five times the projects: peak memory (${large.toFixed(0)} MiB)`, large / small, 1.3),
    ];
  });
}

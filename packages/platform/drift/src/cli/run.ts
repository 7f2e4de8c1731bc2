import { MATURITIES } from "@codesec/model";
import manifest from "../../package.json" with { type: "json" };
import { linesOf } from "../error.ts";
import { type Finding, severities } from "../finding.ts";
import { acceptorOf, entryOf, readBaseline, writeBaseline } from "../report/baseline.ts";
import { plain } from "../report/escape.ts";
import { formats } from "../report/formats.ts";
import { commands } from "./commands.ts";
import { type Options, readOptions, usage } from "./options.ts";

export interface Exit {
  /** 0 for nothing failing, 1 for drift, 2 for could not check. */
  status: 0 | 1 | 2;
  stdout: string;
  stderr: string;
}

export async function run(args: string[]): Promise<Exit> {
  try {
    const options = readOptions(args);
    if (typeof options === "object") return await check(options);
    return { status: 0, stdout: `${options === "help" ? usage : manifest.version}\n`, stderr: "" };
  } catch (error) {
    // Our own faults too: left to Node they would exit with 1, which means drift.
    const lines = linesOf(error);
    return { status: 2, stdout: "", stderr: lines.map((line) => `codesec-drift: ${plain(line)}\n`).join("") };
  }
}

async function check(options: Options): Promise<Exit> {
  const { baseline, updateBaseline, failOn, format } = options;
  let accepted = baseline ? readBaseline(baseline, updateBaseline) : [];
  const { covers, ...result } = await commands[options.command](options);
  const all = result.findings.filter(({ operation }) => covers(operation));
  if (baseline && updateBaseline) {
    accepted = [...accepted.filter(({ operation }) => !covers(operation)), ...all.map(entryOf)];
    writeBaseline(baseline, accepted);
  }
  const isAccepted = acceptorOf(accepted);
  const fresh = all.filter((found) => !isAccepted(found));
  const mayFail = ({ severity }: Finding): boolean =>
    severity === "breaking" || (severity === "unjudged" && options.failOnUnjudged);
  // An operation that states no level has not warned anyone, so it fails at every level.
  const isPromised = ({ maturity }: Finding): boolean =>
    MATURITIES.indexOf(maturity ?? "stable") >= MATURITIES.indexOf(failOn);
  const failing = new Set(fresh.filter((found) => mayFail(found) && isPromised(found)));
  const lines = formats[format]({
    ...result,
    findings: severities.flatMap((severity) => fresh.filter((found) => found.severity === severity)),
    failing,
    accepted: all.length - fresh.length,
    verbose: options.verbose,
  });
  const incomplete = result.skipped?.filter(({ failed }) => failed) ?? [];
  return {
    status: failing.size > 0 ? 1 : incomplete.length > 0 ? 2 : 0,
    stdout: `${lines.join("\n")}\n`,
    stderr: incomplete
      .map(
        ({ operationId, reason }) => `codesec-drift: could not check ${plain(`${operationId}: ${reason}`)}\n`,
      )
      .join(""),
  };
}

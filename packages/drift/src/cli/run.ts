import manifest from "../../package.json" with { type: "json" };
import { messageOf } from "../error.ts";
import { type Finding, maturities } from "../finding.ts";
import { entryOf, keyOf, readBaseline, writeBaseline } from "../report/baseline.ts";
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
    return { status: 2, stdout: "", stderr: `codesec-drift: ${plain(messageOf(error))}\n` };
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
  const known = new Set(accepted.map(keyOf));
  const fresh = known.size > 0 ? all.filter((found) => !known.has(keyOf(entryOf(found)))) : all;
  const [breaking, additive] = [fresh.filter(isBreaking), fresh.filter((found) => !isBreaking(found))];
  // An operation that states no level has not warned anyone, so it fails at every level.
  const failing = new Set(
    breaking.filter(({ maturity }) => maturities.indexOf(maturity ?? "stable") >= maturities.indexOf(failOn)),
  );
  const lines = formats[format]({
    ...result,
    findings: [...breaking, ...additive],
    failing,
    accepted: all.length - fresh.length,
  });
  const incomplete = result.skipped?.filter(({ failed }) => failed) ?? [];
  return {
    status: failing.size > 0 ? 1 : incomplete.length > 0 ? 2 : 0,
    stdout: `${lines.join("\n")}\n`,
    stderr: incomplete
      .map(({ operationId, reason }) => `codesec-drift: could not check ${operationId}: ${reason}\n`)
      .join(""),
  };
}

const isBreaking = ({ severity }: Finding): boolean => severity === "breaking";

import { MATURITIES } from "@codesec/model";
import {
  buildApplication,
  buildCommand,
  buildRouteMap,
  type Command,
  type CommandContext,
  run as runApplication,
} from "@stricli/core";
import { type Api, apiInFolder } from "../api.ts";
import {
  emptyBaseline,
  readBaseline,
  updated,
  withoutAccepted,
  writeBaseline,
} from "../baseline/baseline.ts";
import { DriftError, linesOf } from "../error.ts";
import { routeOf, severities } from "../findings/difference.ts";
import { type Finding, findingOf } from "../findings/finding.ts";
import { plain } from "../report/escape.ts";
import { formats } from "../report/formats.ts";
import { diff, live, provider, type Request } from "./checks.ts";
import { type Flags, flags, parsePath } from "./flags.ts";

export interface Program {
  /** @example "acme-drift" */
  name: string;
  /** @example "1.0.0" */
  version: string;
  /**
   * Gives the SDK that is checked when `--api` names none.
   * @example async () => apiInFolder("src/acme")
   */
  loadApi(): Promise<Api>;
}

export interface Exit {
  /** 0 for nothing failing, 1 for drift, 2 for could not check. */
  status: 0 | 1 | 2;
  stdout: string;
  stderr: string;
}

const checks = { provider, live, diff };

/** Runs a command line. It prints nothing, and never rejects. */
export async function run(args: string[], { name, version, loadApi }: Program): Promise<Exit> {
  const exit: Exit = { status: 0, stdout: "", stderr: "" };
  const complain = (lines: string[]): void => {
    exit.status ||= 2;
    for (const line of lines) exit.stderr += `${name}: ${plain(line)}\n`;
  };
  const command = (
    check: keyof typeof checks,
    brief: string,
    documents: { minimum?: number; maximum?: number },
  ): Command<CommandContext> =>
    buildCommand<Flags, string[]>({
      docs: { brief },
      parameters: {
        flags,
        positional: {
          kind: "array",
          ...documents,
          parameter: {
            parse: parsePath,
            placeholder: "document",
            brief: "A file, a URL or <git ref>:<path>",
          },
        },
      },
      async func({ api, ...given }, ...documents) {
        const operations = given.operations?.map((one) => one.trim()).filter(Boolean);
        const request = {
          ...given,
          api,
          operations,
          documents,
          loadApi: api ? async () => apiInFolder(api) : loadApi,
        };
        try {
          const { problems, ...report } = await reportOn(check, request);
          Object.assign(exit, report);
          if (problems.length > 0) complain(problems);
        } catch (error) {
          complain(linesOf(error));
        }
      },
    });
  const routes = {
    provider: command("provider", "Check that the provider's documents still fit the SDK", { minimum: 1 }),
    live: command("live", "Check a server's responses, with read calls and the SDK's variables", {
      maximum: 0,
    }),
    diff: command("diff", "List what changed from one OpenAPI document to another", {
      minimum: 2,
      maximum: 2,
    }),
  };
  const docs = {
    brief:
      "Finds changes in an API. Exits with 0 if nothing fails, 1 for drift, and 2 if it could not check.",
  };
  const app = buildApplication(buildRouteMap({ routes, docs }), {
    name,
    versionInfo: { currentVersion: version },
    scanner: { caseStyle: "allow-kebab-for-camel", allowArgumentEscapeSequence: true },
  });
  const stdout = {
    write: (text: string) => {
      exit.stdout += text;
    },
  };
  const stderr = { write: (text: string) => complain([`${text.trimEnd()} (see ${name} --help)`]) };
  // With no command, the library would show the help and pass, and a CI step would check nothing.
  if (args.length === 0) stderr.write("give a command: provider, live or diff");
  else await runApplication(app, args, { process: { stdout, stderr } });
  return exit;
}

async function reportOn(
  command: keyof typeof checks,
  request: Request,
): Promise<Omit<Exit, "stderr"> & { problems: string[] }> {
  const { baseline: file, updateBaseline, failOn, failOnUnjudged, format, verbose } = request;
  if (updateBaseline && !file) throw new DriftError("--update-baseline needs --baseline <file>");
  let baseline = file ? readBaseline(file, { mayBeNew: updateBaseline }) : emptyBaseline;
  const { covers, checked, skipped, ...result } = await checks[command](request);
  const differences = result.differences.filter(({ subject }) => covers(routeOf(subject)));
  if (file && updateBaseline) {
    baseline = updated(baseline, { command, differences, covers });
    writeBaseline(file, baseline);
  }
  const fresh = withoutAccepted(differences, baseline).map(findingOf);
  const fails = ({ severity, maturity }: Finding): boolean =>
    (severity === "breaking" || (severity === "unjudged" && failOnUnjudged)) &&
    // An operation that states no level has not warned anyone, so it fails at every level.
    MATURITIES.indexOf(maturity ?? "stable") >= MATURITIES.indexOf(failOn);
  const findings = severities.flatMap((severity) => fresh.filter((found) => found.severity === severity));
  const failing = new Set(findings.filter(fails));
  const accepted = differences.length - fresh.length;
  // A spec differs from its provider's from the start, so a first run is rarely clean.
  const flag = file ? "" : "--baseline drift-baseline.json ";
  const advice =
    failing.size > 0 && command !== "diff"
      ? `To accept these differences, run it again with ${flag}--update-baseline, and commit that file.`
      : undefined;
  return {
    status: failing.size > 0 ? 1 : 0,
    stdout: `${formats[format]({ findings, failing, accepted, checked, skipped, verbose, advice }).join("\n")}\n`,
    problems: (skipped ?? []).flatMap((it) =>
      it.failed ? `could not check ${it.operationId}: ${it.reason}` : [],
    ),
  };
}

import type { ReadOptions } from "@codesec/model/load";
import {
  type Application,
  buildApplication,
  buildCommand,
  buildRouteMap,
  type CommandContext,
  type PartialApplicationConfiguration,
  type StricliProcess,
  text_en,
} from "@stricli/core";
import manifest from "../../package.json" with { type: "json" };
import type { Flags } from "./job.ts";
import { printable } from "./printable.ts";

export interface CliContext extends CommandContext {
  process: StricliProcess;
}

const DOCUMENTS = {
  kind: "array",
  minimum: 1,
  parameter: { parse: String, placeholder: "document", brief: "An OpenAPI document, in JSON or YAML" },
} as const;

const text = (placeholder: string, brief: string) =>
  ({ kind: "parsed", parse: String, placeholder, brief }) as const;
const toggle = (brief: string) => ({ kind: "boolean", optional: true, withNegated: false, brief }) as const;

const REFERENCE_FLAGS = {
  allowRemoteRefs: toggle("Fetches what a $ref with a full URL points to"),
  allowOutsideRefs: toggle(
    "Follows a $ref to an absolute path, or out of the document's folder and this one",
  ),
};

// Every run builds these, so each holds only its flags, and leaves its work to a loader.
const generate = buildCommand<Flags, string[], CliContext>({
  loader: async () => (await import("./job.ts")).runJob,
  parameters: {
    positional: DOCUMENTS,
    flags: {
      out: text("folder", "Where the SDK goes. Files that the generator did not write are left alone"),
      overlay: {
        ...text("file", "An OpenAPI Overlay to apply first. Repeat it for several"),
        optional: true,
        variadic: true,
      },
      envPrefix: {
        ...text("NAME", "Lets the client read NAME_BASE_URL and NAME_TOKEN"),
        optional: true,
        parse(value) {
          if (/^[A-Za-z_]\w*$/.test(value)) return value;
          throw new Error("--env-prefix must be letters, digits and underscores, such as ACME.");
        },
      },
      package: { ...text("name", "Makes the folder a package that can be published"), optional: true },
      bin: { ...text("name", "Gives that package a command, an MCP server and a sandbox"), optional: true },
      ...REFERENCE_FLAGS,
      check: toggle("Writes nothing, and exits with 1 if the folder is stale"),
      strict: toggle("Writes nothing, and exits with 1, if an operation is skipped"),
    },
  },
  docs: {
    brief: "Turns OpenAPI documents into a TypeScript SDK",
    fullDescription: `Turns OpenAPI documents into a TypeScript SDK. With several, the first to describe a route wins.

Other commands
  codesec-generate suggest <document>...  Prints an overlay to review, with what the document leaves in doubt
  codesec-generate site <folder> --out <folder>  Writes a static reference for a generated SDK

Exit codes
  0  done, or up to date
  1  stale (--check), or an operation is skipped (--strict)
  2  could not do it, and the folder is as it was`,
  },
});

const routes = {
  suggest: buildCommand<ReadOptions, string[], CliContext>({
    async func(flags, ...documents) {
      const { suggest } = await import("../suggest/index.ts");
      this.process.stdout.write(await suggest(documents, flags));
    },
    parameters: { positional: DOCUMENTS, flags: REFERENCE_FLAGS },
    docs: { brief: "Prints an overlay to review, with what the document leaves in doubt" },
  }),
  site: buildCommand<{ out: string }, [folder: string], CliContext>({
    async func({ out }, folder) {
      const [{ generateSite }, { writeFiles }] = await Promise.all([
        import("../site.ts"),
        import("../output.ts"),
      ]);
      writeFiles(out, generateSite(folder));
      this.process.stdout.write(
        `Wrote the site to ${printable([out]).trimEnd()}. Open index.html there, or publish the folder.\n`,
      );
    },
    parameters: {
      positional: { kind: "tuple", parameters: [text("folder", "An SDK that codesec-generate wrote")] },
      flags: {
        out: text("folder", "Where the site goes. Files that the generator did not write are left alone"),
      },
    },
    docs: { brief: "Writes a static reference for a generated SDK" },
  }),
};

function describe(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return `codesec-generate: ${printable(message.split("\n")).trimEnd()}`;
}

/** Generating needs no command word, so it is an application of its own, and `--help` shows its flags. */
export function applicationFor([first = ""]: string[]): Application<CliContext> {
  const configuration: PartialApplicationConfiguration = {
    name: "codesec-generate",
    versionInfo: { currentVersion: manifest.version },
    scanner: { caseStyle: "allow-kebab-for-camel", allowArgumentEscapeSequence: true },
    documentation: { onlyRequiredInUsageLine: true, disableAnsiColor: true },
    determineExitCode: () => 2,
    localization: {
      text: {
        ...text_en,
        exceptionWhileParsingArguments: (error) => `${describe(error)}\nSee codesec-generate --help.`,
        exceptionWhileLoadingCommandFunction: describe,
        exceptionWhileRunningCommand: describe,
      },
    },
  };
  if (!Object.hasOwn(routes, first)) return buildApplication(generate, configuration);
  return buildApplication(buildRouteMap({ routes, docs: { brief: "" } }), configuration);
}

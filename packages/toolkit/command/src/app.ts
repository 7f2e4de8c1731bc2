import { type Application, buildApplication, buildRouteMap, FlagNotFoundError, text_en } from "@stricli/core";
import type { Api, Routes } from "./api.ts";
import { type Context, messageOf } from "./context.ts";

/** The nearest flag to `--token` is `--no-token`, which is the opposite of what was meant. */
const exceptionWhileParsingArguments: typeof text_en.exceptionWhileParsingArguments = (error, colors) =>
  error instanceof FlagNotFoundError && error.input === "token"
    ? "No flag takes the token, since other users can read a command line. Give --token-file."
    : text_en.exceptionWhileParsingArguments.call({ ...text_en, formatException: messageOf }, error, colors);

/** The flag library's application, with `routes` as its top level of commands. */
export function buildApp(api: Api, routes: Routes, hidden: string[] = []): Application<Context> {
  const root = buildRouteMap({
    // With a prototype, `constructor` would pass for a command.
    routes: Object.assign(Object.create(null) as Routes, routes),
    docs: {
      brief: api.description[0] ?? "",
      fullDescription: [
        ...api.description,
        `Every operation is a command. \`${api.program} operations\` lists them.`,
        "Give any command --sandbox to try it on made-up data.",
        "Exit code: 0 done or clean, 1 found something, 2 could not answer.",
      ].join("\n"),
      hideRoute: Object.fromEntries(hidden.map((name) => [name, true])),
    },
  });
  return buildApplication(root, {
    name: api.name,
    versionInfo: { currentVersion: api.version },
    scanner: { allowArgumentEscapeSequence: true },
    documentation: { onlyRequiredInUsageLine: true, disableAnsiColor: true },
    localization: {
      text: {
        ...text_en,
        exceptionWhileParsingArguments,
        formatException: messageOf,
        exceptionWhileRunningCommand: messageOf,
      },
    },
  });
}

import {
  type Application,
  buildApplication,
  buildRouteMap,
  type Command,
  type RouteMap,
  text_en,
} from "@stricli/core";
import manifest from "../package.json" with { type: "json" };
import type { Context } from "./context.ts";
import { coverage } from "./coverage/command.ts";
import { exposure } from "./exposure/command.ts";
import { inventory } from "./inventory/command.ts";
import { mcp } from "./mcp/command.ts";
import { api, completion, operations } from "./operations/built-in.ts";
import { tag } from "./tag/command.ts";
import { trend } from "./trend/command.ts";

// Every run loads these, so each holds only its flags, and leaves its work to a `loader`.
export const jobs = { exposure, inventory, coverage, tag, trend };

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** These serve any API. */
export const builtIn = { operations, api, mcp, completion };

export type Routes = Record<string, Command<Context> | RouteMap<Context>>;

/** The top level of commands. Loading a model takes time, so without one it has no operation. */
export interface Root {
  routes: Routes;
  hidden?: string[];
  description: string[];
}

export const OUR_ROOT: Root = {
  routes: { ...jobs, ...builtIn },
  description: [
    "The Code Security Platform, from a shell.",
    "Set CODESEC_BASE_URL and CODESEC_TOKEN, or give a command --sandbox to try it on made-up data.",
    "Every operation is a command too, such as `codesec projects list`. `codesec operations` lists them.",
    "With --api DIR, the operations are those of an API that codesec-generate wrote.",
  ],
};

export function buildApp({ routes, hidden = [], description }: Root): Application<Context> {
  const root = buildRouteMap({
    // With a prototype, `constructor` would pass for a command.
    routes: Object.assign(Object.create(null) as Routes, routes),
    docs: {
      brief: description[0] ?? "",
      fullDescription: [
        ...description,
        "Exit code: 0 done or clean, 1 found something, 2 could not answer.",
      ].join("\n"),
      hideRoute: Object.fromEntries(hidden.map((name) => [name, true])),
    },
  });
  return buildApplication(root, {
    name: "codesec",
    versionInfo: { currentVersion: manifest.version },
    scanner: { allowArgumentEscapeSequence: true },
    documentation: { onlyRequiredInUsageLine: true, disableAnsiColor: true },
    localization: {
      text: { ...text_en, formatException: messageOf, exceptionWhileRunningCommand: messageOf },
    },
  });
}

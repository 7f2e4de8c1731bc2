import { type Application, buildApplication, buildRouteMap, text_en } from "@stricli/core";
import manifest from "../package.json" with { type: "json" };
import type { Context } from "./context.ts";
import { coverage } from "./coverage/command.ts";
import { exposure } from "./exposure/command.ts";
import { inventory } from "./inventory/command.ts";
import { tag } from "./tag/command.ts";
import { trend } from "./trend/command.ts";

// Every run loads these, so each holds only its flags, and leaves its work to a `loader`.
export const jobs = { exposure, inventory, coverage, tag, trend };

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function buildApp(): Application<Context> {
  const root = buildRouteMap({
    routes: jobs,
    docs: {
      brief: "The Code Security Platform, from a shell",
      fullDescription: [
        "The Code Security Platform, from a shell.",
        "Set CODESEC_BASE_URL and CODESEC_TOKEN, or give a command --sandbox to try it on made-up data.",
        "Exit code: 0 done or clean, 1 found something, 2 could not answer.",
      ].join("\n"),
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

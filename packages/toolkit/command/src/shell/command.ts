// An operation as a command: its flags and its help. The work is loaded only when it runs.
import type { Model, Operation } from "@codesec/model";
import { buildCommand, type Command, type FlagParametersForType } from "@stricli/core";
import type { Api } from "../api.ts";
import { isWalked } from "../calls/schemas.ts";
import type { Context } from "../context.ts";
import { text, toggle } from "../flags.ts";
import { type SendFlags, type ShowFlags, sendFlags, showFlags } from "../own-flags.ts";
import { exampleCommand } from "../reference/example.ts";
import { type Flag, flagsOf } from "../reference/flags.ts";
import { flagHelp, needsConsent, summaryOf } from "../reference/help.ts";

export interface OperationFlags extends SendFlags, ShowFlags {
  "max-items"?: number;
  "resume-from"?: string;
  "allow-partial"?: boolean;
  "allow-unfiltered"?: boolean;
}

function count(value: string): number {
  if (/^[1-9]\d*$/.test(value)) return Number(value);
  throw new Error("it must be a whole number from 1.");
}

/** The library only collects an input's text. `input.ts` parses it, once it knows all that was given. */
function parameterOf(model: Model, flag: Flag): object {
  const { type, repeats, values, notes } = flagHelp(model, flag);
  return {
    kind: "parsed",
    parse: String,
    optional: true,
    variadic: repeats,
    inferEmpty: type === "boolean",
    placeholder: type,
    brief: `<${type}> ${notes}`,
    proposeCompletions: (start: string) => values.filter((value) => value.startsWith(start)),
  };
}

function descriptionOf({ program }: Api, model: Model, operation: Operation): string {
  const { name, description, method, path, effect, maturity, deprecated } = operation;
  const facts = [
    effect,
    maturity,
    deprecated && "deprecated",
    isWalked(operation) && "paged: it gives every item",
  ];
  return [
    description?.trim() || summaryOf(operation),
    `${name}: ${method} ${path} (${facts.filter(Boolean).join(", ")})`,
    operation.body?.open && "Its body may have fields with no flag. --input gives those.",
    needsConsent(operation) && "It asks before it sends. Where it can't ask, it needs --yes.",
    `EXAMPLE\n  ${exampleCommand(model, operation, program).join(" \\\n    ")}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function commandOf(api: Api, model: Model, operation: Operation): Command<Context> {
  const inputs = flagsOf(model, operation);
  const { bulk } = operation;
  const flags = {
    ...Object.fromEntries(inputs.map((flag) => [flag.name, parameterOf(model, flag)])),
    ...showFlags,
    "max-items": {
      kind: "parsed",
      parse: count,
      optional: true,
      placeholder: "n",
      brief: "Stop after this many items",
    },
    ...(isWalked(operation) && { "resume-from": text("cursor", "Go on from where a listing failed") }),
    ...(bulk && { "allow-partial": toggle("Exit 0 even if some items fail") }),
    ...(bulk && !bulk.filterOptional && { "allow-unfiltered": toggle("With no filter, change everything") }),
    ...sendFlags(api),
  };
  return buildCommand<OperationFlags, [], Context>({
    async func(given) {
      const { runOperation } = await import("./run.ts");
      await runOperation(this, { model, operation, inputs }, given);
    },
    parameters: { flags: flags as unknown as FlagParametersForType<OperationFlags, Context> },
    docs: { brief: summaryOf(operation), fullDescription: descriptionOf(api, model, operation) },
  });
}

// An operation as a command: its flags and its help. The work is loaded only when it runs.
import { definitionOf, type Model, type Operation } from "@codesec/model";
import { buildCommand, type Command } from "@stricli/core";
import type { Api } from "../api.ts";
import { isPaginated, streamsOf } from "../calls/schemas.ts";
import type { Context } from "../context.ts";
import { countUpTo, parsed, text, toggle } from "../flags.ts";
import { type SendFlags, type ShowFlags, sendFlags, showFlags } from "../own-flags.ts";
import { exampleCommand } from "../reference/example.ts";
import { type Flag, flagsOf } from "../reference/flags.ts";
import { flagHelp, needsConsent, summaryOf } from "../reference/help.ts";
import type { GivenFlags } from "./input.ts";

export interface OperationFlags extends SendFlags, ShowFlags {
  "max-items"?: number;
  "resume-from"?: string;
  "allow-empty-ids"?: boolean;
  "count-by"?: string;
  events?: boolean;
  wait?: boolean;
  "allow-unfiltered"?: boolean;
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
    operation.maturityStated && maturity,
    deprecated && "deprecated",
    isPaginated(operation) && "paginated: it gives every item",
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

/** A server that is sent a page's number that is none may start again from the first. */
function resumeFlag({ pagination }: Operation): object {
  const isNumbered = pagination?.style === "page" || pagination?.style === "offset";
  function parse(cursor: string): string {
    if (!isNumbered || /^\d+(:\d+)?$/.test(cursor)) return cursor;
    throw new Error("--resume-from must be the number that a failed listing gave.");
  }
  return parsed("cursor", "Go on from where a listing failed", parse);
}

function ownFlagsOf(api: Api, model: Model, operation: Operation): object {
  const { bulk, effect } = operation;
  return {
    ...showFlags,
    "max-items": parsed("n", "Stop after this many items", (value) => countUpTo(Infinity, value)),
    ...(effect === "read" && {
      "count-by": text("field", "Count the whole list by this field, such as a.b"),
    }),
    ...(isPaginated(operation) && { "resume-from": resumeFlag(operation) }),
    ...((bulk?.filter ?? bulk?.selectors ?? bulk?.maySelect) && {
      "allow-unfiltered": toggle("With no filter, change everything"),
    }),
    ...(streamsOf(operation) === "sometimes" && {
      events: toggle("Ask for a stream, and print each event on a line"),
    }),
    ...(operation.wait && { wait: toggle("Ask again until the task is done. A task that failed is exit 2") }),
    ...(effect === "write" &&
      definitionOf(model, operation).idLists && {
        "allow-empty-ids": toggle(
          "Send an empty list of ids or query value, which a server may take for all",
        ),
      }),
    ...sendFlags(api),
  };
}

export function commandOf(api: Api, model: Model, operation: Operation): Command<Context> {
  const inputs = flagsOf(model, operation);
  // Where an input is called `timeout`, say, `--timeout` is the input and `--own.timeout` is the command's.
  const spelling = (name: string): string =>
    inputs.some((flag) => flag.name === name) ? `own.${name}` : name;
  const own = Object.entries(ownFlagsOf(api, model, operation));
  const flags = Object.fromEntries([
    ...inputs.map((flag) => [flag.name, parameterOf(model, flag)]),
    ...own.map(([name, parameter]) => [spelling(name), parameter]),
  ]);
  return buildCommand<GivenFlags, [], Context>({
    async func(given) {
      const { runOperation } = await import("./run.ts");
      const ownValues = Object.fromEntries(own.map(([name]) => [name, given[spelling(name)]]));
      await runOperation(this, { model, operation, inputs, given }, ownValues);
    },
    parameters: { flags },
    docs: { brief: summaryOf(operation), fullDescription: descriptionOf(api, model, operation) },
  });
}

import { exampleCommand, flagHelp, flagsOf, needsConsent, summaryOf } from "@codesec/command/reference";
import type { Operation } from "@codesec/model";
import { oneLine } from "@codesec/site";
import type { Api } from "../repository.ts";

function shellSample(api: Api, operation: Operation): string {
  return exampleCommand(api, operation, "codesec").join(" \\\n  ");
}

export function commandsPage(api: Api): string {
  return `# Command reference

Each operation's command, with the flags of its input. Each also answers to its function's name, and takes
[the flags that all share](../reference/command-line.md#flags-that-every-operation-takes). Add \`--sandbox\` to try an example.

${api.operations.map((operation) => section(api, operation)).join("\n")}`;
}

function section(api: Api, operation: Operation): string {
  const { group, command, name, effect, maturity, pagination } = operation;
  const traits = [effect, maturity, pagination && "paged", needsConsent(operation) && "asks first"];
  const rows = flagsOf(api, operation).map((flag) => {
    const { type, notes } = flagHelp(api, flag);
    return `| \`--${flag.name}\` | ${type} | ${oneLine(notes)} |\n`;
  });
  const table = rows.length > 0 ? `\n| Flag | Type | Meaning |\n|---|---|---|\n${rows.join("")}` : "";
  const sample = shellSample(api, operation);
  // A fence must be longer than any run of backticks in an example's text.
  const fence = "`".repeat(Math.max(3, ...(sample.match(/`+/g) ?? []).map(({ length }) => length + 1)));
  return `## ${group} ${command}

${oneLine(summaryOf(operation))}: \`${name}\` (${traits.filter(Boolean).join(", ")}).

${fence}sh
${sample}
${fence}
${table}`;
}

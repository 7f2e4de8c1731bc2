import type { ListFlags } from "../built-in.ts";
import type { Context } from "../context.ts";
import { maturityOf, summaryOf } from "../reference/help.ts";
import { printRecords } from "./records.ts";

/** The `operations` command. */
export async function listOperations(this: Context, flags: ListFlags): Promise<void> {
  const { operations } = await this.api.model();
  const rows = operations.map((operation) => {
    const { group, command, name, effect } = operation;
    return {
      command: `${group} ${command}`,
      function: name,
      effect,
      maturity: maturityOf(operation),
      summary: summaryOf(operation),
    };
  });
  await printRecords(this, rows, {
    flags,
    columns: ["command", "function", "effect", "maturity", "summary"],
  });
}

import { type Schema, summaryOf } from "@codesec/model";
import type { Context } from "../context.ts";
import { openApi } from "./api.ts";
import type { ListFlags } from "./built-in.ts";
import { checkFields } from "./fields.ts";
import { fieldNames } from "./own-flags.ts";
import { formatOf, writeRecords } from "./records.ts";

const COLUMNS = ["command", "function", "effect", "maturity", "summary"];

/** `codesec operations`. */
export async function listOperations(this: Context, flags: ListFlags): Promise<void> {
  const { model } = await openApi(this, flags.api);
  const rows = model.operations.map((operation) => {
    const { group, command, name, effect, maturity } = operation;
    return {
      command: `${group} ${command}`,
      function: name,
      effect,
      maturity,
      summary: summaryOf(operation),
    };
  });
  const schema: Schema = {
    properties: Object.fromEntries(COLUMNS.map((name) => [name, { type: "string" }])),
  };
  const fields = checkFields(model, schema, fieldNames(flags) ?? COLUMNS);
  await writeRecords(this, rows, { format: formatOf(this, flags), fields, known: COLUMNS });
}

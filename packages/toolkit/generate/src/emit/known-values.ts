import { knownValues } from "@codesec/model";
import type { Context, Section } from "./emitter.ts";
import { docComment, literal } from "./source-text.ts";

/** The enums' values, for use at run time. */
export function emitKnownValues({ model, names, layout }: Context): Section[] {
  const values = Object.fromEntries(
    Object.entries(model.schemas).map(([name, schema]) => [names.ofSchema(name), knownValues(schema)]),
  );
  const comment = docComment(["The values that the document lists for each enum. A server may send others."]);
  const statements = [`${comment}export const knownValues = ${literal(values)} as const;`];
  return [{ file: layout.modules.types.file, statements }];
}

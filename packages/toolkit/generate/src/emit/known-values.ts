import { branchesOf, knownValues, type Model, type Schema, visitSchema } from "@codesec/model";
import { linksOf } from "./cycles.ts";
import type { Context, Section } from "./emitter.ts";
import { docComment, literal } from "./source-text.ts";

type Entry = [name: string, values: unknown[]];

/** The enums' values, for use at run time. An enum that has no name goes by its field, as `"Order.status"`. */
export function emitKnownValues({ model, names, layout }: Context): Section[] {
  const ofSchemas = Object.entries(model.schemas).flatMap(([name, schema]) =>
    enumsIn(model, schema, names.ofSchema(name)),
  );
  const ofOperations = model.operations.flatMap((operation) => {
    const { inputs, body, successes } = operation;
    const own = inputs.filter((input) => input.in !== "body" || !refersToAnother(body?.schema ?? {}));
    const properties = Object.fromEntries(own.map(({ name, schema }) => [name, schema]));
    const [{ schema: result = {} } = {}] = successes;
    return [
      ...enumsIn(model, { properties }, names.ofOperation(operation, "Input")),
      ...(refersToAnother(result) ? [] : enumsIn(model, result, names.ofOperation(operation, "Result"))),
    ];
  });
  const values = Object.fromEntries([...ofSchemas, ...ofOperations]);
  const comment = docComment(["The values that the document lists for each enum. A server may send others."]);
  const statements = [`${comment}export const knownValues = ${literal(values)} as const;`];
  return [{ file: layout.modules.types.file, statements }];
}

function enumsIn(model: Model, root: Schema, name: string): Entry[] {
  return visitSchema<Entry[]>(model, root, {
    // What a `$ref` names is listed under its own name.
    enter: ({ schema, steps }) => (steps.length && refersToAnother(schema) ? [] : undefined),
    recursion: () => [],
    object: ({ below }, { fields }) => [...fields].flatMap(([key, field]) => below(key, field)),
    array: ({ below }, items) => below("[]", items),
    other({ flat, steps }) {
      const values = (branchesOf(flat) ?? [flat]).flatMap((each) => knownValues(each) ?? []);
      const path = [name, ...steps.filter((step) => step !== "[]")].join(".");
      return values.length ? [[path, [...new Set(values)]]] : [];
    },
  });
}

const refersToAnother = (schema: Schema): boolean => linksOf(schema).length > 0;

import type { NamedSchemas, Schema } from "../types/schema.ts";
import { type Branch, narrowedBranches } from "./branches.ts";
import { type ObjectView, objectView } from "./fields.ts";
import { flatten } from "./flatten.ts";
import { typeOf } from "./traits.ts";

/** A schema that a visitor has reached. It goes further only where the visitor asks. */
export interface SchemaNode<Result, State = undefined> {
  /** As written. */
  schema: Schema;
  /** With its `$ref` and `allOf` folded in. */
  flat: Schema;
  /** The steps from the top: a field's name, `[]` for a list's items, or `*` for a map's values. */
  steps: string[];
  /** The flattened schema that each step was taken from. */
  parents: Schema[];
  /** It is inside itself. A visitor that follows no value must stop here, or at some depth. */
  isRecursive: boolean;
  /** What the visitor handed down, such as the value that is being checked. */
  state: State;
  /** Visits a field, the items of a list or the values of a map. */
  below(step: string, schema: Schema, state?: State): Result;
  /** Visits another schema of the same value, such as a branch. */
  instead(schema: Schema, state?: State): Result;
}

/** The first of these that is there and applies gives a schema's result. */
export interface SchemaVisitor<Result, State = undefined> {
  /** For every schema. `undefined` passes it on to the others. */
  enter?(node: SchemaNode<Result, State>): Result | undefined;
  recursion?(node: SchemaNode<Result, State>): Result;
  /** Without this, a union of objects goes to `object`, as one. */
  union?(node: SchemaNode<Result, State>, branches: Branch[]): Result;
  object?(node: SchemaNode<Result, State>, view: ObjectView): Result;
  array?(node: SchemaNode<Result, State>, items: Schema): Result;
  other(node: SchemaNode<Result, State>): Result;
}

type Place<State> = Pick<SchemaNode<unknown, State>, "steps" | "parents" | "state">;

/**
 * Goes through a schema by the shape of its values, past `$ref`, `allOf` and `null`.
 *
 * @example
 * const names = visitSchema<string[]>(model, schema, {
 *   recursion: () => [],
 *   object: ({ below }, { fields }) => [...fields].flatMap(([name, field]) => below(name, field)),
 *   array: ({ below }, items) => below("[]", items),
 *   other: ({ steps }) => [steps.join(".")],
 * });
 */
export function visitSchema<Result, State = undefined>(
  model: NamedSchemas,
  root: Schema,
  visitor: SchemaVisitor<Result, State>,
  state?: State,
): Result {
  function visit(schema: Schema, { steps, parents, state }: Place<State>): Result {
    const flat = flatten(model, schema);
    const node: SchemaNode<Result, State> = {
      schema,
      flat,
      steps,
      parents,
      state,
      isRecursive: parents.includes(flat),
      below: (step, inner, next = state) =>
        visit(inner, { steps: [...steps, step], parents: [...parents, flat], state: next }),
      instead: (other, next = state) => visit(other, { steps, parents, state: next }),
    };
    const entered = visitor.enter?.(node);
    if (entered !== undefined) return entered;
    if (visitor.recursion && node.isRecursive) return visitor.recursion(node);
    const branches = visitor.union && narrowedBranches(model, schema);
    if (visitor.union && branches) return visitor.union(node, branches);
    const view = visitor.object && objectView(model, flat);
    if (visitor.object && view) return visitor.object(node, view);
    if (visitor.array && typeOf(flat) === "array") return visitor.array(node, flat.items ?? {});
    return visitor.other(node);
  }
  return visit(root, { steps: [], parents: [], state: state as State });
}

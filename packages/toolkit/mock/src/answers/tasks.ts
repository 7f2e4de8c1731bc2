import { fieldAt, flatten, knownValues, type Operation, type Schema } from "@codesec/model";
import { valueAt, withValueAt } from "./dotted.ts";
import type { Values } from "./values.ts";

type Wait = NonNullable<Operation["wait"]>;

/** A task's record, or its response, in one of two states. `schema` and `wait` must describe the same value. */
export function taskIn(
  values: Values,
  task: unknown,
  { schema, wait, isDone }: { schema: Schema; wait: Wait; isDone: boolean },
): unknown {
  const field = fieldAt(values.model, schema, wait.status);
  if (!field) return task;
  const ends: unknown[] = [...wait.done, ...(wait.failed ?? [])];
  const known = knownValues(flatten(values.model, field)) ?? ["pending", false, 0];
  const running = known.find((value) => value !== null && !ends.includes(value) && values.fits(field, value));
  const inState = withValueAt(task, wait.status, isDone ? wait.done[0] : (running ?? wait.done[0]));
  if (!wait.message || valueAt(task, wait.message) === undefined) return inState;
  // A task that has not failed has no reason for failing.
  const quiet = [undefined, null, ""].map((empty) => withValueAt(inState, wait.message ?? "", empty));
  return quiet.find((each) => values.fits(schema, each)) ?? inState;
}

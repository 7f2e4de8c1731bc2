import {
  type Collection,
  fieldAt,
  fieldsOf,
  isRecord,
  objectView,
  record,
  requestFields,
  type Schema,
} from "@codesec/model";
import { validatorFor } from "@codesec/model/validate";
import type { Values } from "../answers/values.ts";
import type { Call } from "../call/read-call.ts";

export interface Written {
  /** The record's fields that a request gives. */
  fields: Record<string, unknown>;
  /** Those that it could have given. */
  writable: string[];
}

/** What a request's body says of a record, from inside an envelope such as `{ order: … }` if it has one. */
export function writtenBy(
  { model }: Values,
  { operation, body }: Call,
  { collection, isNew }: { collection: Collection; isNew: boolean },
): Written {
  let schema: Schema = operation.body?.schema ?? {};
  let sent = Buffer.isBuffer(body) ? {} : structuredClone(record(body));
  if (isNew) validatorFor(model, schema, { direction: "request", fillDefaults: true })(sent);

  const isRecordField = (name: string): boolean => fieldsOf(model, collection.schema).has(name);
  const [envelope] = Object.entries(sent).filter(
    ([name, value]) => !isRecordField(name) && isRecord(value) && Object.keys(value).some(isRecordField),
  );
  if (
    envelope &&
    !Object.keys(sent).some((name) => isRecordField(name) && !operation.body?.repeats?.includes(name))
  ) {
    schema = fieldAt(model, schema, envelope[0]) ?? {};
    sent = record(envelope[1]);
  }
  const view = objectView(model, schema);
  const writable = view ? requestFields(model, view).map(([name]) => name) : [];
  const isTaken = (name: string): boolean =>
    writable.includes(name) || (!view?.fields.has(name) && view?.isOpen !== false);
  return { fields: Object.fromEntries(Object.entries(sent).filter(([name]) => isTaken(name))), writable };
}

/** A new record has nothing in the fields that its create left out, where its schema allows that. */
export function unsentFields(
  values: Values,
  schema: Schema,
  { fields, writable }: Written,
): Record<string, unknown> {
  const entries = writable.flatMap((name) => {
    const field = fieldsOf(values.model, schema).get(name);
    if (!field || Object.hasOwn(fields, name)) return [];
    return [
      [name, [[], false].find((empty) => field.type !== undefined && values.fits(field, empty)) ?? null],
    ];
  });
  return Object.fromEntries(entries);
}

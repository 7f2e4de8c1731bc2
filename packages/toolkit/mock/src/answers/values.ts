import { flatten, isRecord, type Model, objectView, record, type Schema } from "@codesec/model";
import { validatorFor, validSample } from "@codesec/model/validate";

/** Makes the values of responses: seeded, and true to their schemas. */
export class Values {
  readonly model: Model;
  readonly #seed: number;

  constructor(model: Model, seed: number) {
    this.model = model;
    this.#seed = seed;
  }

  fits(schema: Schema, value: unknown): boolean {
    return (
      value !== undefined && validatorFor(this.model, schema, { direction: "response" })(value).length === 0
    );
  }

  /** The same `subject` always gives the same value. An example is used as far as it is valid. */
  sample(schema: Schema, wish: { subject: string; name?: string; example?: unknown }): unknown {
    const { subject, name, example } = wish;
    return validSample(this.model, schema, {
      direction: "response",
      seed: `${this.#seed}/${subject}`,
      name,
      example,
    });
  }

  /** Lays fields over a valid value. Each is taken if the schema has a place for it, and `null` can clear one. */
  overlay(schema: Schema, base: unknown, fields: unknown): unknown {
    const view = objectView(this.model, schema);
    if (!view || !isRecord(fields)) return this.fits(schema, fields) ? fields : base;
    const { additionalProperties } = flatten(this.model, schema);
    const merged = new Map(Object.entries(record(base)));
    for (const [name, value] of Object.entries(fields)) {
      const field = view.fields.get(name) ?? (view.isOpen ? record(additionalProperties) : undefined);
      if (!field || flatten(this.model, field).writeOnly) continue;
      if (isRecord(value) && objectView(this.model, field)) {
        merged.set(name, this.sample(field, { subject: name, name, example: value }));
      } else if (this.fits(field, value)) merged.set(name, value);
      else if ((value === null || value === undefined) && !view.required.has(name)) merged.delete(name);
    }
    const result = Object.fromEntries(merged);
    // Fields that each fit may be from different branches of a union.
    return view.isUnion ? this.sample(schema, { subject: "union", example: result }) : result;
  }

  /** What says "nothing" in a field: null, no field at all, or an empty value. Failing those, the value that it had. */
  emptied(schema: Schema, { isRequired, had }: { isRequired: boolean; had: unknown }): unknown {
    if (this.fits(schema, null) && flatten(this.model, schema).type) return null;
    if (!isRequired) return undefined;
    const [empty = had] = [null, "", 0, false, [], {}].filter((value) => this.fits(schema, value));
    return empty;
  }
}

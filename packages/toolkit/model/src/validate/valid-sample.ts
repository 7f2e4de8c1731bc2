import { type SampleOptions, samplerFor } from "../sample/sample.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";
import { validatorFor } from "./validator.ts";

/**
 * `sampleValue` with the validator's help: an example must also fit its format, and a value meets only one branch of
 * a `oneOf`. Where the first value is still invalid, as under `not` or `if`, plainer ones are tried.
 */
export function validSample(model: NamedSchemas, schema: Schema, options: SampleOptions): unknown {
  const { direction, seed = 0 } = options;
  const isValid = (part: Schema, value: unknown): boolean =>
    validatorFor(model, part, { direction })(value).length === 0;
  const first = samplerFor(model, { ...options, isValid }).sample(schema, options);
  if (isValid(schema, first)) return first;
  for (const [attempt, fields] of (["all", "required", "required"] as const).entries()) {
    const { make } = samplerFor(model, { direction, seed: `${seed}/${attempt}`, fields, isValid });
    const value = make(schema, options.name);
    if (isValid(schema, value)) return value;
  }
  return first;
}

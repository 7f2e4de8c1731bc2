import { emitClient } from "./emit/client.ts";
import type { Emitter } from "./emit/emitter.ts";
import { emitFunctions } from "./emit/functions.ts";
import { emitInputs } from "./emit/inputs.ts";
import { emitKnownValues } from "./emit/known-values.ts";
import { emitModelFile } from "./emit/model-file.ts";
import { emitResponses } from "./emit/responses.ts";

export type { Context, Emitter, Section, TextFile } from "./emit/emitter.ts";
export { sampleCall } from "./emit/sample.ts";

/** What every SDK is made of. The model's file comes last, since it records the names that the others gave. */
export const EMITTERS: Emitter[] = [
  emitResponses,
  emitInputs,
  emitKnownValues,
  emitClient,
  emitFunctions,
  emitModelFile,
];

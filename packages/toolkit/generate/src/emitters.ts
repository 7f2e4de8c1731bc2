// The parts that `generate` is made of, for an SDK that is laid out otherwise than as one folder.
export { type ClientLayout, emitClient } from "./emit/client.ts";
export { emitFunctions, type Layout, type Section } from "./emit/functions.ts";
export { emitInputs } from "./emit/inputs.ts";
export { emitModelFile } from "./emit/model-file.ts";
export { sampleCall } from "./emit/sample.ts";
export { docComment, literal, moduleOf, prose } from "./emit/source-text.ts";
export { type TypeNames, typeNamesOf } from "./emit/type-names.ts";

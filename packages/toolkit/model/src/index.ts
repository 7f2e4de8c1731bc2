export { type Collection, type CollectionMember, collectionsOf } from "./collections/collections.ts";
export { pathShape } from "./collections/path-shape.ts";
export { contractOf } from "./contract-of.ts";
export { decode } from "./decode.ts";
export { definitionOf, profileOf } from "./definition/definition.ts";
export { eventSchemaOf } from "./definition/events.ts";
export { describeProblem, ModelError, messageOf, type Problem } from "./error.ts";
export { essenceOf, isJsonType, placeholdersIn } from "./http.ts";
export { inputSchemaOf, itemSchemaOf } from "./input-schema.ts";
export { isRecord, list, mapValues, record } from "./json.ts";
export { limits } from "./limits.ts";
export { MATURITIES } from "./maturity.ts";
export { checkModel, parseModel, readModel } from "./model-file.ts";
export { withEachBody } from "./operation/bodies.ts";
export { guessPagination } from "./pagination/convention.ts";
export { exampleInput } from "./sample/example-input.ts";
export { type SampleOptions, sampleValue } from "./sample/sample.ts";
export type { Branch } from "./schema/branches.ts";
export {
  type Direction,
  fieldAt,
  type ObjectView,
  objectView,
  requestFields,
} from "./schema/fields.ts";
export { flatten } from "./schema/flatten.ts";
export { conjuncts, nameOf, refTo, resolve, targetOf } from "./schema/refs.ts";
export { standalone } from "./schema/standalone.ts";
export { mapSubschemas, subschemasOf } from "./schema/subschemas.ts";
export {
  allowsNull,
  branchesOf,
  isFile,
  isId,
  isNull,
  isOpenEnum,
  isPathId,
  knownValues,
  typeOf,
} from "./schema/traits.ts";
export { type SchemaNode, type SchemaVisitor, visitSchema } from "./schema/visit.ts";
export type * from "./types/contract.ts";
export type * from "./types/model.ts";
export type * from "./types/schema.ts";
export { camelCase, kebabCase, pascalCase, wordsOf } from "./words.ts";

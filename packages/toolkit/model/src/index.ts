export { type Collection, type CollectionMember, collectionsOf } from "./collections/collections.ts";
export { pathShape } from "./collections/path-shape.ts";
export { contractOf } from "./contract-of.ts";
export { decode } from "./decode.ts";
export { definitionOf } from "./definition/definition.ts";
export { eventSchemaOf } from "./definition/events.ts";
export { profileOf } from "./definition/profile.ts";
export { describeProblem, ModelError, messageOf, type Problem } from "./error.ts";
export { reachable } from "./graph.ts";
export { essenceOf, isJsonType, placeholdersIn } from "./http.ts";
export { inputSchemaOf, itemSchemaOf } from "./input-schema.ts";
export { isRecord, list, mapValues, record, sortedKeys } from "./json.ts";
export { limits } from "./limits.ts";
export { cached, groupBy, unrivalled } from "./maps.ts";
export { MATURITIES } from "./maturity.ts";
export { checkModel, readModel } from "./model-file.ts";
export { withEachBody } from "./operation/bodies.ts";
export { guessPagination } from "./pagination/convention.ts";
export { exampleInput } from "./sample/example-input.ts";
export { type SampleOptions, sampleValue } from "./sample/sample.ts";
export type { Branch } from "./schema/branches.ts";
export {
  type Direction,
  fieldAt,
  fieldsOf,
  type ObjectView,
  objectView,
  requestFields,
} from "./schema/fields.ts";
export { flatTypeOf, flatten, kindsOf } from "./schema/flatten.ts";
export { conjuncts, descendantsIn, nameOf, refTo, resolve, targetOf } from "./schema/refs.ts";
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
export { camelCase, kebabCase, pascalCase, RESERVED_WORDS, spacedWords, wordsOf } from "./words.ts";

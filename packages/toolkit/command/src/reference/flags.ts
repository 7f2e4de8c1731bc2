// How an operation is spelt in a shell. The command parses these flags, and the docs show them.
import {
  flatten,
  type Input,
  isFile,
  isId,
  isPathId,
  kebabCase,
  type Model,
  type Operation,
  objectView,
  requestFields,
  type Schema,
  typeOf,
  withEachBody,
  wordsOf,
} from "@codesec/model";

/** An input with one of these names has `input.` in front. With any other clash, the command's own flag gives way. */
const RESERVED: readonly string[] = [
  ...["help", "help-all", "version", "api", "base-url", "sandbox", "token-file", "ca-file"],
  ...["input", "format", "json", "fields", "max-items", "resume-from"],
  ...["dry-run", "yes", "allow-partial", "allow-unfiltered"],
];

/** These are all that tells `DateSent<` from `DateSent>`. */
const COMPARISONS: Record<string, string> = {
  "<": "lt",
  "<=": "lte",
  ">": "gt",
  ">=": "gte",
  "!": "not",
  "!=": "not",
};

/** Deeper fields are given as JSON, since a recursive schema has no end. */
const DEEPEST = 3;
const MOST_FLAGS = 400;

export interface Flag {
  /** Without the dashes. */
  name: string;
  /** The keys that lead to its value in the input. */
  path: string[];
  /** Flattened. For a repeated flag it is that of the list. */
  schema: Schema;
  /** The input that it is, or is a part of. */
  input: Input;
  /** Its fields have flags of their own. It takes all of them at once, as JSON. */
  hasFields: boolean;
  /** It names a file, whose bytes are sent. */
  readsFile: boolean;
  /** The document gives one media type for that file. */
  hasStatedType: boolean;
  /** It is a list of ids, so `-` reads them from standard input. */
  readsIds: boolean;
}

/** A flag for each input, and for each field of one. An object's flag comes before those of its fields. */
export function flagsOf(model: Model, operation: Operation): Flag[] {
  const { inputs } = operation;
  const choices = withEachBody(operation);
  const flags = new Map<string, Flag>();
  let level = inputs.map((input) => ({ input, path: [input.name], prefix: "", schema: input.schema }));
  for (let depth = 1; level.length > 0; depth++) {
    level = level.flatMap(({ input, path, prefix, schema: given }) => {
      const schema = flatten(model, given);
      const view = depth < DEEPEST && flags.size < MOST_FLAGS ? objectView(model, schema) : undefined;
      const fields = view
        ? requestFields(model, view).filter(([, field]) => !isPathId(flatten(model, field)))
        : [];
      const name = freeName(prefix, path.at(-1) ?? "", flags);
      const { body } =
        choices.find((choice) => choice.inputs.some((each) => each.name === input.name)) ?? operation;
      const isUpload = body?.format === "multipart" && isFile(flatten(model, schema.items ?? schema));
      const readsFile = input.in === "body" && (body?.format === "bytes" || isUpload);
      const part = body && operation.requestBody?.content[body.mediaType]?.encoding?.[input.wireName];
      const hasStatedType = /^[^,*]+$/.test(part?.contentType ?? "");
      const isNamedIds = /(^|[.-])ids?$/.test(name);
      const readsIds = typeOf(schema) === "array" && (isNamedIds || isId(flatten(model, schema.items ?? {})));
      flags.set(name, {
        name,
        path,
        schema,
        input,
        hasFields: fields.length > 0,
        readsFile,
        hasStatedType,
        readsIds,
      });
      return fields.map(([key, field]) => ({
        input,
        path: [...path, key],
        prefix: `${name}.`,
        schema: field,
      }));
    });
  }
  const order = (flag: Flag): number => inputs.indexOf(flag.input);
  return [...flags.values()].sort((one, other) => order(one) - order(other));
}

function freeName(prefix: string, key: string, taken: Map<string, unknown>): string {
  const words = kebabCase(wordsOf(key.replace(/[<>!]=?/g, (sign) => ` ${COMPARISONS[sign]} `))) || "field";
  // The command's parser takes no flag of one letter, and none that starts with a digit.
  const needsPrefix = prefix === "" && (RESERVED.includes(words) || !/^[a-z]./.test(words));
  const wanted = (needsPrefix ? "input." : prefix) + words;
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = `${wanted}-${count}`;
  return name;
}

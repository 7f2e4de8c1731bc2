import { exampleInput, inputSchemaOf, type Model, type Operation, type Schema } from "@codesec/model";
import { fieldsOf, isPaginated, recordSchemaOf, schemaAt, typeNameOf } from "../calls/schemas.ts";
import { withFileSchemas } from "./files.ts";
import { asOffered } from "./input.ts";
import { type Detail, outlineOf } from "./outline.ts";
import { headlineOf } from "./search.ts";
import { shorten } from "./shorten.ts";
import { type Answer, clipped, fits, largestFitting, leading } from "./size.ts";

const RESPONSE_ROOM = 5000;
const RESPONSE_DEPTH = 3;
const DEEPEST_OUTLINE = 8;

/** All that it takes to call an operation. With a `path`, only that part of its input. */
export function describe(model: Model, whole: Operation, path: string[]): Answer {
  const operation = withFileSchemas(model, asOffered(model, whole));
  const { name, inputs } = operation;
  const root: Schema = {
    type: "object",
    properties: Object.fromEntries(inputs.map((input) => [input.name, input.schema])),
    required: inputs.filter((input) => input.required && !input.fromClient).map((input) => input.name),
  };
  const label = [name, ...path].join(".");
  const schema = schemaAt(model, root, path);
  if (!schema) throw new Error(`There is no input ${label}. Describe ${name} to see its inputs.`);

  const facts = path.length > 0 ? { name: label } : factsOf(model, operation);
  if (path.length === 0) {
    const answer = { ...facts, inputSchema: inputSchemaOf(model, operation) };
    if (fits(answer)) return answer;
  }
  const note = `inputSchema is an outline. For more of one field, describe ${label}.<field>`;
  const outlined = (detail: Detail): Answer => ({
    ...facts,
    inputSchema: outlineOf(model, schema, detail),
    note,
  });
  return (
    deepestFitting(outlined, 200) ??
    deepestFitting(outlined, 0) ??
    largestFitting((room) => {
      const { value, omitted } = shorten(outlined({ depth: 1, words: 0 }), name, room);
      return { ...(value as Answer), omitted };
    })
  );
}

/** It goes from shallow to deep, since a recursive schema grows without end. */
function deepestFitting(build: (detail: Detail) => Answer, words: number): Answer | undefined {
  let best: Answer | undefined;
  for (let depth = 1; depth <= DEEPEST_OUTLINE; depth++) {
    const answer = build({ depth, words });
    if (!fits(answer)) break;
    best = answer;
  }
  return best;
}

function factsOf(model: Model, operation: Operation): Answer {
  const { name, description, method, path, effect } = operation;
  const example = shorten(exampleInput(model, operation), "example.input", 4000);
  const advice = [...adviceOn(operation), ...example.omitted.map((part) => `Left out of ${part}.`)];
  return {
    ...headlineOf(operation),
    description: description && clipped(description, 1500),
    route: `${method} ${path}`,
    tool: `call_${effect}`,
    paginated: isPaginated(operation),
    ...(advice.length > 0 && { advice }),
    example: { name, input: example.value },
    ...responseFieldsOf(model, recordSchemaOf(model, operation)),
  };
}

function adviceOn({ inputs, body, bulk, onlyScheme, successes }: Operation): string[] {
  const filled = inputs.filter(({ fromClient }) => fromClient).map(({ name }) => name);
  const selection =
    !bulk?.filterOptional && (bulk?.filter ?? (bulk?.selectors ?? bulk?.maySelect)?.join(" or "));
  const formats = new Set(successes.map(({ format }) => format));
  return [
    filled.length > 0 && `Leave out ${filled.join(", ")} to use this server's own.`,
    selection && `It changes everything that ${selection} selects, and is refused without that.`,
    onlyScheme && `It takes only ${onlyScheme}, so a token that works elsewhere may be refused.`,
    (body?.format === "multipart" || body?.format === "bytes") &&
      "Give a file's content as text, or as { base64, filename? }. No path is read.",
    (formats.has("text") || formats.has("stream")) && "The result may be text.",
    formats.has("bytes") && "The result may be { bytes, base64 }, or an image.",
  ].filter((line) => typeof line === "string");
}

/** Each field's dotted name and type, the shallowest first. */
function responseFieldsOf(model: Model, schema: Schema): Answer {
  const types = new Map<string, string>();
  let level = fieldsOf(model, schema);
  for (let depth = 0; depth < RESPONSE_DEPTH && types.size < RESPONSE_ROOM; depth++) {
    for (const [name, field] of level) types.set(name, typeNameOf(model, field));
    level = level.flatMap(([name, field]) =>
      fieldsOf(model, field).map(([inner, below]): [string, Schema] => [`${name}.${inner}`, below]),
    );
  }
  const shown = leading([...types], RESPONSE_ROOM);
  const hasMore = shown.length < types.size || level.length > 0;
  return { responseFields: Object.fromEntries(shown), ...(hasMore && { moreResponseFields: true }) };
}

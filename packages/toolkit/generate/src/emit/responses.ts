import {
  type Content,
  essenceOf,
  eventSchemaOf,
  groupBy,
  isJsonType,
  itemSchemaOf,
  type Operation,
  type Route,
  type Success,
} from "@codesec/model";
import type { Context, Section } from "./emitter.ts";
import { type SchemaTypes, schemaTypes } from "./schema-types.ts";
import { docComment, literal, prose } from "./source-text.ts";
import type { Role } from "./type-names.ts";
import { alias, block, listOf, type TypeText, UNKNOWN, union } from "./type-text.ts";

const BY_FORMAT = {
  text: "string",
  bytes: "Uint8Array",
  stream: "ReadableStream<Uint8Array>",
  none: "undefined",
  any: "unknown",
  redirect: "{ location: string }",
};
const MARGIN = "  ";

/** What servers send: a type for each named schema, for each operation's responses, and for each webhook. */
export function emitResponses({ model, names, layout, openEnums }: Context): Section[] {
  const types = schemaTypes(model, {
    reference: (name) => ({ text: names.ofSchema(name) }),
    omits: (field) => field.writeOnly === true,
    // A provider may add a value on any day, and a `switch` should be ready for it.
    opensEnums: openEnums,
    scalar: (type) => ({ text: type }),
    list: listOf,
    tuple: (text) => ({ text }),
    optional: (type) => type,
    anyObject: { text: "{ [key: string]: unknown }" },
  });
  // Most of an API's operations fail alike, and the compiler need check that only once.
  const errorsByText = new Map<string, TypeText>();

  function resultType({ format, schema = {} }: Success, margin = ""): TypeText {
    return format === "json" ? types.typeFor(schema, margin) : { text: BY_FORMAT[format] };
  }

  function operationTypes(operation: Operation): string[] {
    const { name, successes, pagination } = operation;
    const declare = (role: Role, comment: string, type: TypeText): string =>
      docComment([comment]) + alias(names.ofOperation(operation, role), type);
    const results = successes.map((success) => resultType(success));
    const statements = [declare("Result", `What \`${name}\` resolves to.`, union(results))];
    if (pagination) {
      const item = types.typeFor(itemSchemaOf(model, operation) ?? {});
      statements.push(declare("Item", `What \`${name}.items\` yields.`, item));
    }
    const event = eventSchemaOf(model, operation);
    if (event)
      statements.push(declare("Event", `The \`data\` that \`${name}.events\` yields.`, types.typeFor(event)));

    const media = [...successesByMediaType(operation)].map(([mediaType, answers]) => {
      const type = union(answers.map((answer) => resultType(answer, MARGIN)));
      return `${MARGIN}${literal(mediaType)}: ${type.text};`;
    });
    if (media.length) {
      const comment = `What \`${name}\` resolves to, by the \`accept\` header of the call.`;
      statements.push(declare("Media", comment, block(media, "")));
    }

    const errors = errorsOf(operation).map(
      ([status, content]) => `${MARGIN}${statusKey(status)}: ${bodyType(types, content, MARGIN).text};`,
    );
    if (errors.length) {
      const type = block(errors, "");
      const same = errorsByText.get(type.text);
      if (!same) errorsByText.set(type.text, { text: names.ofOperation(operation, "Errors") });
      statements.push(declare("Errors", `The bodies of \`${name}\`'s errors, by status.`, same ?? type));
    }
    return statements;
  }

  function webhookType([name, routes]: [string, [Route, ...Route[]]]): string {
    const [{ summary, description }] = routes;
    const payloads = routes.map(({ requestBody }) => bodyType(types, requestBody?.content ?? {}));
    const comment = docComment([
      prose(`The payload of the webhook \`${name}\`.`),
      prose(summary ?? description),
    ]);
    return comment + alias(names.ofWebhook(name), union(payloads));
  }

  const statements = [
    ...Object.entries(types.model.schemas).map(
      ([name, { description, deprecated }]) =>
        docComment([prose(description), deprecated && "@deprecated"]) +
        alias(names.ofSchema(name), types.bodyOf(name)),
    ),
    ...model.operations.flatMap(operationTypes),
    ...[...groupBy(model.webhooks, ({ path }) => path)].map(webhookType),
  ];
  return [{ file: layout.modules.types.file, statements }];
}

/** The failures that an operation lists. None, if it describes the body of none. */
export function errorsOf({ replies }: Operation): [status: string, content: Record<string, Content>][] {
  // With no success beside it, the default response is the success.
  const hasSuccess = Object.keys(replies).some((status) => /^[23]/.test(status));
  const errors = Object.entries(replies)
    .filter(([status]) => /^[45](\d\d|XX)$/.test(status) || (status === "default" && hasSuccess))
    .map(([status, { content }]): [string, Record<string, Content>] => [status, content]);
  return errors.some(([, content]) => Object.keys(content).length) ? errors : [];
}

/** What a call can give when it asks for each media type. Empty where there is no choice. */
export function successesByMediaType({ successes, alternatives = [] }: Operation): Map<string, Success[]> {
  const named = [...successes, ...alternatives].filter(
    ({ mediaType }) => mediaType && !mediaType.includes("*"),
  );
  const isChoice = named.some((one) =>
    named.some(
      (other) => other.status === one.status && (other.format !== one.format || alternatives.includes(other)),
    ),
  );
  if (!isChoice) return new Map();

  const essence = ({ mediaType = "" }: Success): string => essenceOf(mediaType);
  function answersTo(asked: string): Success[] {
    const matches = named.filter((each) => essence(each) === asked);
    return [...matches, ...successes.filter(({ status }) => !matches.some((each) => each.status === status))];
  }
  return new Map(named.map(essence).map((mediaType) => [mediaType, answersTo(mediaType)]));
}

/** A body that is parsed where it is JSON, and is text otherwise. */
function bodyType({ typeFor }: SchemaTypes, content: Record<string, Content>, margin = ""): TypeText {
  const offers = Object.entries(content);
  const json = offers.filter(
    ([mediaType]) => isJsonType(mediaType) || /\/\*|form/.test(essenceOf(mediaType)),
  );
  if (json.length) return union(json.map(([, { schema = {} }]) => typeFor(schema, margin)));
  return offers.length ? { text: "string" } : UNKNOWN;
}

function statusKey(status: string): string {
  return /^\d+$/.test(status) ? status : literal(status);
}

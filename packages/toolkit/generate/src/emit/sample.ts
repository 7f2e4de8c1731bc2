import { exampleInput, flatten, type Model, type Operation } from "@codesec/model";
import { isIdentifier, literal, propertyAccess } from "./source-text.ts";

/** Statements that call the operation with the document's example. They expect a `client` in scope. */
export function sampleCall(model: Model, operation: Operation): string {
  const { name, pagination, effect, successes } = operation;
  const input = exampleInput(model, operation);
  const args = Object.keys(input).length ? `client, ${literal(input, 80)}` : "client";
  const taken = ["client", name];
  const variable = (wish: string): string => (taken.includes(wish) ? `${wish}1` : wish);

  if (pagination) {
    const item = variable("item");
    return `for await (const ${item} of ${name}.items(${args})) {\n  console.log(${item});\n}`;
  }
  if (successes[0]?.format === "stream") {
    const event = variable("event");
    return `for await (const ${event} of ${name}.events(${args})) {\n  console.log(${event}.data);\n}`;
  }
  const call = `await ${name}(${args});`;
  const result = variable("result");
  const shown = (access: string): string => `const ${result} = ${call}\nconsole.log(${result}${access});`;

  const [response, ...otherResponses] = successes;
  const [only, ...others] = Object.keys(flatten(model, response?.schema ?? {}).properties ?? {});
  if (only === undefined) return effect === "write" ? call : shown("");
  if (others.length || otherResponses.length || response?.format !== "json") return shown("");
  if (!isIdentifier(only) || taken.includes(only)) return shown(propertyAccess(only));
  return `const { ${only} } = ${call}\nconsole.log(${only});`;
}

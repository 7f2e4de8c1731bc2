import { groupBy, type Model, placeholdersIn } from "@codesec/model";
import { isClientParameterName } from "@codesec/model/load";
import type { Suggestion } from "./overlay-text.ts";

const FEWEST_OPERATIONS = 2;

/** Path parameters that scope much of the API, as an account's id does. */
export function suggestClientParameters({ operations, profile }: Model): Suggestion | undefined {
  if (profile.clientParameters) return undefined;
  const firsts = operations.flatMap(({ path }) => placeholdersIn(path).slice(0, 1));
  const counts = [...groupBy(firsts, String)].map(([name, { length }]): [string, number] => [name, length]);
  const isDeleted = (name: string): boolean =>
    operations.some(({ method, path }) => method === "DELETE" && path.endsWith(`{${name}}`));
  // What a DELETE ends in is a record, and no scope, unless most of the API lies below it.
  const isScope = ([name, count]: [string, number]): boolean =>
    count >= Math.max(FEWEST_OPERATIONS, operations.length / 4) &&
    (count > operations.length * 0.75 || !isDeleted(name)) &&
    name !== "id" &&
    isClientParameterName(name);

  const scopes = counts.filter(isScope);
  if (scopes.length === 0) return undefined;
  const names = scopes.map(([name]) => name);
  const shares = scopes.map(([name, count]) => `${count} are scoped by ${name}`).join(" and ");
  const deleted = names.filter(isDeleted);
  const warning =
    deleted.length > 0 ? ` A DELETE that leaves out ${deleted.join(" or ")} then deletes the client's.` : "";
  return {
    update: { "x-profile": { clientParameters: names.map((name) => ({ name })) } },
    reason: `Of ${operations.length} operations, ${shares}. With this, createClient takes it once.${warning}`,
  };
}

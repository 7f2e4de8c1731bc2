import { api, json, object } from "../documents.ts";
import { operations } from "./operations.ts";
import { changes, schemas } from "./schemas.ts";

const ways = (name, before, after) => [
  [name, before, after],
  [`undone: ${name}`, after, before],
];
const bothWays = (value) =>
  api({ requestBody: json(object({ value })), responses: { 200: json(object({ value })) } }, { schemas });

/** Every change in the tables, made and undone, as a name and two documents. */
export const pairs = [
  ...operations.flatMap(([name, before, after]) => ways(name, before, after)),
  ...changes.flatMap(([name, before, after]) => ways(name, bothWays(before), bothWays(after))),
];

import { isObject } from "../checks.ts";
import { ResponseError } from "../errors/response-error.ts";
import { type Call, failure, isSuccess } from "../http/call.ts";
import { readBody } from "../http/json.ts";
import { statusFailure } from "../http/status-failure.ts";

/** The top level of a reply that is a JSON object. */
export interface Envelope {
  /** The operation returns nothing, so it may send no body. */
  empty?: boolean;
  objects?: string[];
  lists?: string[];
}

/** The call's result, or the error that says why there is none to trust. */
export function resultOf(call: Call, bytes: Uint8Array, envelope: Envelope | undefined): unknown {
  if (!isSuccess(call.last)) throw statusFailure(call, bytes);
  const { body, isText } = readBody(bytes);
  function distrust(problem: string): never {
    throw failure(
      call,
      ResponseError,
      `The reply ${problem}. Check baseUrl and any proxy or login page, or run codesec-drift.`,
      { body },
    );
  }

  if (isText) distrust("is not JSON");
  if (body === undefined) {
    if (envelope?.empty) return {};
    // With no envelope to go by, only a GET's 200 is known to promise a body.
    if (envelope || (call.method === "GET" && call.last.status === 200)) distrust("is empty");
  }
  if (!envelope) return body;
  if (!isObject(body)) distrust("is not a JSON object");
  if (body.error) distrust("holds an error");
  const { objects = [], lists = [] } = envelope;
  for (const name of objects) if (!isObject(body[name])) distrust(`has no ${name} object`);
  for (const name of lists) {
    if (Array.isArray(body[name])) continue;
    // Servers leave out an empty list. A renamed one, or a complaint in its place, must not pass for that.
    if (body[name] !== undefined && body[name] !== null) distrust(`has a ${name} that is not a list`);
    const other = Object.keys(body).find(
      (key) =>
        !lists.includes(key) && (holdsItems(body[key]) || (/^(message|detail)$/.test(key) && body[key])),
    );
    if (other) distrust(`has no ${name}, but has ${JSON.stringify(other)}`);
    body[name] = [];
  }
  return body;
}

function holdsItems(value: unknown): boolean {
  const queue = [value];
  for (const item of queue) {
    if (Array.isArray(item) && item.length) return true;
    if (isObject(item)) for (const name in item) queue.push(item[name]);
  }
  return false;
}

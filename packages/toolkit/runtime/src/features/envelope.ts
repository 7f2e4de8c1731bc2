import { type Fields, isAbsent, isObject } from "../checks.ts";
import type { ClientFeature, ClientParts } from "../client.ts";
import type { Envelope } from "../definition.ts";
import { distrust } from "../operations/reply.ts";
import type { ReplyCheck } from "../profile.ts";

/** Why the top level of a reply can't be trusted. */
export interface EnvelopeProblem {
  /** Goes on from "The reply". */
  says: string;
  /** The envelope's field that is at fault, if one is. */
  field?: string;
}

/** What is wrong with the top level of a parsed reply, or nothing. A list that is only left out is no problem. */
export function envelopeProblem(
  body: unknown,
  { objects = [], lists = [] }: Envelope,
  checks: readonly ReplyCheck[] = [],
): EnvelopeProblem | undefined {
  if (!isObject(body)) return { says: "is not a JSON object" };
  if (checks.includes("errorKey") && body.error) return { says: "holds an error" };
  for (const field of objects) {
    if (!isObject(body[field])) return { field, says: `has no ${field} object` };
  }
  for (const field of lists) {
    if (Array.isArray(body[field])) continue;
    if (!isAbsent(body[field])) return { field, says: `has a ${field} that is not a list` };
    const other = checks.includes("renamedList") && standIn(body, lists);
    if (other) return { field, says: `has no ${field}, but has ${JSON.stringify(other)}` };
  }
  return undefined;
}

/** Servers leave out an empty list. A renamed one, or a complaint in its place, must not pass for that. */
function standIn(body: Fields, lists: string[]): string | undefined {
  const isComplaint = (key: string): unknown => ["message", "detail"].includes(key) && body[key];
  return Object.keys(body).find((key) => !lists.includes(key) && (holdsItems(body[key]) || isComplaint(key)));
}

function holdsItems(value: unknown): boolean {
  const queue = [value];
  for (const item of queue) {
    if (Array.isArray(item) && item.length) return true;
    if (isObject(item)) for (const name in item) queue.push(item[name]);
  }
  return false;
}

const parts: ClientParts = {
  checkEnvelope(attempt, body, envelope) {
    const problem = envelopeProblem(body, envelope, attempt.call.session.profile.replyChecks);
    if (problem) distrust(attempt, problem.says, body);
    for (const name of envelope.lists ?? []) (body as Fields)[name] ??= [];
  },
};

/** Holds each JSON reply to its definition's `reply`, and fills in the lists that it leaves out. */
export const envelopeChecks: ClientFeature = parts;

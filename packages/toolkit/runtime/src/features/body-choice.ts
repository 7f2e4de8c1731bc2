import { type Fields, isObject } from "../checks.ts";
import type { BodyChoice } from "../definition.ts";
import type { Route } from "../http/call.ts";
import { withHeaders } from "../http/headers.ts";
import type { Feature, Invocation, Wrapper } from "../operations/steps.ts";
import { essence } from "../responses/varied.ts";

const namesIn = ({ body, payload }: BodyChoice): string[] =>
  payload.whole ? ["body"] : Object.keys({ ...body });

/** How badly an input fits: by the fields that only other bodies have, and then by those that it lacks. */
function distance(input: Fields, choice: BodyChoice, all: BodyChoice[]): number {
  const isGiven = (name: string): boolean => isObject(input) && input[name] !== undefined;
  const foreign = all.flatMap(namesIn).filter((name) => isGiven(name) && !namesIn(choice).includes(name));
  return new Set(foreign).size * 1000 + (choice.needs ?? []).filter((name) => !isGiven(name)).length;
}

/** The bodies to try, best first. A `Content-Type` among the call's headers names one. */
function candidates({ route, input, options }: Invocation): BodyChoice[] {
  const all = route.bodies ?? [];
  const asked = essence(withHeaders({}, options?.headers ?? {})["content-type"] ?? "");
  const named = all.filter(({ payload }) => essence(payload.mediaType) === asked);
  if (named.length) return named;
  const usual = all.filter(({ onRequest }) => !onRequest);
  return usual.sort((first, second) => distance(input, first, usual) - distance(input, second, usual));
}

/** A body that has several media types goes as the one that its input fits. */
export const bodyChoice: Feature = ((inner) => ({
  sort(invocation) {
    const { bodies = [], path } = invocation.route;
    const fields = bodies.flatMap(namesIn).filter((name) => !path.includes(`{${name}}`));
    const refusals: unknown[] = [];
    for (const { body, payload, readOnly } of candidates(invocation)) {
      const route: Route = { ...invocation.route, body, payload, readOnly };
      // Another body's field that holds `undefined` is no unknown name. A parameter's stays, for the guards.
      const given = invocation.input;
      const isIdle = (name: string): boolean => given[name] === undefined && fields.includes(name);
      const input = isObject(given)
        ? Object.fromEntries(Object.entries(given).filter(([name]) => !isIdle(name)))
        : given;
      try {
        return { ...inner.sort({ ...invocation, route, input }), route };
      } catch (refusal) {
        refusals.push(refusal);
      }
    }
    throw refusals[0];
  },
  build: (invocation, values) =>
    inner.build({ ...invocation, route: values.route ?? invocation.route }, values),
})) satisfies Wrapper;

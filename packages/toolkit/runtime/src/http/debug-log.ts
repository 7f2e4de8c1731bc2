// The build for browsers takes `debug-log.browser.ts` instead.
import { variable } from "../environment.ts";
import type { Profile } from "../profile.ts";
import type { Call, Session } from "./call.ts";
import { redactWords } from "./failure.ts";
import { withoutQuery } from "./path.ts";

function logAttempt(call: Call): void {
  const { route, method, target, attempts, last } = call;
  const { status, error, durationMs = 0 } = last;
  const what = `${route.id ?? "request"} ${method} ${redactWords(withoutQuery(target), call)} attempt ${attempts}`;
  console.error(`codesec ${what}: ${last.bytes ? status : error?.name} in ${Math.round(durationMs)} ms`);
}

/** What prints a line for each attempt, if the environment asks for that. */
export function debugLog({ envPrefix }: Profile): Session["log"] {
  return variable(envPrefix && `${envPrefix}_LOG`) === "debug" ? logAttempt : undefined;
}

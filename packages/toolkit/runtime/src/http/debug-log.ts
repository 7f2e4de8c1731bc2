// The build for browsers takes `debug-log.browser.ts` instead.
import { variable } from "../environment.ts";
import type { Profile } from "../profile.ts";
import type { Attempt, Session } from "./call.ts";
import { redactWords } from "./failure.ts";
import { withoutQuery } from "./path.ts";

function logAttempt(attempt: Attempt): void {
  const { call, number, status, bytes, error, durationMs = 0 } = attempt;
  const { route, method, target } = call;
  const what = `${route.id ?? "request"} ${method} ${redactWords(withoutQuery(target), attempt)} attempt ${number}`;
  const program = call.session.profile.envPrefix?.toLowerCase();
  console.error(`${program} ${what}: ${bytes ? status : error?.name} in ${Math.round(durationMs)} ms`);
}

/** What prints a line for each attempt, if the environment asks for that. */
export function debugLog({ envPrefix }: Profile): Session["log"] {
  return variable(envPrefix && `${envPrefix}_LOG`) === "debug" ? logAttempt : undefined;
}

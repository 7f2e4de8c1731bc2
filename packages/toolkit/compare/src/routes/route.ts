import { MATURITIES, type RequestBody, type Route } from "@codesec/model";
import { type Place, routeOf } from "../findings/difference.ts";
import { addition, requiredChange } from "../findings/rules.ts";
import { compareContent } from "./content.ts";
import { compareParameters } from "./parameters.ts";
import type { Recorder } from "./recorder.ts";
import { compareResponses } from "./responses.ts";
import { compareSecurity } from "./security.ts";

/** `recorder` goes the way of the request, which for a webhook or a callback is from the server. */
export function compareRoute(was: Route, is: Route, recorder: Recorder): void {
  compareMaturity(was, is, recorder.context.direction === "request" ? recorder : recorder.reversed());
  compareCall(was, is, recorder);
}

function compareCall(was: Route, is: Route, recorder: Recorder): void {
  compareSecurity(was, is, recorder);
  compareParameters(was, is, recorder);
  compareRequestBody(was.requestBody, is.requestBody, recorder);
  compareResponses(was, is, recorder.reversed());
  compareCallbacks(was, is, recorder.reversed());
  recorder.unknown({ part: "operation" }, was, is);
}

function compareMaturity(was: Route, is: Route, recorder: Recorder): void {
  const [from, to] = [was.maturity, is.maturity];
  if (!was.maturityStated || !is.maturityStated || from === to) return;
  const kind = MATURITIES.indexOf(to) < MATURITIES.indexOf(from) ? "lowered" : "raised";
  recorder.note({ part: "maturity" }, { rule: `maturity-${kind}`, kind, from, to }, was);
}

function compareRequestBody(
  was: RequestBody | undefined,
  is: RequestBody | undefined,
  recorder: Recorder,
): void {
  const place: Place = { part: "request", field: "" };
  if (was && is) {
    if (was.required !== is.required) recorder.note(place, requiredChange(is.required), was);
    compareContent({ part: "request" }, [was.content, is.content], recorder);
    recorder.unknown(place, was, is);
  } else if (was) recorder.note(place, { rule: "body-removed", kind: "removed" }, was);
  else if (is) recorder.note(place, addition("body", is.required, recorder.context));
}

/** A callback is known by its method and the expression for its URL. Its name is not on the wire. */
function compareCallbacks(base: Route, revision: Route, recorder: Recorder): void {
  const listed = ({ callbacks = {} }: Route): { name: string; route: Route }[] =>
    Object.entries(callbacks).flatMap(([name, routes]) => routes.map((route) => ({ name, route })));
  const placeOf = (route: Route): Place => ({ part: "operation", callback: routeOf(route) });
  const free = listed(revision);
  for (const { name, route } of listed(base)) {
    const alike = free.filter((other) => routeOf(other.route) === routeOf(route));
    const found = alike.find((other) => other.name === name) ?? alike[0];
    if (found) {
      free.splice(free.indexOf(found), 1);
      compareCall(route, found.route, recorder.with({ callback: routeOf(route) }));
    } else recorder.note(placeOf(route), { rule: "callback-removed", kind: "removed" });
  }
  for (const { route } of free) recorder.note(placeOf(route), { rule: "callback-added", kind: "added" });
}

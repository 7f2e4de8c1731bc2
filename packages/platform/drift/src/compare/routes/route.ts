import { MATURITIES, type RequestBody, type Route } from "@codesec/model";
import type { RouteView } from "../../view/view.ts";
import type { Change } from "../rules.ts";
import { compareContent } from "./content.ts";
import type { Ledger } from "./ledger.ts";
import { compareParameters } from "./parameters.ts";
import { compareReplies } from "./replies.ts";
import { compareSecurity } from "./security.ts";

/** `ledger` goes the way of the request, which for a webhook or a callback is from the server. */
export function compareRoute(base: RouteView, revision: RouteView, ledger: Ledger): void {
  const [was, is] = [base.route, revision.route];
  compareMaturity(base, revision, ledger.context.direction === "request" ? ledger : ledger.reversed());
  compareSecurity(base, revision, ledger);
  compareParameters(was, is, ledger);
  compareRequestBody(was.requestBody, is.requestBody, ledger);
  compareReplies(was, is, ledger.reversed());
  compareCallbacks(base, revision, ledger.reversed());
  ledger.unknown("operation", was, is);
}

function compareMaturity(
  { maturity: was, route }: RouteView,
  { maturity: is }: RouteView,
  ledger: Ledger,
): void {
  if (!was || !is || was === is) return;
  const how = MATURITIES.indexOf(is) < MATURITIES.indexOf(was) ? "lowered" : "raised";
  ledger.note("maturity", { rule: `maturity-${how}`, says: `was ${how} from ${was} to ${is}` }, route);
}

function compareRequestBody(was: RequestBody | undefined, is: RequestBody | undefined, ledger: Ledger): void {
  const note = (rule: Change["rule"], says: string): void => ledger.note("request body", { rule, says }, was);
  if (was && is) {
    if (is.required && !was.required) note("became-required", "is now required");
    if (was.required && !is.required) note("became-optional", "is no longer required");
    compareContent("request", [was.content, is.content], ledger);
    ledger.unknown("request body", was, is);
  } else if (was) note("body-removed", "was removed");
  else if (is?.required && ledger.context.direction === "request")
    note("required-body-added", "was added as required");
  else if (is) note("body-added", "was added");
}

/** A callback is known by its method and the expression for its URL. Its name is not on the wire. */
function compareCallbacks(base: RouteView, revision: RouteView, ledger: Ledger): void {
  const listed = ({ route }: RouteView): [name: string, callback: Route][] =>
    Object.entries(route.callbacks ?? {}).flatMap(([name, routes]) =>
      routes.map((one): [string, Route] => [name, one]),
    );
  const free = listed(revision);
  const placeOf = ({ method, path }: Route): string => `callback ${method} ${path}`;
  for (const [name, was] of listed(base)) {
    const alike = free.filter(([, other]) => placeOf(other) === placeOf(was));
    const found = alike.find(([other]) => other === name) ?? alike[0];
    if (!found) {
      ledger.note(placeOf(was), { rule: "callback-removed", says: "was removed" });
      continue;
    }
    free.splice(free.indexOf(found), 1);
    const see = (view: RouteView, route: Route): RouteView => ({ ...view, route, maturity: undefined });
    compareRoute(see(base, was), see(revision, found[1]), ledger.within(placeOf(was)));
  }
  for (const [, is] of free) ledger.note(placeOf(is), { rule: "callback-added", says: "was added" });
}

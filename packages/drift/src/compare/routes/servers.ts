import type { Route } from "@codesec/model";
import { pathShape } from "../../finding.ts";
import { addressesOf, fullPathsOf } from "../../view/servers.ts";
import { type Ledger, pooled } from "./ledger.ts";

/** A program may be set to any of the base's URLs, so each must stay. */
export function compareServers(base: Route, revision: Route, ledger: Ledger): void {
  const [was, is] = [addressesOf(base), addressesOf(revision)];
  const [from, to] = [fullPathsOf(base), fullPathsOf(revision)];
  const keepsPath = from.some((path) => to.map(pathShape).includes(pathShape(path)));
  const moved = `moved from ${from[0]} to ${to[0]}`;
  if (was.length === 0 || is.length === 0) {
    // A document that names no server doesn't say where it is served.
    if (!keepsPath) ledger.note("operation", { rule: "not-judged", says: moved });
    return;
  }
  if (!keepsPath) {
    const aliases = [`operation moved from ${withoutFirstStep(base)} to ${withoutFirstStep(revision)}`];
    ledger.alsoKnownAs(aliases).note("operation", { rule: "operation-moved", says: moved });
    return;
  }
  const urlsOf = (route: Route): Map<string, string> =>
    new Map(
      addressesOf(route).map(({ origin, prefix }) => [
        pathShape(origin + prefix + route.path),
        origin + prefix || "/",
      ]),
    );
  const [before, after] = [urlsOf(base), urlsOf(revision)];
  for (const [url, server] of before) {
    if (after.has(url)) continue;
    // A relative URL may lead to the very host that the other document names.
    const isRelative = (one: string): boolean => one.startsWith("/") && !one.startsWith("//");
    const mayStay = [...after.keys()].find(
      (other) =>
        (isRelative(other) && url.endsWith(other)) ||
        (isRelative(url) && !isRelative(other) && other.endsWith(url)),
    );
    const says = mayStay ? `became ${after.get(mayStay)}` : "was removed";
    ledger.note(`server ${server}`, { rule: mayStay ? "not-judged" : "server-removed", says });
    if (mayStay && !before.has(mayStay)) after.delete(mayStay);
  }
  for (const [url, server] of after) {
    if (!before.has(url)) ledger.note(`server ${server}`, { rule: "server-added", says: "was added" });
  }
  const unknownOf = ({ servers }: Route): ReturnType<typeof pooled> =>
    pooled(servers.flatMap((server) => [server, ...Object.values(server.variables ?? {})]));
  ledger.unknown("server", unknownOf(base), unknownOf(revision));
}

/** Stored baselines take the start of a relative URL such as `api/v1` for a host. */
function withoutFirstStep(route: Route): string {
  const [path = ""] = fullPathsOf(route);
  const isBare = addressesOf(route)[0]?.origin === "" && /^\w/.test(route.servers[0]?.url ?? "");
  return isBare ? path.replace(/^\/[^/]*/, "") : path;
}

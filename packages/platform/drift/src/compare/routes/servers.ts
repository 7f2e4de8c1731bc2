import type { Route, Server } from "@codesec/model";
import { pathShape } from "../../finding.ts";
import { addressesOf, freeVariablesIn, fullPathsOf, startsAtDocument } from "../../view/servers.ts";
import type { RouteView } from "../../view/view.ts";
import { type Ledger, pooled } from "./ledger.ts";

/** A program may be set to any of the base's URLs, so each must stay. */
export function compareServers(
  { route: base }: RouteView,
  { route: revision, contract }: RouteView,
  ledger: Ledger,
): void {
  const [was, is] = [addressesOf(base), addressesOf(revision)];
  const [from, to] = [fullPathsOf(base), fullPathsOf(revision)];
  const keepsPath = from.some((path) => to.map(pathShape).includes(pathShape(path)));
  const moved = `moved from ${from[0]} to ${to[0]}`;
  if (was.length === 0 || is.length === 0) {
    // A document that names no server doesn't say where it is served.
    if (!keepsPath) ledger.note("operation", { rule: "not-judged", says: moved });
    else if (is.length === 0) {
      for (const { url } of base.servers)
        ledger.note(`server ${url}`, { rule: "not-judged", says: "is no longer named" });
    } else if (urlsIn(revision.servers) !== urlsIn(contract.servers)) {
      ledger.note("operation", {
        rule: "not-judged",
        says: `gained a server of its own, ${urlsIn(revision.servers)}`,
      });
    }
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
  if ([...before.keys()].every((url) => after.has(url))) {
    for (const server of base.servers) {
      for (const says of doubtsAbout(server, revision.servers))
        ledger.note(`server ${server.url}`, { rule: "not-judged", says });
    }
  }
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

const urlsIn = (servers: Server[]): string => servers.map(({ url }) => url).join(", ");

/** What may move a program's calls, though every listed URL stays. */
function* doubtsAbout(server: Server, servers: Server[]): Generator<string> {
  const namesake = servers.find(({ url }) => url === server.url);
  if (!servers.some((other) => freeVariablesIn(other) >= freeVariablesIn(server)))
    yield "no longer takes any value for its variables";
  for (const [name, { default: was }] of Object.entries(server.variables ?? {})) {
    const is = namesake?.variables?.[name]?.default ?? was;
    if (is !== was) yield `changed the default of ${name} from ${was ?? "none"} to ${is}`;
  }
  if (!servers.some((other) => startsAtDocument(other) === startsAtDocument(server)))
    yield `became ${urlsIn(servers)}`;
}

/** Stored baselines take the start of a relative URL such as `api/v1` for a host. */
function withoutFirstStep(route: Route): string {
  const [path = ""] = fullPathsOf(route);
  const isBare = addressesOf(route)[0]?.origin === "" && /^\w/.test(route.servers[0]?.url ?? "");
  return isBare ? path.replace(/^\/[^/]*/, "") : path;
}

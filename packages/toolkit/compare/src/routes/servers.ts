import type { Route, Server } from "@codesec/model";
import { type Detail, pathShape } from "../findings/difference.ts";
import { addressesOf, freeVariablesIn, fullPathsOf, startsAtDocument } from "./addresses.ts";
import { pooled, type Recorder } from "./recorder.ts";

/** A program may be set to any of the base's URLs, so each must stay. */
export function compareServers(base: Route, revision: Route, recorder: Recorder): void {
  const operation = { part: "operation" } as const;
  const [was, is] = [addressesOf(base), addressesOf(revision)];
  const [from, to] = [fullPathsOf(base), fullPathsOf(revision)];
  const keepsPath = from.some((path) => to.map(pathShape).includes(pathShape(path)));
  const moved = { kind: "moved", from: from[0], to: to[0] } as const;
  if (was.length === 0 || is.length === 0) {
    // A document that names no server doesn't say where it is served.
    if (!keepsPath) recorder.note(operation, { rule: "not-judged", ...moved });
    else if (is.length === 0) {
      for (const { url } of base.servers)
        recorder.note({ part: "server", name: url }, { rule: "not-judged", kind: "unnamed" });
    } else if (urlsIn(revision.servers).join() !== urlsIn(recorder.sides[1].contract.servers).join()) {
      recorder.note(operation, { rule: "not-judged", kind: "own-server", value: urlsIn(revision.servers) });
    }
    return;
  }
  if (!keepsPath) {
    recorder.note(operation, { rule: "operation-moved", ...moved });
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
      for (const doubt of doubtsAbout(server, revision.servers))
        recorder.note({ part: "server", name: server.url }, { rule: "not-judged", ...doubt });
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
    recorder.note(
      { part: "server", name: server },
      mayStay
        ? { rule: "not-judged", kind: "became", to: after.get(mayStay) }
        : { rule: "server-removed", kind: "removed" },
    );
    if (mayStay && !before.has(mayStay)) after.delete(mayStay);
  }
  for (const [url, server] of after) {
    if (!before.has(url))
      recorder.note({ part: "server", name: server }, { rule: "server-added", kind: "added" });
  }
  const unknownOf = ({ servers }: Route): ReturnType<typeof pooled> =>
    pooled(servers.flatMap((server) => [server, ...Object.values(server.variables ?? {})]));
  recorder.unknown({ part: "server" }, unknownOf(base), unknownOf(revision));
}

const urlsIn = (servers: Server[]): string[] => servers.map(({ url }) => url);

/** Changes that may send a program's calls elsewhere, though every listed URL stays. */
function* doubtsAbout(server: Server, servers: Server[]): Generator<Detail> {
  const namesake = servers.find(({ url }) => url === server.url);
  if (!servers.some((other) => freeVariablesIn(other) >= freeVariablesIn(server)))
    yield { kind: "variables-limited" };
  for (const [name, { default: was }] of Object.entries(server.variables ?? {})) {
    const is = namesake?.variables?.[name]?.default ?? was;
    if (is !== was) yield { kind: "variable-default", name, from: was, to: is };
  }
  if (!servers.some((other) => startsAtDocument(other) === startsAtDocument(server)))
    yield { kind: "became", to: urlsIn(servers) };
}

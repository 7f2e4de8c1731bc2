// An estate of 800 dependencies a repository. Far cheaper than the sandbox, so that a run takes seconds.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { answer } from "../child.ts";

const PER_REPOSITORY = 800;
const NAMES = Array.from({ length: 20_000 }, (_, at) => `library-${at.toString(36)}-core`);

interface Body {
  cursor?: string | number;
  pageSize?: number;
  pageToken?: string;
  filter?: object;
  dependencyFilter?: {
    includeArchived?: boolean;
    repositoryId?: number[];
    packageFilters?: { name: string }[];
  };
}

/** The first 200 names are in every repository, and the others in about 3% of them. */
function nameIndex(id: number, at: number): number {
  return at < 200 ? at : 200 + ((id * 601 + at) % (NAMES.length - 200));
}

function row(id: number, at: number): string {
  const [name, version] = [NAMES[nameIndex(id, at)], `1.${(id + at) % 5}.0`];
  const place = `"path":"package-lock.json","startLine":"${at * 9}","url":"https://git.example.com/acme/service-${id}/blob/main/package-lock.json#L${at * 9}"`;
  return `{"repositoryId":"${id}","package":{"name":"${name}","versionSpecifier":"${version}"},"ecosystem":"npm","transitivity":"TRANSITIVE","licenses":["MIT"],"resolvedUrl":"https://registry.example.com/${name}/-/${name}-${version}.tgz","definedAt":{${place}}}`;
}

function dependencies(ids: number[], body: Body, ignoresCase: boolean): string {
  const { cursor, pageSize = 1000, dependencyFilter: { repositoryId = ids, packageFilters } = {} } = body;
  const pieces = packageFilters?.map(({ name }) => (ignoresCase ? name.toLowerCase() : name));
  const matches = pieces && NAMES.map((name) => pieces.some((piece) => name.includes(piece)));
  const rows: string[] = [];
  const end = repositoryId.length * PER_REPOSITORY;
  let next = Number(cursor ?? 0);
  for (; next < end && rows.length < pageSize; next++) {
    const [id = 0, at] = [repositoryId[Math.floor(next / PER_REPOSITORY)], next % PER_REPOSITORY];
    if (!matches || matches[nameIndex(id, at)]) rows.push(row(id, at));
  }
  return `{"dependencies":[${rows.join()}],"hasMore":${next < end}${next < end ? `,"cursor":"${next}"` : ""}}`;
}

/** Under `/caseless`, the filter ignores case and so can be trusted. */
answer(async (repositories: number) => {
  const all = Array.from({ length: repositories }, (_, at) => at + 1);
  const scanned = new Date().toISOString();
  const project = (id: number): object => ({ id, name: `acme/service-${id}`, latest_scan_at: scanned });

  function respond({ pathname, searchParams }: URL, body: Body): object | string {
    const ids = body.filter || body.dependencyFilter?.includeArchived ? [] : all;
    if (pathname.endsWith("/deployments")) return { deployments: [{ id: 1, slug: "acme" }] };
    if (pathname.endsWith("/dependencies"))
      return ids.length > 0
        ? dependencies(ids, body, pathname.startsWith("/caseless"))
        : { dependencies: [] };
    if (pathname.endsWith("/list")) return { projects: ids.map(project) };
    const start = Number(body.cursor ?? Number(searchParams.get("page")) * 100);
    const page = ids.slice(start, start + 100).map(project);
    if (pathname.endsWith("/projects")) return { projects: page };
    const repositorySummaries = page.map((each) => ({ ...each, numDependencies: PER_REPOSITORY }));
    return { repositorySummaries, hasMore: start + 100 < ids.length, cursor: start + 100 };
  }

  const server = createServer({ keepAliveTimeout: 60_000 }, async (request, response) => {
    const body = request.method === "GET" ? {} : ((await json(request)) as Body);
    const result = respond(new URL(request.url ?? "", "http://localhost"), body);
    response.setHeader("content-type", "application/json");
    response.end(typeof result === "string" ? result : JSON.stringify(result));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});

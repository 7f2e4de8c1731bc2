import { ApiError, type Client, type Dependency } from "@codesec/sdk";
import { listDependencies, listDependencyRepositories } from "@codesec/sdk/experimental";
import { batches } from "../batches.ts";
import {
  DEFAULT_CONCURRENCY,
  type Filter,
  type KnownProject,
  SCOPES,
  type Scope,
  type SearchOptions,
  scoped,
} from "../coverage/estate.ts";
import { countOf, idOf, textOf } from "../fields.ts";
import { sideBySide } from "../side-by-side.ts";
import { type Control, filterFor, Sample } from "./name-filter.ts";

const LARGEST_PAGE = 10_000;
const SAMPLE_ROWS = 5000;
/** What bounds memory, at any concurrency. */
const ROWS_IN_FLIGHT = 16_000;
const MOST_IDS = 100;
const MOST_FILTERS = 200;
/** Past this, choosing and asking for pieces costs about as much as reading every row. */
const MOST_NAMES = 5000;
/** Stands in for a count that the server left out, in judging what is cheaper. */
const USUAL_ROWS = 500;

export interface Reading extends SearchOptions {
  projects: KnownProject[];
  /** For each name that is sought, pieces of which any one will find it. */
  pieces: string[][];
  /** Gets at least every row of `projects` that has such a name. It may get others, and a row twice. */
  visit(repositoryId: string, name: string, row: Dependency, scope: Scope): void;
}

/** Reads dependencies, through the server's filter where that is shown to drop nothing. Gives what is left in doubt. */
export async function readRows(client: Client, reading: Reading): Promise<string[]> {
  const tally = { rows: 0, doubts: new Set<string>() };
  for (const scope of SCOPES) await new ScopeReader(client, { ...reading, scope, tally }).read();
  return [...tally.doubts];
}

type Job = Reading & { scope: Scope; tally: { rows: number; doubts: Set<string> } };

class ScopeReader {
  readonly #client: Client;
  readonly #job: Job;
  readonly #concurrency: number;
  /** Those with no known data are read too, since that costs little and a listing may have missed them. */
  readonly #projects: KnownProject[];
  readonly #expectedRows: number;
  #progressTotal: number | undefined;

  constructor(client: Client, job: Job) {
    this.#client = client;
    this.#job = job;
    this.#concurrency = job.concurrency ?? DEFAULT_CONCURRENCY;
    this.#projects = job.projects.filter(({ scope = job.scope }) => scope === job.scope);
    this.#expectedRows = this.#projects.reduce((sum, project) => sum + rowsOf(project), 0);
  }

  async read(): Promise<void> {
    const counts = new Map<string, number>();
    const sample = await this.#readSample(counts);
    if (!sample) return this.#checkCounts(counts);
    if (await this.#readFiltered(sample)) return;
    return this.#checkCounts(await this.#readEverything());
  }

  /** Reads the first page. Gives its rows if there are more. */
  async #readSample(counts: Map<string, number>): Promise<Dependency[] | undefined> {
    for await (const { dependencies, hasMore, cursor } of this.#pages({}, SAMPLE_ROWS)) {
      this.#visit(dependencies, counts);
      if (hasMore ?? cursor) return [...dependencies];
    }
    return undefined;
  }

  /** Gives false if the filter would save nothing, or cannot be trusted. */
  async #readFiltered(rows: Dependency[]): Promise<boolean> {
    const { pieces: sought } = this.#job;
    // A filtered request may cost the server a pass over every row.
    const mostRequests = Math.ceil(this.#expectedRows / LARGEST_PAGE);
    if (sought.length > Math.min(MOST_NAMES, mostRequests * MOST_FILTERS)) return false;
    const sample = new Sample(rows.flatMap((row) => nameOf(row) ?? []));
    const rowsByPiece = new Map(
      sought.map((each) => sample.rarest(each)).map(({ piece, rows }) => [piece, rows]),
    );
    if ([...rowsByPiece.values()].reduce((sum, each) => sum + each, 0) > rows.length / 2) return false;
    const pieces = [...rowsByPiece.keys()];
    const controls = sample.controls(Math.min(pieces.length, MOST_FILTERS) + 1);
    const [control] = controls;
    if (!control || pieces.length > mostRequests * (controls.length - 1)) return false;

    // A server may read only so many filters, from either end. If a request of controls alone finds them all, it does not.
    const repositoryId = [...new Set(rows.flatMap((row) => idOf(row?.repositoryId) ?? []))];
    let isTrusted = await this.#findsControls(controls, {
      filter: repositoryId.length <= MOST_IDS ? { repositoryId } : {},
    });
    await sideBySide(batches(pieces, controls.length - 1), Math.min(2, this.#concurrency), async (group) => {
      if (isTrusted && !(await this.#findsControls([control], { pieces: group }))) isTrusted = false;
    });
    return isTrusted;
  }

  /** Reads the rows that hold `pieces`, with the controls placed last, and says whether every control came back. */
  async #findsControls(
    controls: Control[],
    { pieces = [], filter }: { pieces?: string[]; filter?: Filter },
  ): Promise<boolean> {
    const sent = [...pieces, ...controls.map(({ piece }) => piece)];
    const [whole, lowerCased] = [{ ...filter, ...filterFor(sent) }, sent.map((piece) => piece.toLowerCase())];
    const missing = new Set(controls.map(({ name }) => name));
    const isAskedFor = (name = ""): boolean => lowerCased.some((piece) => name.toLowerCase().includes(piece));
    try {
      for await (const { dependencies } of this.#pages(whole, LARGEST_PAGE)) {
        // An empty page may stand for a failure. A filter that is ignored drops nothing, but is the slow way to read all.
        if (dependencies.length === 0 || !isAskedFor(nameOf(dependencies[0]))) return false;
        this.#visit(dependencies);
        for (const row of dependencies) missing.delete(nameOf(row) ?? "");
        if (pieces.length === 0 && missing.size === 0) break;
      }
    } catch (error) {
      if (isRefusal(error) && (await this.#isRefused(whole))) return false;
      throw error;
    }
    return missing.size === 0;
  }

  /** A refusal that comes again is the server's limit on filters. One that does not was a failure. */
  async #isRefused(filter: Filter): Promise<boolean> {
    const input = { dependencyFilter: scoped(filter, this.#job.scope), pageSize: LARGEST_PAGE };
    return listDependencies(this.#client, input, { signal: this.#job.signal }).then(() => false, isRefusal);
  }

  /** One cursor goes a page at a time, so groups of repositories are read side by side. Gives each one's count of rows. */
  async #readEverything(): Promise<Map<string, number>> {
    this.#progressTotal = this.#job.tally.rows + this.#expectedRows;
    const pageSize = Math.min(LARGEST_PAGE, Math.ceil(ROWS_IN_FLIGHT / this.#concurrency));
    const counts = new Map<string, number>();
    let isNarrowed = true;
    await sideBySide(groupsOf(this.#projects, pageSize * 8), this.#concurrency, async (repositoryId) => {
      if (!isNarrowed) return;
      for await (const { dependencies } of this.#pages({ repositoryId }, pageSize)) {
        const ends = [dependencies[0], dependencies.at(-1)].flatMap((row) => idOf(row?.repositoryId) ?? []);
        isNarrowed &&= ends.every((id) => repositoryId.includes(id));
        if (!isNarrowed) return;
        this.#visit(dependencies, counts);
      }
    });
    if (isNarrowed) return counts;

    // This server does not filter by id, so each group would read the whole estate.
    counts.clear();
    for await (const { dependencies } of this.#pages({}, LARGEST_PAGE)) this.#visit(dependencies, counts);
    return counts;
  }

  /** Doubts a repository that gave fewer rows than the server says it has. */
  async #checkCounts(counts: Map<string, number>): Promise<void> {
    const { scope, signal, tally } = this.#job;
    const isShort = ({ id, scope, count = 1 }: KnownProject): boolean =>
      Boolean(scope) && (counts.get(id) ?? 0) < count;
    const short = new Map(this.#projects.filter(isShort).map((project) => [project.id, project]));
    // A scan may have ended since the first count, so it is taken again.
    for (const repositoryId of batches([...short.keys()], MOST_IDS)) {
      const input = { dependencyFilter: scoped({ repositoryId }, scope) };
      for await (const row of listDependencyRepositories.items(this.#client, input, { signal })) {
        const id = String(row.id);
        if (countOf(row.numDependencies) === (counts.get(id) ?? 0)) short.delete(id);
      }
    }
    const [first] = short.values();
    if (!first) return;
    const others = short.size > 1 ? ` and ${short.size - 1} more` : "";
    tally.doubts.add(
      `The server gave fewer dependencies than it counts for ${first.name}${others}. Run it again.`,
    );
  }

  async *#pages(
    filter: Filter,
    pageSize: number,
  ): AsyncIterable<Awaited<ReturnType<typeof listDependencies>>> {
    const input = { dependencyFilter: scoped(filter, this.#job.scope), pageSize };
    for await (const page of listDependencies.pages(this.#client, input, {
      signal: this.#job.signal,
      prefetch: false,
    })) {
      yield page;
      // The page is still referred to until the next one arrives. Rows that live so long are costly to collect.
      page.dependencies.length = 0;
    }
  }

  #visit(rows: Dependency[], counts?: Map<string, number>): void {
    const { visit, scope, tally, progress } = this.#job;
    for (const row of rows) {
      const [id, name] = [idOf(row?.repositoryId), nameOf(row)];
      if (id === undefined || name === undefined) {
        tally.doubts.add(
          "listDependencies gave rows that have no package name or no repository, and any of them may be a match.",
        );
        continue;
      }
      counts?.set(id, (counts.get(id) ?? 0) + 1);
      visit(id, name, row, scope);
    }
    tally.rows += rows.length;
    const total = this.#progressTotal && Math.max(this.#progressTotal, tally.rows);
    progress?.({ doing: "Reading dependencies", done: tally.rows, total });
  }
}

function nameOf(row: Dependency | undefined): string | undefined {
  return textOf(row?.package?.name);
}

function rowsOf({ scope, count = USUAL_ROWS }: KnownProject): number {
  return scope ? count : 0;
}

/** The projects' ids, in groups of about `rows` rows. */
function groupsOf(projects: KnownProject[], rows: number): string[][] {
  const groups: string[][] = [];
  let room = 0;
  for (const project of projects) {
    if (room <= 0 || groups.at(-1)?.length === MOST_IDS) {
      groups.push([]);
      room = rows;
    }
    groups.at(-1)?.push(project.id);
    room -= rowsOf(project);
  }
  return groups;
}

function isRefusal(error: unknown): boolean {
  return error instanceof ApiError && [400, 413, 422].includes(error.status);
}

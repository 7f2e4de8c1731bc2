import { ApiError, type Client, type DependencyFilter } from "@codesec/sdk";
import { listDependencyRepositories, listLockfiles } from "@codesec/sdk/experimental";
import pLimit, { type LimitFunction } from "p-limit";
import type { JobOptions } from "../progress.ts";
import { countOf, idOf, textOf } from "./reply-fields.ts";

const DEFAULT_CONCURRENCY = 32;

export interface SearchOptions extends JobOptions {
  /** How many calls may be in flight at once. Default 32. */
  concurrency?: number | undefined;
}

/**
 * The two ways to ask. `includeArchived: true` is documented to select only archived repositories, and its name says
 * that it adds them. Asking with and without it is right either way.
 */
export const SCOPES = ["active", "archived"] as const;
export type Scope = (typeof SCOPES)[number];

/** Nearly any repository has a package with one of these in its name. */
export const COMMON_LETTERS: string[] = ["e", "a", "o", "s", "i"];

type Filter = Omit<DependencyFilter, "repositoryId"> & { repositoryId?: (string | number)[] };

export interface Listed {
  /** As text, since one beyond 2^53 arrives as a string. */
  id: string;
  name: string | undefined;
  /** Its `numDependencies`, if the server gave one. */
  count: number | undefined;
  scope: Scope;
}

/** The two dependency listings, with a bound on the calls in flight. */
export class DependencySearch {
  readonly concurrency: number;
  readonly #client: Client;
  readonly #limit: LimitFunction;
  readonly #options: { signal: AbortSignal; prefetch: false };
  readonly #answers = new Map<string, Promise<Listed[]>>();

  /** Runs `work`, and calls off whatever is still waiting when it fails. */
  static async run<T>(
    client: Client,
    { concurrency = DEFAULT_CONCURRENCY, signal }: SearchOptions,
    work: (search: DependencySearch) => Promise<T>,
  ): Promise<T> {
    const ended = new AbortController();
    const signals = signal ? [signal, ended.signal] : [ended.signal];
    try {
      return await work(new DependencySearch(client, concurrency, AbortSignal.any(signals)));
    } catch (error) {
      ended.abort();
      signal?.throwIfAborted();
      throw error;
    }
  }

  private constructor(client: Client, concurrency: number, signal: AbortSignal) {
    this.concurrency = concurrency;
    this.#client = client;
    this.#limit = pLimit(concurrency);
    this.#options = { signal, prefetch: false };
  }

  /** Every repository that matches in any of `scopes`, under the first that lists it. */
  async repositories(filter: Filter, scopes: readonly Scope[] = SCOPES): Promise<Map<string, Listed>> {
    const lists = await Promise.all(scopes.map((scope) => this.#listOnce(scoped(filter, scope), scope)));
    const byId = new Map<string, Listed>();
    for (const listed of lists.flat()) if (!byId.has(listed.id)) byId.set(listed.id, listed);
    return byId;
  }

  hasMatch(filter: Filter, scope: Scope): Promise<boolean> {
    return this.#limit(async () => {
      const input = { dependencyFilter: scoped(filter, scope), pageSize: 1 };
      for await (const _ of listDependencyRepositories.items(this.#client, input, this.#options)) return true;
      return false;
    });
  }

  lockfiles(
    { id, scope }: Listed,
    filter: Filter,
  ): Promise<{ path: string | undefined; count: number | undefined }[]> {
    return this.#limit(async () => {
      const input = { repositoryId: id, dependencyFilter: scoped(filter, scope) };
      const lockfiles = [];
      for await (const lockfile of listLockfiles.items(this.#client, input, this.#options)) {
        lockfiles.push({ path: textOf(lockfile.lockfilePath), count: countOf(lockfile.numDependencies) });
      }
      return lockfiles;
    });
  }

  #listOnce(dependencyFilter: Filter, scope: Scope): Promise<Listed[]> {
    const key = JSON.stringify(dependencyFilter);
    const answer = this.#answers.get(key) ?? this.#limit(() => this.#list(dependencyFilter, scope));
    this.#answers.set(key, answer);
    return answer;
  }

  async #list(dependencyFilter: Filter, scope: Scope): Promise<Listed[]> {
    const listed: Listed[] = [];
    for await (const row of listDependencyRepositories.items(
      this.#client,
      { dependencyFilter },
      this.#options,
    )) {
      const id = idOf(row, "listDependencyRepositories");
      listed.push({ id, name: textOf(row.name), count: countOf(row.numDependencies), scope });
    }
    return listed;
  }
}

function scoped(filter: Filter, scope: Scope): Filter {
  return scope === "archived" ? { ...filter, includeArchived: true } : filter;
}

/** Whether the server turned away this request in particular, and may take a smaller or plainer one. */
export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && [400, 413, 422, 500, 504].includes(error.status);
}

import {
  type Collection,
  type CollectionMember,
  cached,
  fieldAt,
  fieldsOf,
  flatten,
  list,
  type Parameter,
  type Schema,
  wordsOf,
} from "@codesec/model";
import { valueAt, withValueAt } from "../answers/dotted.ts";
import { recordsForPages } from "../answers/pager.ts";
import { contentOf } from "../answers/success.ts";
import type { Values } from "../answers/values.ts";
import { fromText } from "../call/from-text.ts";
import { type Entry, hasLivingParents, isAlive, type Scope } from "./entry.ts";
import { placesIn } from "./scope.ts";
import { uniqueValue } from "./unique-value.ts";

/** Where a request points, down to the parents of a collection's records. */
export interface Home {
  scope: Scope;
  parents: Entry[];
  /** The parents' parameters by name, since a record may repeat them. */
  params: Record<string, string>;
}

/** A path parameter that picks a record. */
export interface Key {
  place: string;
  parameter: Pick<Parameter, "name" | "schema">;
  field: string | undefined;
}

const RECORDS_WITHOUT_PAGES = 3;
/** These count from 1 under each parent. */
const COUNTERS = /^(number|index|iid)$/;

const lettersOf = (name: string): string => wordsOf(name).join("").toLowerCase();

export const picksOne = ({ role }: CollectionMember): boolean => role !== "list" && role !== "create";

/** The records of one collection. */
export class Table {
  readonly collection: Collection;
  readonly keys: Key[];
  readonly #values: Values;
  /** Those that requests created, newest first. */
  readonly #created: Entry[] = [];
  readonly #seeded = new Map<string, Entry[]>();
  readonly #counters = new Map<string, number>();
  /** By the value of the last key, newest first. */
  readonly #byKey = new Map<string, Entry[]>();
  readonly #ids = new Set<string>();
  #serial = 0;

  constructor(values: Values, collection: Collection) {
    this.#values = values;
    this.collection = collection;
    const { operation } = collection.members.find(picksOne) ?? {};
    const places = operation ? placesIn(operation.path).slice(-collection.keys.length) : [];
    this.keys = places.map(({ name, place }, index) => {
      const { schema = {}, example } =
        operation?.parameters.find((each) => each.in === "path" && each.name === name) ?? {};
      const parameter = { name, schema: example === undefined ? schema : { ...schema, examples: [example] } };
      return { place, parameter, field: collection.keys[index] };
    });
  }

  /** What a list under these parents holds: the created records, and then the seeded ones. */
  list(home: Home): Entry[] {
    return [
      ...this.#created.filter((entry) => hasLivingParents(entry) && this.#matches(entry, home.scope)),
      ...this.#seeds(home),
    ];
  }

  /** The newest record with these ids, which may have been deleted. */
  find(home: Home, ids: Scope): Entry | undefined {
    this.#seeds(home);
    const scope = new Map([...home.scope, ...ids]);
    const matching = this.withKey(ids).filter(
      (entry) => hasLivingParents(entry) && this.#matches(entry, scope),
    );
    const entry = matching.find(isAlive) ?? matching[0];
    // A create such as `POST /user/repos` doesn't say who owns the record. The first request for it does.
    for (const key of this.keys)
      if (entry && !entry.scope.has(key.place)) this.setKey(entry, key, ids.get(key.place) ?? "");
    return entry;
  }

  /** The records that have the same last id, under any parents. */
  withKey(ids: Scope): Entry[] {
    return this.#byKey.get(ids.get(this.keys.at(-1)?.place ?? "") ?? "") ?? [];
  }

  /** Adds a record, and makes up the ids that `ids` lacks. Nothing if their schemas allow no more. */
  add(
    home: Home,
    { origin, ids, example }: { origin: Entry["origin"]; ids: Scope; example?: unknown },
  ): Entry | undefined {
    if (origin !== "seeded") this.#seeds(home);
    const serial = ++this.#serial;
    const entry: Entry = {
      serial,
      origin,
      scope: new Map(home.scope),
      parents: home.parents,
      fixed: new Map(),
      example,
      isDeleted: false,
    };
    const fields = fieldsOf(this.#values.model, this.collection.schema);
    for (const [parameter, value] of Object.entries(home.params)) {
      // A bare `id` or `name` is the record's own, and not its parent's.
      const name =
        wordsOf(parameter).length > 1 &&
        [...fields.keys()].find((each) => lettersOf(each) === lettersOf(parameter));
      if (name) this.#fix(entry, name, value);
    }
    for (const key of this.keys) {
      const isOwn = key === this.keys.at(-1);
      const value =
        ids.get(key.place) ?? (isOwn || origin !== "created" ? this.#freshKey(home, entry, key) : undefined);
      if (value !== undefined) this.setKey(entry, key, String(value));
      else if (isOwn) return undefined;
    }
    for (const name of this.#identifyingFields().filter((each) => !entry.fixed.has(each)))
      this.#fixUnique(entry, name);
    if (origin === "created") this.#created.unshift(entry);
    return entry;
  }

  setKey(entry: Entry, key: Key, value: string): void {
    if (key === this.keys.at(-1)) {
      const others = this.withKey(entry.scope).filter((each) => each !== entry);
      if (entry.scope.has(key.place)) this.#byKey.set(entry.scope.get(key.place) ?? "", others);
      this.#byKey.set(value, [entry, ...(this.#byKey.get(value) ?? [])]);
    }
    entry.scope.set(key.place, value);
    if (key.field) this.#fix(entry, key.field, value);
  }

  /** All records, for a change that reaches those under any parent. */
  get entries(): Entry[] {
    return [...new Set([this.#created, ...this.#seeded.values(), ...this.#byKey.values()].flat())];
  }

  /** A record's data, as a schema has it. */
  dataOf(entry: Entry, schema: Schema = this.collection.schema): unknown {
    const values = this.#values;
    if (entry.data === undefined) this.write(entry, this.#sample(entry, this.collection.schema));
    const flat = flatten(values.model, schema);
    if (flat === flatten(values.model, this.collection.schema)) return entry.data;
    entry.views ??= new Map();
    return cached(entry.views, flat, () => values.overlay(schema, this.#sample(entry, schema), entry.data));
  }

  /** Replaces a record's data, but for its ids. */
  write(entry: Entry, data: unknown): void {
    entry.data = [...entry.fixed].reduce((sum, [name, value]) => withValueAt(sum, name, value), data);
    entry.views = undefined;
  }

  #sample({ serial, example }: Entry, schema: Schema): unknown {
    const { name } = this.collection;
    return Object.keys(schema).length === 0
      ? (example ?? {})
      : this.#values.sample(schema, { subject: `${name}/${serial}`, name, example });
  }

  #matches(entry: Entry, scope: Scope): boolean {
    const owners = this.keys.slice(0, -1).map(({ place }) => entry.scope.get(place));
    return [...scope].every(([place, value]) => {
      if (entry.scope.has(place)) return entry.scope.get(place) === value;
      return this.keys.some((key) => key.place === place) || owners.includes(value);
    });
  }

  /** What a request has created starts with no children, as on a real server. */
  #seeds(home: Home): Entry[] {
    if (home.parents.some(({ origin }) => origin === "created")) return [];
    const name = this.#nameOf(home);
    const known = this.#seeded.get(name);
    if (known) return known;
    const entries: Entry[] = [];
    this.#seeded.set(name, entries);
    const { members } = this.collection;
    const examples = this.examples();
    const forPages = Math.max(
      ...members.map(({ operation }) => recordsForPages(this.#values.model, operation)),
    );
    const isListed = !members.every(picksOne);
    const count = isListed ? forPages || examples.length || RECORDS_WITHOUT_PAGES : 0;
    while (entries.length < count) {
      const entry = this.add(home, {
        origin: "seeded",
        ids: this.ownerIn(home),
        example: examples[entries.length],
      });
      if (!entry) break;
      entries.push(entry);
    }
    return entries;
  }

  /** The records that the document shows: those of a list, or else of a read. */
  examples(): unknown[] {
    const shown = (wanted: string): unknown[] =>
      this.collection.members.flatMap(({ operation, role, at }) => {
        const [success] = operation.successes;
        const example =
          success && role === wanted && at !== undefined
            ? valueAt(contentOf(operation, success).example, at)
            : undefined;
        return role === "list" ? list(example) : (example ?? []);
      });
    const listed = shown("list");
    return listed.length > 0 ? listed : shown("read");
  }

  /** Under `/orgs/{org}/repos`, the parent is the first id of `/repos/{owner}/{repo}`. */
  ownerIn({ scope }: Home): Scope {
    const [owner, own, further] = this.keys;
    const [parent, another] = scope.values();
    return new Map(
      owner && own && !further && parent !== undefined && another === undefined && owner.place.endsWith("/0")
        ? [[owner.place, parent]]
        : [],
    );
  }

  #nameOf({ scope, parents }: Home): string {
    // A parent can be renamed, so it counts by what it is and not by its ids.
    const parent = parents.at(-1);
    const beyond = [...scope].filter(([place]) => !parent?.scope.has(place));
    return JSON.stringify([parents.map(({ serial }) => serial), [...scope.keys()], beyond]);
  }

  #freshKey(home: Home, entry: Entry, { parameter, field }: Key): string | number | undefined {
    const isCounter = COUNTERS.test(field ?? "");
    const count = (this.#counters.get(this.#nameOf(home)) ?? 0) + 1;
    if (isCounter) this.#counters.set(this.#nameOf(home), count);
    const isHere = (other: Entry): boolean => this.#matches(other, home.scope);
    return uniqueValue(this.#values, {
      field: this.#fieldSchema(field),
      parameter: parameter.schema,
      name: field?.split(".").at(-1) ?? parameter.name,
      serial: isCounter ? count : entry.serial,
      subject: `${this.collection.name}/${parameter.name}`,
      preferred: field && valueAt(entry.example, field),
      isTaken: (value) =>
        (this.#byKey.get(value) ?? []).some(
          (other) => isHere(other) || (!isCounter && /id$/i.test(field ?? "id")),
        ),
    });
  }

  /** An SDK takes a repeated id for a repeated page, and a list may be paginated by another field of its last item. */
  #identifyingFields(): string[] {
    const { schema, members } = this.collection;
    const lastItems = members.flatMap(
      ({ operation: { pagination } }) => (pagination?.style === "lastItem" && pagination.next) || [],
    );
    return ["id", ...lastItems].filter((name) => fieldsOf(this.#values.model, schema).has(name));
  }

  #fixUnique(entry: Entry, name: string): void {
    const value = uniqueValue(this.#values, {
      field: this.#fieldSchema(name),
      name,
      serial: entry.serial,
      subject: `${this.collection.name}/${name}`,
      preferred: valueAt(entry.example, name),
      isTaken: (each) => this.#ids.has(`${name} ${each}`),
    });
    if (value === undefined) return;
    this.#ids.add(`${name} ${value}`);
    entry.fixed.set(name, value);
  }

  #fix(entry: Entry, name: string, text: string): void {
    const schema = this.#fieldSchema(name);
    const value = fromText(this.#values.model, schema, text);
    if (!this.#values.fits(schema, value)) return;
    entry.fixed.set(name, value);
    if (entry.data !== undefined) this.write(entry, entry.data);
  }

  #fieldSchema(name: string | undefined): Schema {
    return (name && fieldAt(this.#values.model, this.collection.schema, name)) || {};
  }
}

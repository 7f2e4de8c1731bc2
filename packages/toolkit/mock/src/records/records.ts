import {
  type CollectionMember,
  collectionsOf,
  exampleInput,
  type Operation,
  pathShape,
} from "@codesec/model";
import { valueAt } from "../answers/dotted.ts";
import type { Values } from "../answers/values.ts";
import type { Call } from "../call/read-call.ts";
import { Refusal } from "../http/refusal.ts";
import { type Entry, isAlive, type Scope } from "./entry.ts";
import { isJsonPatch, patchedFields } from "./json-patch.ts";
import { placesIn } from "./scope.ts";
import { type Home, picksOne, Table } from "./table.ts";
import { unsentFields, writtenBy } from "./written.ts";

/** What a call did to a collection. */
export type Outcome = { table: Table; member: CollectionMember } & (
  | { entries: Entry[] }
  | { entry: Entry; isNew: boolean }
);

/** The state of every collection of an API. */
export class Records {
  readonly #values: Values;
  readonly #tables: Table[];
  readonly #byOperation = new Map<Operation, { table: Table; member: CollectionMember }>();
  /** By the shape of a record's path. */
  readonly #byPath = new Map<string, Table>();

  constructor(values: Values) {
    this.#values = values;
    this.#tables = collectionsOf(values.model).map((collection) => new Table(values, collection));
    for (const table of this.#tables) {
      for (const member of table.collection.members) {
        this.#byOperation.set(member.operation, { table, member });
        if (picksOne(member)) this.#byPath.set(pathShape(member.operation.path).join("/"), table);
      }
    }
  }

  /** Carries a call out. Nothing if its operation is in no collection, though a deleted parent is a 404 even then. */
  apply(call: Call): Outcome | undefined {
    const found = this.#byOperation.get(call.operation);
    const { home, ids } = this.#locate(call, found && picksOne(found.member) ? found.table.keys.length : 0);
    if (!found) return undefined;
    const { table, member } = found;
    if (member.role === "list") return { ...found, entries: table.list(home) };
    if (member.role === "create")
      return { ...found, entry: this.#create(call, table, { home, ids: table.ownerIn(home) }), isNew: true };

    const known = table.find(home, ids);
    if (member.role === "change" && !(known && isAlive(known)) && createsByPath(table, call.operation)) {
      return { ...found, entry: this.#create(call, table, { home, ids }), isNew: true };
    }
    const entry =
      known ?? (this.#mayAssume(call, table, { home, ids }) ? assume(table, home, ids) : undefined);
    if (!entry || !isAlive(entry)) throw noSuchRecord(table, ids);
    if (member.role === "change") this.#change(call, table, { home, entry });
    if (member.role === "delete") entry.isDeleted = true;
    return { ...found, entry, isNew: false };
  }

  /** Goes down a path from parent to child. A parent that was never seen is assumed, so that a script needs no set-up. */
  #locate({ operation, request: { params } }: Call, keyCount: number): { home: Home; ids: Scope } {
    const places = placesIn(operation.path);
    const scopeOf = (some: typeof places): Scope =>
      new Map(some.map(({ name, place }) => [place, params[name] ?? ""]));
    const parents: Entry[] = [];
    function homeBefore(count: number): Home {
      const before = places.slice(0, count);
      return {
        scope: scopeOf(before),
        parents: [...parents],
        params: Object.fromEntries(before.map(({ name }) => [name, params[name] ?? ""])),
      };
    }
    const parentCount = places.length - keyCount;
    for (const [index, { prefix }] of places.slice(0, parentCount).entries()) {
      const table = this.#byPath.get(prefix);
      if (!table) continue;
      const start = index + 1 - table.keys.length;
      const [home, ids] = [homeBefore(start), scopeOf(places.slice(start, index + 1))];
      const parent = table.find(home, ids) ?? assume(table, home, ids);
      if (!parent || !isAlive(parent)) throw noSuchRecord(table, ids);
      parents.push(parent);
    }
    return { home: homeBefore(parentCount), ids: scopeOf(places.slice(parentCount)) };
  }

  /** An unknown id is a 404 where records can be created, unless it is the one that the samples show. */
  #mayAssume({ operation, request }: Call, table: Table, { home, ids }: { home: Home; ids: Scope }): boolean {
    const { members } = table.collection;
    const canCreate = members.some(
      (member) =>
        member.role === "create" ||
        (member.role === "change" && member.operation.method === "PUT" && "201" in member.operation.replies),
    );
    if (!canCreate || operation.wait) return true;
    const isCreated = ({ origin }: Entry): boolean => origin === "created";
    if (home.parents.some(isCreated) || table.withKey(ids).some(isCreated)) return false;
    const { name } = placesIn(operation.path).at(-1) ?? {};
    const input = operation.inputs.find((each) => each.in === "path" && each.wireName === name);
    return (
      String(exampleInput(this.#values.model, operation)[input?.name ?? ""]) === request.params[name ?? ""]
    );
  }

  #create(call: Call, table: Table, { home, ids }: { home: Home; ids: Scope }): Entry {
    const { collection } = table;
    const written = writtenBy(this.#values, call, { collection, isNew: true });
    const named = new Map([...idsIn(table, written.fields), ...ids]);
    // Where the request doesn't name the owner, only a record that was made in the same way is a rival.
    const isAlike = (other: Entry): boolean =>
      isAlive(other) &&
      [...other.scope.keys()].every(
        (place) => home.scope.has(place) || table.keys.some((key) => key.place === place),
      );
    const rival =
      table.keys.length > 0 && named.size === table.keys.length
        ? table.find(home, named)
        : table.withKey(named).find((other) => isAlike(other) && table.list(home).includes(other));
    if (rival) displace(table, rival, named);
    const entry = table.add(home, { origin: "created", ids: named });
    if (!entry) throw new Refusal(409, `There is no id left for another ${collection.name}`);
    const fields = { ...unsentFields(this.#values, collection.schema, written), ...written.fields };
    for (const name of Object.keys(written.fields))
      if (!collection.keys.includes(name)) entry.fixed.delete(name);
    table.write(entry, this.#values.overlay(collection.schema, table.dataOf(entry), fields));
    return entry;
  }

  #change(call: Call, table: Table, { home, entry }: { home: Home; entry: Entry }): void {
    const { collection } = table;
    const fields = isJsonPatch(call)
      ? patchedFields(this.#values, call, { schema: collection.schema, data: table.dataOf(entry) })
      : writtenBy(this.#values, call, { collection, isNew: false }).fields;
    const key = table.keys.at(-1);
    const newName = key?.field && !/id$/i.test(key.field) ? idsIn(table, fields).get(key.place) : undefined;
    if (key && newName !== undefined && newName !== entry.scope.get(key.place)) {
      const ids = new Map(table.keys.map(({ place }) => [place, entry.scope.get(place) ?? ""]));
      const rival = table.find(home, ids.set(key.place, newName));
      if (rival) displace(table, rival, ids);
      table.setKey(entry, key, newName);
      const children = this.#tables
        .flatMap(({ entries }) => entries)
        .filter(({ parents }) => parents.includes(entry));
      for (const child of children) child.scope.set(key.place, newName);
    }
    for (const name of Object.keys(fields))
      if (name !== "id" && !collection.keys.includes(name)) entry.fixed.delete(name);
    table.write(entry, this.#values.overlay(collection.schema, table.dataOf(entry), fields));
  }
}

/** A PUT or a POST to a record's own path creates it, if nothing else can or the document says so. */
function createsByPath({ collection }: Table, { method, replies }: Operation): boolean {
  if (method === "PATCH") return false;
  return "201" in replies || !collection.members.some(({ role }) => role === "create");
}

function assume(table: Table, home: Home, ids: Scope): Entry | undefined {
  return table.add(home, { origin: "assumed", ids, example: table.examples()[0] });
}

/** The ids that a body gives its record, under the field's name or the parameter's. */
function idsIn({ keys }: Table, fields: Record<string, unknown>): Scope {
  return new Map(
    keys.flatMap(({ place, field, parameter }) => {
      const value = (field && valueAt(fields, field)) ?? valueAt(fields, parameter.name);
      return (typeof value === "string" && value !== "") || typeof value === "number"
        ? [[place, String(value)]]
        : [];
    }),
  );
}

function noSuchRecord({ collection }: Table, ids: Scope): Refusal {
  return new Refusal(404, `No such ${collection.name}: ${[...ids.values()].join("/")}`);
}

/** A script can't know which names the seed has taken, so a made-up record gives way to one of the same ids. */
function displace({ collection, keys }: Table, rival: Entry, ids: Scope): void {
  if (rival.origin === "created" && isAlive(rival))
    throw new Refusal(409, `The ${collection.name} ${ids.get(keys.at(-1)?.place ?? "")} already exists`);
  rival.isDeleted = true;
}

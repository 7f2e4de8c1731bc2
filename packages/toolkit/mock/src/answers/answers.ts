import {
  cached,
  fieldAt,
  flatten,
  isRecord,
  type Model,
  type Operation,
  objectView,
  type Schema,
  type Success,
} from "@codesec/model";
import type { Call } from "../call/read-call.ts";
import type { Entry } from "../records/entry.ts";
import { isJsonPatch, patchedFields } from "../records/json-patch.ts";
import { type Outcome, Records } from "../records/records.ts";
import { valueAt, withValueAt } from "./dotted.ts";
import { eventsOf } from "./events.ts";
import { fileOf } from "./files.ts";
import { pageOf } from "./page.ts";
import { contentOf, statusOf, successFor } from "./success.ts";
import { taskIn } from "./tasks.ts";
import { Values } from "./values.ts";

type RecordOutcome = Extract<Outcome, { entry: Entry }>;

/** Answers the operations that have no handler, from the model alone. */
export class Answers {
  readonly #values: Values;
  #records: Records | undefined;
  readonly #samples = new Map<Success, unknown>();
  /** What was written to a path that is in no collection, such as `/user/settings`. */
  readonly #settings = new Map<string, Record<string, unknown>>();
  /** The tasks that have been asked about. Each is running the first time, and done after that. */
  readonly #polled = new Set<string>();

  constructor(model: Model, seed: number) {
    this.#values = new Values(model, seed);
  }

  to(call: Call): Response {
    const { operation } = call;
    this.#records ??= new Records(this.#values);
    const outcome = this.#records.apply(call);
    const isNew = outcome ? "entry" in outcome && outcome.isNew : operation.method === "POST";
    if (!outcome && /^(PUT|PATCH)$/.test(operation.method)) this.#keepSettings(call);
    const success = successFor(call, { isNew });
    const status = statusOf(success);
    const headers = {
      ...this.#requiredHeaders(operation, success),
      ...(outcome && locationOf(call, outcome)),
    };
    const { format, mediaType = "application/json" } = success;
    const content = contentOf(operation, success);

    if (format === "redirect")
      return new Response(null, { status, headers: { ...headers, location: "https://example.com/" } });
    if (format === "none" || (format === "any" && !outcome)) return new Response(null, { status, headers });
    if (format === "stream") {
      const events = eventsOf(this.#values, {
        subject: operation.name,
        mediaType,
        schema: content?.itemSchema ?? success.schema ?? { type: "object" },
      });
      const body = ReadableStream.from(events).pipeThrough(new TextEncoderStream());
      return new Response(body, { status, headers: { ...headers, "content-type": mediaType } });
    }
    if (format === "text" || format === "bytes") {
      const sample = this.#sampleOf(operation, success);
      const file = fileOf(mediaType, typeof sample === "object" ? "Made-up content\n" : String(sample));
      const body = typeof content.example === "string" && format === "text" ? content.example : file.content;
      return new Response(body, { status, headers: { ...headers, "content-type": file.mediaType } });
    }
    const json = this.#json(call, success, outcome);
    return new Response(JSON.stringify(json.body ?? null), {
      status,
      headers: { ...headers, ...json.headers, "content-type": mediaType },
    });
  }

  #keepSettings(call: Call): void {
    const { operation, url, body } = call;
    let fields = Buffer.isBuffer(body) ? undefined : body;
    if (isJsonPatch(call)) {
      // A patch applies to what a GET of its path shows.
      const read = this.#values.model.operations.find(
        ({ method, path }) => method === "GET" && path === operation.path,
      );
      const shown = { ...call, operation: read ?? operation };
      const success = successFor(shown, { isNew: false });
      fields =
        success.schema &&
        patchedFields(this.#values, call, { schema: success.schema, data: this.#echo(shown, success) });
    }
    if (isRecord(fields))
      this.#settings.set(url.pathname, { ...this.#settings.get(url.pathname), ...fields });
  }

  #json(
    call: Call,
    success: Success,
    outcome: Outcome | undefined,
  ): { body: unknown; headers?: Record<string, string> } {
    const { operation } = call;
    const { schema = {} } = success;
    const values = this.#values;
    const at = outcome?.member.at;
    const inner = at === undefined ? undefined : fieldAt(values.model, schema, at);
    if (outcome && "entries" in outcome && inner) {
      const items = flatten(values.model, inner).items ?? {};
      const itemOf = (entry: Entry): unknown => outcome.table.dataOf(entry, items);
      return pageOf(values, call, {
        entries: outcome.entries,
        itemOf,
        envelope: this.#sampleOf(operation, success),
        schema,
        at: at ?? "",
      });
    }

    const isDone = operation.wait !== undefined && this.#polled.has(call.url.href);
    if (operation.wait) this.#polled.add(call.url.href);
    let body: unknown;
    if (outcome && "entry" in outcome && (inner || !success.schema)) {
      if (outcome.isNew || operation.wait) this.#advanceTask(outcome, { isDone });
      const data = outcome.table.dataOf(outcome.entry, inner);
      body = at ? withValueAt(this.#sampleOf(operation, success), at, data) : data;
    } else body = this.#echo(call, success);
    if (operation.bulk?.errors) body = withValueAt(body, operation.bulk.errors, []);
    return { body: operation.wait ? taskIn(values, body, { schema, wait: operation.wait, isDone }) : body };
  }

  /** A response repeats what a write sent, wherever it has a field of the same name. */
  #echo({ operation, url, body }: Call, success: Success): unknown {
    const { schema = {} } = success;
    const sample = this.#sampleOf(operation, success);
    const sent = this.#settings.get(url.pathname) ?? (operation.effect === "write" ? body : undefined);
    const fields = objectView(this.#values.model, schema)?.fields;
    if (!isRecord(sent) || Buffer.isBuffer(sent) || !fields) return sample;
    const shared = Object.entries(sent).filter(([name]) => fields.has(name));
    return this.#values.overlay(schema, sample, Object.fromEntries(shared));
  }

  /** A task's record has the state that its last poll showed. */
  #advanceTask({ table, entry }: RecordOutcome, { isDone }: { isDone: boolean }): void {
    const { schema, members } = table.collection;
    const { operation, at } = members.find((member) => member.operation.wait) ?? {};
    if (!operation?.wait) return;
    const inRecord = (name: string): string =>
      at && name.startsWith(`${at}.`) ? name.slice(at.length + 1) : name;
    const { status, message } = operation.wait;
    const wait = {
      ...operation.wait,
      status: inRecord(status),
      ...(message && { message: inRecord(message) }),
    };
    table.write(entry, taskIn(this.#values, table.dataOf(entry), { schema, wait, isDone }));
  }

  #sampleOf(operation: Operation, success: Success): unknown {
    return cached(this.#samples, success, () => {
      const { example } = contentOf(operation, success);
      const { schema = {} } = success;
      const isDescribed = Object.keys(schema).length > 0;
      const sample = isDescribed
        ? this.#values.sample(schema, { subject: operation.name, example })
        : (example ?? {});
      return withSuccessFlags(this.#values, sample, schema);
    });
  }

  #requiredHeaders({ name: subject, replies }: Operation, { status }: Success): Record<string, string> {
    const required = Object.entries(replies[status]?.headers ?? {}).filter(
      ([name, header]) => header.required && !TRANSPORT_HEADERS.test(name),
    );
    return Object.fromEntries(
      required.map(([name, { schema, example }]) => [
        name,
        encodeURI(String(this.#values.sample(schema, { subject, name, example }))).replaceAll("%20", " "),
      ]),
    );
  }
}

/** A made-up value in one of these would break the response, or make a client wait. */
const TRANSPORT_HEADERS = /^(content-|transfer-|connection|link$|retry-|x-total)|rate-?limit|[^\w-]/;

/** A sampled `ok: false` would read as a failure. */
function withSuccessFlags(values: Values, sample: unknown, schema: Schema): unknown {
  const flags = ["ok", "success"].filter(
    (name) => valueAt(sample, name) === false && values.fits(fieldAt(values.model, schema, name) ?? {}, true),
  );
  return flags.reduce((sum, name) => withValueAt(sum, name, true), sample);
}

/** Where a created record is, if that is right below the path that created it. */
function locationOf({ url }: Call, outcome: Outcome): { location: string } | undefined {
  const [key, another] = outcome.table.keys;
  if (!("entry" in outcome) || outcome.member.role !== "create" || !key || another) return undefined;
  return {
    location: `${url.pathname.replace(/\/$/, "")}/${encodeURIComponent(outcome.entry.scope.get(key.place) ?? "")}`,
  };
}

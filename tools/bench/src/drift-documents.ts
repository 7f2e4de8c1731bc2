type Json = Record<string, unknown>;

const ref = (index: number): Json => ({ $ref: `#/components/schemas/Model${index}` });
const json = (schema: Json): Json => ({ content: { "application/json": { schema } } });
const about = (subject: string): string => `What the platform knows of ${subject}, as of the last scan.`;

/** Every fiftieth schema loses a field in the revision, and the one after it gains one. */
const changeEvery = 50;
/** Schemas refer to one another within a service, as in real APIs, and to a few that all services share. */
const serviceSize = 30;

function schemaOf(index: number, revised: boolean): Json {
  const first = index - (index % serviceSize);
  const sibling = (offset: number): Json => ref(first + ((index + offset) % serviceSize));
  const kinds: Json[] = [
    { type: "string", maxLength: 200 },
    { type: "integer", minimum: 0, maximum: 3000 },
    { type: "string", format: "date-time" },
    { type: "string", enum: ["QUEUED", "RUNNING", "DONE"] },
    { type: ["boolean", "null"] },
  ];
  const properties: Json = { id: { type: "string" } };
  for (let n = 0; n < 10; n++) {
    properties[`field${n}`] = { ...kinds[(index + n) % kinds.length], description: about(`${index}.${n}`) };
  }
  if (revised && index % changeEvery === changeEvery - 2) delete properties.field0;
  if (revised && index % changeEvery === changeEvery - 1) properties.extra = { type: "string" };
  properties.parent = sibling(1);
  properties.children = { type: "array", items: sibling(7) };
  properties.shared = ref(index % serviceSize);
  if (index % 10 === 0)
    properties.either = { oneOf: revised ? [sibling(3), sibling(2)] : [sibling(2), sibling(3)] };
  const own = { type: "object", required: ["id"], properties };
  return index % 5 === 0 ? { allOf: [{ description: about(`model ${index}`) }, own] } : own;
}

/** At scale 1, about 1 MB of JSON with 220 operations and 600 shared, recursive schemas. */
export function driftDocument(scale: number, revised: boolean): string {
  const [operations, schemas] = [220 * scale, 600 * scale];
  const paths = Array.from({ length: operations }, (_, n) => {
    const post = {
      operationId: `operation${n}`,
      description: about(`resource ${n}`),
      parameters: [{ name: "id", in: "path", required: true, schema: { type: "string" } }],
      requestBody: json(ref((n * 11) % schemas)),
      responses: { 200: { description: "Done.", ...json(ref((n * 19 + 3) % schemas)) } },
    };
    return [`/resources${n}/{id}`, { post }];
  });
  const models = Array.from({ length: schemas }, (_, n) => [`Model${n}`, schemaOf(n, revised)]);
  return JSON.stringify({
    openapi: "3.1.0",
    info: { title: "Generated", version: "1" },
    paths: Object.fromEntries(paths),
    components: { schemas: Object.fromEntries(models) },
  });
}

/** A request of many `oneOf` branches. In the revision each gains an optional field, and the first loses one. */
export function unionDocument({ branches, revised }: { branches: number; revised: boolean }): string {
  const oneOf = Array.from({ length: branches }, (_, n) => {
    const properties: Json = { kind: { const: `kind${n}` }, name: { type: "string" } };
    if (revised) properties.note = { type: "string" };
    else if (n === 0) properties.field0 = { type: "string" };
    return { type: "object", required: ["kind"], properties };
  });
  const post = { requestBody: json({ oneOf }), responses: { 200: { description: "Done." } } };
  return JSON.stringify({
    openapi: "3.1.0",
    info: { title: "Union", version: "1" },
    paths: { "/events": { post } },
  });
}

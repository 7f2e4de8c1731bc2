import { buildModel } from "@codesec/model/load";

export const AWKWARD = "a | b <img src=x>\n'$(exit 1)' `<c>`";

const text = { type: "string" };
const json = (schema, example) => ({ content: { "application/json": { schema, example } } });
const shelfId = { name: "shelfId", in: "path", required: true, schema: text, example: "it's/new" };

const document = {
  openapi: "3.1.0",
  info: { title: "Shelves <b>", description: "Books.\n\n## Signing in\n\nAsk the librarian for a key." },
  tags: [{ name: "Books" }, { name: "Loans" }, { name: "Fines", description: "Gone.", "x-deprecated": {} }],
  security: [{ Key: [] }, { Staff: [] }],
  paths: {
    "/shelves/{shelfId}/books": {
      post: {
        operationId: "addBook",
        summary: "Add a book",
        tags: ["Books"],
        "x-maturity": "stable",
        parameters: [
          shelfId,
          { name: "note", in: "query", schema: text, example: "a&b" },
          { name: "copies", in: "query", schema: { type: "integer" } },
          { name: "dryRun", in: "query", schema: { type: "boolean" } },
        ],
        requestBody: json(
          {
            type: "object",
            properties: { title: text, shelfId: text, state: { $ref: "#/components/schemas/State" } },
          },
          { title: AWKWARD },
        ),
        responses: {
          200: {
            description: "Added.",
            ...json({ $ref: "#/components/schemas/Book" }, { title: "Marmalade" }),
          },
        },
      },
      get: {
        operationId: "listBooks",
        summary: "List books",
        tags: ["Books"],
        "x-maturity": "beta",
        "x-assumption": { keyword: "x-maturity", reason: "Nobody said." },
        parameters: [shelfId],
        responses: { 200: { description: "The books." } },
      },
    },
    "/staff": {
      put: {
        security: [{ Staff: [] }],
        requestBody: {
          required: true,
          ...json({
            type: "object",
            required: ["name"],
            properties: { name: text, wipe: { type: "boolean" } },
          }),
        },
        responses: { 204: { description: "Hired." } },
      },
    },
  },
  components: {
    securitySchemes: {
      Key: { type: "apiKey", in: "header", name: "X-Key" },
      Staff: { type: "http", scheme: "bearer", "x-advice": { 401: "This takes a staff token." } },
    },
    schemas: {
      State: { anyOf: [{ type: "string", enum: ["ON_LOAN"] }, text] },
      Cover: { type: "string", enum: ["hard", "soft"] },
      Book: {
        type: "object",
        properties: {
          title: text,
          loanState: { $ref: "#/components/schemas/State", description: "Where it is." },
        },
      },
    },
  },
};

export const options = {
  name: "@shelves/sdk",
  model: buildModel(document).model,
  sdk: {
    entries: { stable: "@shelves/sdk", beta: "@shelves/sdk/beta", experimental: "@shelves/sdk/experimental" },
    createClient: "createClient()",
    callOf: ({ name }) => `await ${name}(client);`,
  },
  command: "shelves",
  sandbox: { url: "http://127.0.0.1:4010", token: "any", description: "A sandbox." },
};

import { buildModel } from "@codesec/model/load";

const AWKWARD = "a | b <img src=x>\n'$(exit 1)' `<c>`";

const document = {
  openapi: "3.1.0",
  info: { title: "Shelves <b>", description: "Books." },
  tags: [{ name: "Books" }, { name: "Loans" }],
  paths: {
    "/shelves/{shelf}/books": {
      post: {
        operationId: "addBook",
        summary: "Add a book",
        tags: ["Books"],
        "x-maturity": "stable",
        "x-effect": "write",
        parameters: [
          { name: "shelf", in: "path", required: true, schema: { type: "string" }, example: "it's/new" },
          { name: "note", in: "query", schema: { type: "string" }, example: "a&b" },
        ],
        requestBody: {
          required: true,
          "x-assumption": { keyword: "required", reason: AWKWARD },
          content: {
            "application/json": {
              schema: { type: "object", properties: { title: { type: "string" } } },
              example: { title: AWKWARD },
            },
          },
        },
        responses: { 200: { description: "Added." } },
      },
    },
  },
};

export const madeUpApi = { ...buildModel(document).model, document };

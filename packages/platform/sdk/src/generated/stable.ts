// Generated from the OpenAPI document by `npm run generate`. Do not edit.

export * from "@codesec/types";

export * from "@codesec/client";

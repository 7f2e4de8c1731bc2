export * from "@codesec/client";
export * from "@codesec/types";
export * from "./generated/stable.ts";

export * from "./generated/stable.ts";

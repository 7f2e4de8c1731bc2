import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Api } from "../repository.ts";
import { assumptionsPage } from "./assumptions-page.ts";
import { operationsPage } from "./operations-page.ts";

const NOTICE = "<!-- Generated from the OpenAPI document by `npm run generate`. Do not edit. -->\n\n";

export function generatedPages(api: Api): Map<string, string> {
  return new Map([
    ["operations.md", NOTICE + operationsPage(api)],
    ["assumptions.md", NOTICE + assumptionsPage(api)],
  ]);
}

/** The files of `folder` that are missing, differ from `pages`, or are not among them. */
export function stalePages(folder: string, pages: Map<string, string>): string[] {
  const present = existsSync(folder) ? readdirSync(folder) : [];
  return [...new Set([...pages.keys(), ...present])].filter(
    (name) => !present.includes(name) || readFileSync(join(folder, name), "utf8") !== pages.get(name),
  );
}

/** Touches only what is stale, so that a task reading the folder meanwhile never finds a page missing. */
export function writePages(folder: string, pages: Map<string, string>): string[] {
  const stale = stalePages(folder, pages);
  mkdirSync(folder, { recursive: true });
  for (const name of stale) {
    const text = pages.get(name);
    if (text === undefined) rmSync(join(folder, name));
    else writeFileSync(join(folder, name), text);
  }
  return stale;
}

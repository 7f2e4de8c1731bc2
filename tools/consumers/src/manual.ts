import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repoRoot } from "@codesec/release/packages";
import { lexer } from "marked";

interface Place {
  page: string;
  heading: string;
  language: string;
}

/** The first code block in `language` that stands directly under `heading`, on a page of `docs/`. */
export function sampleAt({ page, heading, language }: Place): string {
  let current: string | undefined;
  for (const token of lexer(readFileSync(join(repoRoot, "docs", page), "utf8"))) {
    if (token.type === "heading") current = token.text;
    if (token.type === "code" && token.lang === language && current === heading) return token.text;
  }
  throw new Error(`docs/${page} has no ${language} block under "${heading}".`);
}

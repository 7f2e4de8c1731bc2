import { groupBy, type Model } from "@codesec/model";
import type { Layout } from "../layout.ts";
import type { Output } from "../output.ts";
import type { TypeNames } from "./type-names.ts";

/** What each emitter is given. */
export interface Context {
  model: Model;
  /** Each document in one piece, with the overlays applied. Only for tools that read OpenAPI themselves. */
  documents: object[];
  layout: Layout;
  names: TypeNames;
  /** Whether an enum in a response may hold values that the document doesn't list. */
  openEnums: boolean;
}

/** A part of a TypeScript module. Those that name one file are joined in order, below the notice. */
export interface Section {
  file: string;
  imports?: string[];
  statements: string[];
}

/** A whole file, which carries the notice itself. */
export interface TextFile {
  file: string;
  text: string;
  /** It has no notice, since the folder's owner may write to it too. */
  shared?: boolean;
}

export type Emitter = (context: Context) => (Section | TextFile)[] | Promise<(Section | TextFile)[]>;

/** Runs the emitters in order, and gives each file's text by its path. */
export async function emitFiles(
  emitters: Emitter[],
  context: Context,
): Promise<Pick<Output, "files" | "shared">> {
  const files = new Map<string, string>();
  const sections: Section[] = [];
  const shared: string[] = [];
  for (const emitter of emitters) {
    for (const part of await emitter(context)) {
      files.set(part.file, "text" in part ? part.text : "");
      if ("statements" in part) sections.push(part);
      else if (part.shared) shared.push(part.file);
    }
  }
  for (const [file, own] of groupBy(sections, (section) => section.file)) {
    const imports = own.flatMap(({ imports = [] }) => imports).join("\n");
    const body = [imports, ...own.flatMap(({ statements }) => statements)].filter(Boolean).join("\n\n");
    files.set(file, `// ${context.layout.notice}\n\n${body || "export {};"}\n`);
  }
  return { files, shared };
}

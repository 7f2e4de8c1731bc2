import ts from "typescript";

const options = { strict: true, module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2022, types: [] };
const host = ts.createCompilerHost(options);
// Parsing the standard library is most of the work, and it doesn't change between programs.
const libraries = new Map<string, ts.SourceFile | undefined>();

function getSourceFile(
  file: string,
  target: ts.ScriptTarget | ts.CreateSourceFileOptions,
): ts.SourceFile | undefined {
  if (!file.includes("/typescript/lib/")) return host.getSourceFile(file, target);
  if (!libraries.has(file)) libraries.set(file, host.getSourceFile(file, target));
  return libraries.get(file);
}

export function programOf(files: string[]): ts.Program {
  return ts.createProgram(files, options, { ...host, getSourceFile });
}

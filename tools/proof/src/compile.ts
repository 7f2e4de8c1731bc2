import ts from "typescript";

const STRICT: ts.CompilerOptions = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  target: ts.ScriptTarget.ES2022,
  types: [],
};

const RESOLUTIONS = {
  node: { module: ts.ModuleKind.NodeNext },
  bundler: { module: ts.ModuleKind.ESNext, moduleResolution: ts.ModuleResolutionKind.Bundler },
};

export interface CompileError {
  file: string;
  /** From 0. */
  line: number;
  message: string;
}

/** Libraries are parsed once for all the programs of a process, which is most of a small program's cost. */
const libraries = new Map<string, ts.SourceFile | undefined>();

/** What `tsc --strict` says. */
export function compile(
  files: string[],
  resolution: keyof typeof RESOLUTIONS = "node",
  overrides: ts.CompilerOptions = {},
): CompileError[] {
  const options = { ...STRICT, ...RESOLUTIONS[resolution], ...overrides };
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  host.getSourceFile = (name, ...rest) => {
    if (!/\/typescript\/lib\/lib\./.test(name)) return getSourceFile(name, ...rest);
    if (!libraries.has(name)) libraries.set(name, getSourceFile(name, ...rest));
    return libraries.get(name);
  };
  return ts
    .getPreEmitDiagnostics(ts.createProgram(files, options, host))
    .map(({ file, start = 0, code, messageText }) => ({
      file: file?.fileName ?? "",
      line: file?.getLineAndCharacterOfPosition(start).line ?? 0,
      message: `TS${code}: ${ts.flattenDiagnosticMessageText(messageText, " ").replace(/\s+/g, " ")}`,
    }));
}

export { type Document, loadDocument } from "./document.ts";
export { type Operation, readOperations } from "./operations.ts";
export { staleFiles, writeFiles } from "./output.ts";
export { importPath, sampleCall } from "./sample.ts";

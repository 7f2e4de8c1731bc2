export { type Document, loadDocument } from "./document.ts";
export { type Operation, readOperations } from "./operations.ts";
export { importPath, sampleCall } from "./sample.ts";

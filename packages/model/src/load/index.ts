export { type Document, loadDocument, type ReadOptions } from "./document.ts";

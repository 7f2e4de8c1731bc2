export { buildContract, type ContractOptions, loadContract } from "./contracts.ts";
export { type Document, loadDocument, type ReadOptions } from "./document.ts";

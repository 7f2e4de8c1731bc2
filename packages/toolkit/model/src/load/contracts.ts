import { readContract } from "../contract/contract.ts";
import { problemsOf } from "../contract/faults.ts";
import type { Address } from "../contract/routes.ts";
import { ModelError } from "../error.ts";
import type { Contract } from "../types/contract.ts";
import { type Document, documentOf, loadDocument } from "./document.ts";
import type { ReadOptions } from "./files.ts";

export interface ContractOptions extends ReadOptions {
  /**
   * Read only these routes, and no webhooks, so that damage to the others does no harm.
   * @example ({ path }) => path.startsWith("/books")
   */
  only?: ((address: Address) => boolean) | undefined;
}

/** Reads a file, a URL or `<git ref>:<path>`. Any damage is a `ModelError`, and a wrong extension is passed over. */
export async function loadContract(location: string, options: ContractOptions = {}): Promise<Contract> {
  return wholeContract(await loadDocument(location, options), options);
}

/** The same for a parsed document that refers to no other file. */
export function buildContract(parsed: unknown, options: ContractOptions = {}): Contract {
  return wholeContract(documentOf(parsed), options);
}

export function wholeContract(document: Document, { only }: ContractOptions): Contract {
  const { contract, routes, fatal, damage, damageOf } = readContract(document, { only });
  const faults = [...fatal, ...(only ? routes.flatMap(damageOf) : damage)];
  if (faults.length > 0) throw new ModelError(problemsOf(faults));
  return contract;
}

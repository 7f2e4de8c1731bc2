import { isDeepStrictEqual } from "node:util";
import { own } from "../json.ts";
import type { Document } from "../load/document.ts";
import { refTo } from "../schema/refs.ts";
import { searchFor } from "../schema/search.ts";
import type { Contract } from "../types/contract.ts";
import { type Reading, readContract } from "./contract.ts";
import type { Renames } from "./reader.ts";

type Components = Pick<Contract, "schemas" | "securitySchemes">;

/**
 * Reads documents that are to make one model. A name that means the same in two is shared. Where it doesn't, the later
 * document's gains that document's position, as `Book-2`.
 */
export function readTogether(documents: Document[]): { readings: Reading[]; components: Components } {
  let components: Components = { schemas: {}, securitySchemes: {} };
  const readings = documents.map((document, index) => {
    const asWritten = readContract(document);
    const renames = renamesFor(asWritten.contract, components, index + 1);
    const reading =
      renames.schemas.size + renames.schemes.size > 0 ? readContract(document, { renames }) : asWritten;
    const { schemas, securitySchemes } = reading.contract;
    components = {
      schemas: { ...components.schemas, ...schemas },
      securitySchemes: { ...components.securitySchemes, ...securitySchemes, ...components.securitySchemes },
    };
    return reading;
  });
  return { readings, components };
}

function renamesFor(later: Components, earlier: Components, position: number): Renames {
  function renamed(kind: keyof Components, differs: (name: string) => boolean): Map<string, string> {
    const clashing = Object.keys(later[kind]).filter(
      (name) => Object.hasOwn(earlier[kind], name) && differs(name),
    );
    return new Map(
      clashing.map((name) => {
        let free = `${name}-${position}`;
        while (Object.hasOwn(earlier[kind], free) || Object.hasOwn(later[kind], free)) free += `-${position}`;
        return [name, free];
      }),
    );
  }
  const changed = new Set(
    Object.entries(later.schemas)
      .filter(([name, schema]) => !isDeepStrictEqual(own(earlier.schemas, name) ?? schema, schema))
      .map(([, schema]) => schema),
  );
  // A schema that refers to a renamed one differs too, however alike the two look.
  const leadsToChanged = searchFor((schema) => changed.has(schema));
  const meaningIn = ({ securitySchemes }: Components, name: string): object => ({
    ...securitySchemes[name],
    description: "",
  });
  return {
    schemas: renamed("schemas", (name) => leadsToChanged(later, refTo(name))),
    schemes: renamed(
      "securitySchemes",
      (name) => !isDeepStrictEqual(meaningIn(earlier, name), meaningIn(later, name)),
    ),
  };
}

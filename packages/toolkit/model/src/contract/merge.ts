import { isDeepStrictEqual } from "node:util";
import { own } from "../json.ts";
import type { Document } from "../load/document.ts";
import type { Contract } from "../types/contract.ts";
import { type Reading, readContract, spreadToUsers } from "./contract.ts";

type Components = Pick<Contract, "schemas" | "securitySchemes">;

/**
 * Reads documents that are to make one model. A name that means the same in two is shared. Where it doesn't, the later
 * document's gains that document's position, as `Book-2`.
 */
export function readTogether(documents: Document[]): { readings: Reading[]; components: Components } {
  let components: Components = { schemas: {}, securitySchemes: {} };
  const readings = documents.map((document, index) => {
    let reading = readContract(document);
    const { schemas, securitySchemes } = reading.contract;
    const differing = new Map(differingNames(components.schemas, schemas).map((name) => [name, true]));
    // A schema that refers to a renamed one differs too, however alike the two look.
    const clashing = [...spreadToUsers(reading.named, differing).keys()].filter((name) =>
      own(components.schemas, name),
    );
    const schemes = differingNames(meaningsOf(components), meaningsOf(reading.contract));
    if (clashing.length + schemes.length > 0) {
      const renames = {
        schemas: renamed(clashing, { taken: { ...components.schemas, ...schemas }, position: index + 1 }),
        schemes: renamed(schemes, {
          taken: { ...components.securitySchemes, ...securitySchemes },
          position: index + 1,
        }),
      };
      reading = readContract(document, { renames });
    }
    components = {
      schemas: { ...components.schemas, ...reading.contract.schemas },
      securitySchemes: {
        ...components.securitySchemes,
        ...reading.contract.securitySchemes,
        ...components.securitySchemes,
      },
    };
    return reading;
  });
  return { readings, components };
}

function meaningsOf({ securitySchemes }: Components): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(securitySchemes).map(([name, { description, ...meaning }]) => [name, meaning]),
  );
}

function differingNames(earlier: Record<string, unknown>, later: Record<string, unknown>): string[] {
  return Object.keys(later).filter(
    (name) => Object.hasOwn(earlier, name) && !isDeepStrictEqual(earlier[name], later[name]),
  );
}

function renamed(
  names: string[],
  { taken, position }: { taken: object; position: number },
): Map<string, string> {
  return new Map(
    names.map((name) => {
      let free = `${name}-${position}`;
      while (Object.hasOwn(taken, free)) free += `-${position}`;
      return [name, free];
    }),
  );
}

import type { Operation } from "@codesec/model";
import { ENTRIES } from "@codesec/regenerate/layout";
import { oneLine } from "@codesec/site";
import type { Api } from "../repository.ts";

export function operationsPage({ operations }: Api): string {
  const levels = [...new Set(operations.map(({ maturity }) => maturity))].sort();
  const imports = levels.map((level) => `${level} ones from \`${ENTRIES[level]}\``).join(", and ");
  return `# Operations

The SDK has a function for each of the ${operations.length} operations. Import ${imports}.

| Function | Route | Maturity | Effect |
|---|---|---|---|
${operations.map(row).join("\n")}

- **Maturity** is the provider's [promise about changes](../maturity.md). A level marked "assumed" is
  [not stated by the provider](assumptions.md).
- **Effect** decides [what is retried](../errors.md#retries). A POST can be a read.
- A **paged** operation also has [\`.items\` and \`.pages\`](../pagination.md).
`;
}

function row({ name, method, path, maturity, assumptions = [], effect, pagination }: Operation): string {
  const cells = [
    `[\`${name}\`](../../spec/operations/${name}.yaml)`,
    `\`${method} ${path}\``,
    assumptions.some(({ keyword }) => keyword === "x-maturity") ? `${maturity} (assumed)` : maturity,
    pagination ? `${effect}, paged` : effect,
  ];
  return `| ${cells.map(oneLine).join(" | ")} |`;
}

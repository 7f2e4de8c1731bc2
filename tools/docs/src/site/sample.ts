import { importPath, type Operation, sampleCall } from "@codesec/generate";
import type { Api } from "../repository.ts";

export interface CodeSample {
  lang: string;
  label: string;
  source: string;
}

/** Both samples read the same variables, so either works as it is pasted. */
export function codeSamples(api: Api, operation: Operation): [CodeSample, CodeSample] {
  return [
    { lang: "typescript", label: "TypeScript SDK", source: sdkSample(api, operation) },
    { lang: "shell", label: "curl", source: curlSample(operation) },
  ];
}

function sdkSample({ document }: Api, operation: Operation): string {
  const { id, maturity } = operation;
  const imports =
    maturity === "stable"
      ? `import { createClient, ${id} } from "${importPath(maturity)}";`
      : `import { createClient } from "@codesec/sdk";\nimport { ${id} } from "${importPath(maturity)}";`;
  return `${imports}\n\nconst client = createClient();\n\n${sampleCall(document, operation)}`;
}

function curlSample({ method, path, fields, hasBody }: Operation): string {
  const examples = (place: string): [string, unknown][] =>
    fields
      .filter((field) => field.place === place && field.example !== undefined)
      .map((field) => [field.name, field.example]);
  const ids = Object.fromEntries(examples("path"));
  const query = new URLSearchParams(examples("query").map(([name, value]) => [name, `${value}`]));
  const target = path.replace(/{(.+?)}/g, (_, name: string) => encodeURIComponent(`${ids[name]}`));
  const body = JSON.stringify(Object.fromEntries(examples("body")), undefined, 2).replaceAll("\n", "\n  ");
  return [
    `curl --request ${method}`,
    `"$CODESEC_BASE_URL"${quote(query.size ? `${target}?${query}` : target)}`,
    '--header "Authorization: Bearer $CODESEC_TOKEN"',
    ...(hasBody ? ["--header 'Content-Type: application/json'", `--data ${quote(body)}`] : []),
  ].join(" \\\n  ");
}

function quote(text: string): string {
  return /^[\w/%.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

// What a package tells its users, and their agents.
import { exampleInput, MATURITIES, type Maturity, type Model, type Operation } from "@codesec/model";
import { sampleCall } from "../emit/sample.ts";
import { literal, propertyKey } from "../emit/source-text.ts";
import { fenced, page, plain } from "./markdown.ts";
import type { PackageRecord } from "./record.ts";

export interface Subject {
  model: Model;
  record: PackageRecord;
  entries: Record<Maturity, string>;
}

const LEVELS: Record<Maturity, string> = {
  stable: "`createClient`, the errors, every type, and the operations that are stable or state no level",
  beta: "Operations that are still being refined",
  experimental: "Operations that may change or go without notice",
};

const CALLING = `- Each operation is a function: \`(client, input?, options?)\`. \`input\` is one flat object of parameters and body fields.
- A paginated operation has \`.items\` and \`.pages\`, which read to the last page or throw.
- A failed call throws. An \`ApiError\` has \`status\` and \`body\`, and \`operation.isError(error, 404)\` gives \`body\` its type.
- An attempt times out after 30 s. A read is retried twice, and a write only when it can't have been applied.
- The client slows down by itself under a rate limit.`;

export async function readme(subject: Subject): Promise<string> {
  const { model, record, entries } = subject;
  const { read, list, write } = showcase(model);
  const first = read ?? list ?? write;
  const sample = (operation: Operation): string => fenced("ts", program(subject, operation));
  const levels = MATURITIES.toReversed().filter(
    (level) => level === "stable" || model.operations.some(({ maturity }) => maturity === level),
  );
  return page([
    `# ${record.name}`,
    `The TypeScript SDK for ${plain(model.info.title) || "the API"}. It needs Node 20.19 or later.`,
    fenced("sh", `npm install ${record.name}`),
    first && sample(first),
    baseUrlNote(model),
    CALLING,
    list && list !== first && `## Read every page\n\n${sample(list)}`,
    write && write !== first && `## Make a change\n\n${sample(write)}`,
    "## Entries",
    [
      "| Import from | For |\n| --- | --- |",
      ...levels.map((level) => `| \`${entries[level]}\` | ${LEVELS[level]} |`),
      `| \`${record.name}/node\` | \`nodeTransport()\`, for a proxy or a private certificate authority |`,
    ].join("\n"),
    ...(record.bin && first ? await commandSections(subject, first) : []),
    "[llms.txt](llms.txt) lists every operation, and your editor shows each one's documentation and example.",
  ]);
}

/** Where the document gives only a path, the host alone would not reach the API. */
function baseUrlNote({ profile, servers: [server] }: Model): string | undefined {
  if (profile.baseUrl !== undefined || !/^(\/[\w.-]+)+\/?$/.test(server?.url ?? "")) return undefined;
  return `The base URL includes the API's path: \`https://<host>${server?.url}\`.`;
}

async function commandSections(subject: Subject, operation: Operation): Promise<string[]> {
  const { model, record } = subject;
  const { name, bin = "" } = record;
  const { exampleCommand } = await import("@codesec/command/reference");
  const call = exampleCommand(model, operation, bin).join(" ");
  const prefix = model.profile.envPrefix;
  const inSandbox = [
    ...importsOf(subject, operation),
    `import { createSandbox } from ${literal(`${name}/sandbox`)};`,
    "\nconst client = createClient(createSandbox().clientOptions);",
    sampleCall(model, operation),
  ];
  return [
    "## The command",
    `\`${bin}\` has a command for each operation. It reads \`${prefix}_TOKEN\` and \`${prefix}_BASE_URL\`.`,
    fenced("sh", [`${bin} operations`, call, `${call} --sandbox`].join("\n")),
    `\`${bin} mcp\` serves the API to an AI agent. It is read-only without \`--allow-writes\`.`,
    "## Test with the sandbox",
    `The sandbox answers with made-up data, and keeps what you write. \`${bin} sandbox\` serves it on a port.`,
    fenced("ts", inSandbox.join("\n")),
  ];
}

export function llmsText(subject: Subject): string {
  const { model, record, entries } = subject;
  const { read, list, write } = showcase(model);
  const first = list ?? read ?? write;
  const sections = MATURITIES.toReversed().map((level) => {
    const lines = model.operations.filter(({ maturity }) => maturity === level).map(operationLine);
    return lines.length > 0 && `## Operations in ${entries[level]}\n\n${lines.join("\n")}`;
  });
  return page([
    `# ${record.name}`,
    `> The TypeScript SDK for ${plain(model.info.title) || "the API"}. The .d.mts files in dist/ have every type and an example of each call.`,
    first && fenced("ts", program(subject, first)),
    baseUrlNote(model),
    CALLING,
    record.bin &&
      `\`${record.bin} operations\` lists the same operations as shell commands, and \`${record.bin} mcp\` serves them as tools. With \`--sandbox\`, both use made-up data.`,
    ...sections,
  ]);
}

function operationLine({ name, method, path, effect, pagination, summary, inputs }: Operation): string {
  const needed = inputs
    .filter(({ required, fromClient }) => required && !fromClient)
    .map((each) => each.name);
  const facts = [
    `${method} ${path}`,
    effect,
    pagination && "paginated",
    needed.length > 0 && `needs ${needed.join(", ")}`,
  ];
  return `- \`${name}\` (${plain(facts.filter(Boolean).join("; "))})${summary ? `: ${plain(summary)}` : ""}`;
}

/** The simplest operation of each kind, at the firmest level. */
function showcase(model: Model): Record<"read" | "list" | "write", Operation | undefined> {
  const cost = (operation: Operation): number =>
    -MATURITIES.indexOf(operation.maturity) * 1e6 +
    (operation.successes[0]?.format === "json" ? 0 : 1e3) +
    JSON.stringify(exampleInput(model, operation)).length;
  const simplest = (fits: (operation: Operation) => boolean): Operation | undefined =>
    model.operations
      .filter((operation) => !operation.deprecated && fits(operation))
      .map((operation) => ({ operation, cost: cost(operation) }))
      .sort((one, other) => one.cost - other.cost)[0]?.operation;
  return {
    read: simplest(({ effect, pagination }) => effect === "read" && !pagination),
    list: simplest(({ pagination }) => pagination !== undefined),
    // People paste samples, so none deletes or changes many records.
    write: simplest(
      ({ effect, method, body, bulk, inputs }) =>
        effect === "write" &&
        method === "POST" &&
        body?.format === "json" &&
        !bulk &&
        inputs.some((input) => input.in === "body" && (input.required || input.requiredWithBody)),
    ),
  };
}

function importsOf({ entries }: Subject, { name, maturity }: Operation): string[] {
  const from = (level: Maturity, names: string): string =>
    `import { ${names} } from ${literal(entries[level])};`;
  if (maturity === "stable") return [from("stable", `createClient, ${name}`)];
  return [from("stable", "createClient"), from(maturity, name)];
}

function program(subject: Subject, operation: Operation): string {
  const { model } = subject;
  const { baseUrl, envPrefix, clientParameters = [] } = model.profile;
  const takesToken = Object.keys(model.securitySchemes).length > 0;
  const options = [
    !envPrefix && baseUrl === undefined && `baseUrl: ${literal(exampleBaseUrl(model))}`,
    !envPrefix && takesToken && 'token: "your token"',
    ...clientParameters.map(({ name }) => `${propertyKey(name)}: 1`),
  ].filter(Boolean);
  const variables = [takesToken && "TOKEN", baseUrl === undefined && "BASE_URL"].flatMap((ending) =>
    envPrefix && ending ? `${envPrefix}_${ending}` : [],
  );
  const creation = `const client = createClient(${options.length ? `{ ${options.join(", ")} }` : ""});`;
  const comment = variables.length ? ` // reads ${variables.join(" and ")}` : "";
  return [...importsOf(subject, operation), `\n${creation}${comment}`, sampleCall(model, operation)].join(
    "\n",
  );
}

function exampleBaseUrl({ servers: [server] }: Model): string {
  return `https://api.example.com${server?.url.startsWith("/") ? server.url.replace(/\/$/, "") : ""}`;
}

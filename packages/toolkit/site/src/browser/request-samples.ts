// Runs in the build, for the reference's samples, and in the browser, for the request in the console.
import { type BodySchema, type CallInput, callInputOf } from "./call-input.ts";
import { headerText, pathText, queryPairs, type TargetInput } from "./parameter-text.ts";

export interface CodeSample {
  lang: string;
  label: string;
  source: string;
}

interface Credential {
  scheme: string;
  type: string;
  name?: string;
  prefix?: string;
}

/** What the samples need to know of an operation. */
export interface Target {
  name: string;
  method: string;
  path: string;
  inputs: TargetInput[];
  body?: { mediaType: string; isWhole: boolean; isOpen: boolean; repeats: string[] };
  /** The import paths of the client and of this function, and the expression that makes a client. */
  sdk: { main: string; entry: string; createClient: string };
  command: string;
  envPrefix: string;
  baseUrl?: string;
  credentials: Credential[];
  /** Given where the API's usual token won't do. */
  tokenAdvice?: string;
}

export interface SampleRequest {
  target: Target;
  values: Record<"path" | "query" | "header" | "cookie", Record<string, unknown>>;
  /** Meant as JSON, but as it was typed. */
  body: string | undefined;
  bodySchema?: BodySchema;
}

/** The reference has better calls than a request alone gives: they read every page, and use flags. */
interface Calls {
  statements: string;
  command: string;
}

/** The request as a call of the SDK, as a command and for curl. Each reads its secret from a variable. */
export function requestSamples(request: SampleRequest, calls?: Calls): CodeSample[] {
  const { target } = request;
  const call = calls ? undefined : callInputOf(request);
  const advice = target.tokenAdvice ? [target.tokenAdvice] : [];
  const notes = [...advice, ...(call?.leftOut.map((what) => `Unlike Send, this leaves out ${what}.`) ?? [])];
  const statements = calls?.statements ?? oneCall(target, call);
  return [
    {
      lang: "typescript",
      label: "TypeScript SDK",
      source: comments("//", notes) + sdkSample(target, statements),
    },
    {
      lang: "shell",
      label: target.command.replace(/ .*/s, ""),
      source: comments("#", notes) + (calls?.command ?? pipedCommand(target, call)),
    },
    { lang: "shell", label: "curl", source: comments("#", advice) + curlSample(request) },
  ];
}

function comments(mark: string, lines: string[]): string {
  // A line break would end the comment, and the rest would run.
  return lines.map((line) => `${mark} ${line.replace(/\s+/g, " ")}\n`).join("");
}

function sdkSample({ name, sdk: { main, entry, createClient } }: Target, statements: string): string {
  const imports =
    entry === main
      ? `import { createClient, ${name} } from ${JSON.stringify(main)};`
      : `import { createClient } from ${JSON.stringify(main)};\nimport { ${name} } from ${JSON.stringify(entry)};`;
  return `${imports}\n\nconst client = ${createClient};\n\n${statements}`;
}

function oneCall({ name }: Target, call: CallInput | undefined): string {
  if (!call) return "// The request's body is not a JSON object, so the SDK has no such call.";
  const { input, headers } = call;
  const args = Object.keys(headers).length ? [input, { headers }] : [input];
  const text = args.map((arg) => JSON.stringify(arg, undefined, 2)).join(", ");
  return `const result = await ${name}(client, ${text});\nconsole.log(result);`;
}

/** Flags can't say an empty value, and `--input` says exactly what was typed. */
function pipedCommand({ name, command }: Target, call: CallInput | undefined): string {
  if (!call) return "# The request's body is not a JSON object, so the command has no such call.";
  const input = quote(JSON.stringify(call.input, undefined, 2));
  return [`printf %s ${input} | ${command} ${name} --input -`, ...headerFlags(call.headers)].join(" ");
}

function curlSample({ target, values, body }: SampleRequest): string {
  const { method, path, baseUrl, envPrefix, credentials } = target;
  const inputIn = (place: string, name: string): TargetInput | undefined =>
    target.inputs.find((each) => each.in === place && each.wireName === name);
  const search = new URLSearchParams(
    Object.entries(values.query).flatMap(([name, value]) => queryPairs(name, value, inputIn("query", name))),
  );
  const route = path.replace(/{(.+?)}/g, (_, name: string) =>
    pathText(name, values.path[name] ?? "", inputIn("path", name)),
  );
  const rest = search.size ? `${route}${route.includes("?") ? "&" : "?"}${search}` : route;
  const headers = Object.entries(values.header).map(([name, value]) => [
    name,
    headerText(value, inputIn("header", name)),
  ]);
  // Where a call needs several secrets, each has a variable of its own.
  const variableFor = ({ scheme }: Credential): string =>
    `$${envPrefix}_${credentials.length > 1 ? scheme.replace(/\W/g, "_").toUpperCase() : "TOKEN"}`;
  const contentType = { "Content-Type": target.body?.mediaType ?? "application/json" };
  return [
    // With `--request HEAD`, curl waits for a body that never comes.
    method === "HEAD" ? "curl --head" : `curl --request ${quote(method)}`,
    baseUrl ? quote(baseUrl.replace(/\/$/, "") + rest) : `"$${envPrefix}_BASE_URL"${quote(rest)}`,
    ...credentials.map((credential) => credentialFlag(credential, variableFor(credential))),
    ...headerFlags(Object.fromEntries(headers)),
    ...Object.entries(values.cookie).map(([name, value]) => `--cookie ${quote(`${name}=${value}`)}`),
    // Plain `--data` would read a body that starts with @ as a file's name.
    ...(body === undefined ? [] : [...headerFlags(contentType), `--data-raw ${quote(body)}`]),
  ].join(" \\\n  ");
}

function credentialFlag({ type, name = "", prefix }: Credential, variable: string): string {
  if (type === "basic") return `--user "${variable}"`;
  if (type === "header")
    return `--header ${quote(prefix ? `${name}: ${prefix} ` : `${name}: `)}"${variable}"`;
  if (type === "query") return `--url-query ${quote(`${name}=`)}"${variable}"`;
  if (type === "cookie") return `--cookie ${quote(`${name}=`)}"${variable}"`;
  return `--header "Authorization: Bearer ${variable}"`;
}

function headerFlags(headers: Record<string, unknown>): string[] {
  return Object.entries(headers).map(([name, value]) => `--header ${quote(`${name}: ${value}`)}`);
}

function quote(text: string): string {
  return /^[\w/%.:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

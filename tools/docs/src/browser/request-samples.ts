// Runs in the build, for the reference's samples, and in the browser, for the request in the console.

export interface CodeSample {
  lang: string;
  label: string;
  source: string;
}

/** What the samples need to know of an operation. */
export interface Target {
  name: string;
  importPath: string;
  method: string;
  path: string;
}

export interface SampleRequest {
  target: Target;
  path: Record<string, unknown>;
  query: Record<string, unknown>;
  headers: Record<string, unknown>;
  /** Meant as JSON, but as it was typed. */
  body: string | undefined;
  /** The same request as a function's flat input. A body that is no JSON object has none. */
  input: object | undefined;
}

/** Where the reference has better calls than the request alone gives. */
interface Calls {
  statements?: string;
  command?: string;
}

/** Each sample reads the same variables, so any works as it is pasted. */
export function requestSamples(request: SampleRequest, { statements, command }: Calls = {}): CodeSample[] {
  return [
    {
      lang: "typescript",
      label: "TypeScript SDK",
      source: sdkSample(request.target, statements ?? oneCall(request)),
    },
    { lang: "shell", label: "codesec", source: command ?? pipedCommand(request) },
    { lang: "shell", label: "curl", source: curlSample(request) },
  ];
}

function sdkSample({ name, importPath }: Target, statements: string): string {
  const imports =
    importPath === "@codesec/sdk"
      ? `import { createClient, ${name} } from "${importPath}";`
      : `import { createClient } from "@codesec/sdk";\nimport { ${name} } from "${importPath}";`;
  return `${imports}\n\nconst client = createClient();\n\n${statements}`;
}

function oneCall({ target, input, headers }: SampleRequest): string {
  if (!input) return "// The request's body is not a JSON object, so the SDK has no such call.";
  const args = Object.keys(headers).length ? [input, { headers }] : [input];
  const text = args.map((arg) => JSON.stringify(arg, undefined, 2)).join(", ");
  return `const result = await ${target.name}(client, ${text});\nconsole.log(result);`;
}

/** Flags can't say an empty value, and `--input` says exactly what was typed. */
function pipedCommand({ target, input, headers }: SampleRequest): string {
  if (!input) return "# The request's body is not a JSON object, so the command has no such call.";
  if (Object.keys(headers).length) return "# The command sends no header of your own.";
  return `printf %s ${quote(JSON.stringify(input, undefined, 2))} | codesec ${target.name} --input -`;
}

function curlSample({ target, path, query, headers, body }: SampleRequest): string {
  const search = new URLSearchParams(
    Object.entries(query).flatMap(([name, value]) => [value].flat().map((item) => [name, `${item}`])),
  );
  const route = target.path.replace(/{(.+?)}/g, (_, name: string) =>
    encodeURIComponent(`${path[name] ?? ""}`),
  );
  return [
    `curl --request ${target.method}`,
    `"$CODESEC_BASE_URL"${quote(search.size ? `${route}?${search}` : route)}`,
    '--header "Authorization: Bearer $CODESEC_TOKEN"',
    ...Object.entries(headers).map(([name, value]) => `--header ${quote(`${name}: ${value}`)}`),
    // Plain `--data` would read a body that starts with @ as a file's name.
    ...(body === undefined ? [] : ["--header 'Content-Type: application/json'", `--data-raw ${quote(body)}`]),
  ].join(" \\\n  ");
}

function quote(text: string): string {
  return /^[\w/%.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

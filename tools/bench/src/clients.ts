import type { paths, Transport } from "@codesec/sdk";

const PATH = "/api/v2/deployments/1/projects/42";
const TIMEOUT_MS = 30_000;
const token = "bench-token";
const headers = { authorization: `Bearer ${token}` };

type Call = () => Promise<unknown>;

async function ours(baseUrl: string, transport?: Transport): Promise<Call> {
  const { createClient } = await import("@codesec/sdk");
  const { getProject } = await import("@codesec/sdk/experimental");
  const client = createClient({ baseUrl, token, deploymentId: 1, timeoutMs: TIMEOUT_MS, transport });
  return () => getProject(client, { projectId: 42 });
}

/** The same authenticated GET with a 30 s timeout, by each client. Each imports only itself. */
export const CLIENTS = {
  "@codesec/sdk": (url) => ours(url),
  "@codesec/sdk with nodeTransport": async (url) =>
    ours(url, (await import("@codesec/sdk/node")).nodeTransport()),
  fetch: async (url) => async () =>
    (await fetch(url + PATH, { headers, signal: AbortSignal.timeout(TIMEOUT_MS) })).json(),
  async "openapi-fetch"(baseUrl) {
    const client = (await import("openapi-fetch")).default<paths>({ baseUrl, headers });
    const params = { path: { deploymentId: "1", projectId: "42" } };
    const path = "/api/v2/deployments/{deploymentId}/projects/{projectId}";
    return async () => (await client.GET(path, { params, signal: AbortSignal.timeout(TIMEOUT_MS) })).data;
  },
  async ky(url) {
    const client = (await import("ky")).default.create({ headers, timeout: TIMEOUT_MS });
    return () => client.get(url + PATH).json();
  },
  async openai(baseURL) {
    const client = new (await import("openai")).default({ baseURL, apiKey: token, timeout: TIMEOUT_MS });
    return () => client.get(PATH);
  },
  async stripe(url) {
    const { hostname: host, port } = new URL(url);
    const options = { host, port, protocol: "http", timeout: TIMEOUT_MS, telemetry: false } as const;
    const client = new (await import("stripe")).default(token, options);
    return () => client.rawRequest("GET", PATH);
  },
} satisfies Record<string, (url: string) => Promise<Call>>;

export type ClientName = keyof typeof CLIENTS;

import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withServer } from "./child.ts";
import { inFreshProcess } from "./fresh-process.ts";
import type { Row } from "./measure.ts";

const MOST_MEGABYTES = 200;
const TRANSPORTS = {
  fetch: "undefined",
  nodeTransport: '(await import("@codesec/runtime/node")).nodeTransport()',
};

/** Each script leaves in `bytes` how many arrived. */
const TRANSFERS: Record<string, (megabytes: number) => string> = {
  download: (megabytes) => `
    for await (const chunk of await download.stream(client, { megabytes: ${megabytes} })) bytes += chunk.length;`,
  "upload, refused once and sent again": () => `
    bytes = await upload(client, { body: await openAsBlob(file) }, { extraQuery: { refuse: process.pid } });`,
  "upload as 50 multipart files, two at a time": () => `
    const whole = await openAsBlob(file);
    const part = whole.size / 50;
    const send = (_, n) => attach(client.with({ maxConcurrency: 2 }), { file: whole.slice(n * part, (n + 1) * part) });
    for (const size of await Promise.all(Array.from({ length: 50 }, send))) bytes += Math.min(size, part);`,
};

/** Peak memory of a fresh process that moves this much. */
export async function benchTransfers(megabytes = 1000): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "codesec-bench-"));
  const file = join(folder, "upload");
  writeFileSync(file, "");
  truncateSync(file, megabytes * 1e6);

  function measure(url: string, transport: string, script: string): Omit<Row, "measure"> {
    const [bytes, kilobytes] = inFreshProcess<[number, number]>(`
      import { openAsBlob } from "node:fs";
      import { clientFrom, operationFrom } from "@codesec/runtime";
      const file = ${JSON.stringify(file)};
      const client = clientFrom({}, { baseUrl: "${url}", token: "bench-token", transport: ${transport} });
      const responses = { 200: { "application/zip": "bytes" } };
      const download = operationFrom({ id: "download", method: "GET", path: "/{megabytes}", effect: "read", responses });
      const write = { id: "upload", method: "POST", path: "/files", effect: "write" };
      const upload = operationFrom({ ...write, payload: { format: "bytes", mediaType: "application/zip", whole: "file" } });
      const payload = { format: "multipart", mediaType: "multipart/form-data" };
      const attach = operationFrom({ ...write, body: { file: "file" }, payload });
      let bytes = 0;
      ${script}
      console.log(JSON.stringify([bytes, process.resourceUsage().maxRSS]));`);
    if (bytes !== megabytes * 1e6) throw new Error(`Only ${bytes} bytes of ${megabytes} MB arrived.`);
    const peak = Math.round((kilobytes * 1024) / 1e6);
    return {
      value: `${peak} MB at the peak`,
      target: `under ${MOST_MEGABYTES} MB`,
      met: peak < MOST_MEGABYTES,
    };
  }

  try {
    return await withServer("transfer-server", 0, async (url) =>
      Object.entries(TRANSPORTS).flatMap(([name, transport]) =>
        Object.entries(TRANSFERS).map(([what, script]) => ({
          measure: `${megabytes} MB ${what}, over ${name}`,
          ...measure(url, transport, script(megabytes)),
        })),
      ),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

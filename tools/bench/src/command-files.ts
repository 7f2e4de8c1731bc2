import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { promisify } from "node:util";
import { generate, writeFiles } from "@codesec/generate";
import { CODESEC, PRINT_PEAK } from "./command.ts";
import { atMost, type Row } from "./measure.ts";

const MEBIBYTE = Buffer.alloc(2 ** 20, "x");
const content = { "application/zip": { schema: { type: "string", format: "binary" } } };
const DOCUMENT = {
  openapi: "3.1.0",
  info: { title: "Files", version: "1" },
  paths: {
    "/file": {
      get: { operationId: "download", responses: { 200: { description: "The file", content } } },
      put: { operationId: "upload", requestBody: { content }, responses: { 204: { description: "Kept" } } },
    },
  },
};

/** The command's peak memory as it downloads a large file with `--output`, and uploads it again. */
export async function benchCommandFiles(mebibytes = 1024): Promise<Row[]> {
  let received = 0;
  const server = createServer(async (request, response) => {
    for await (const chunk of request) received += chunk.length;
    if (request.method === "PUT") response.writeHead(204).end();
    else
      Readable.from(Array(mebibytes).fill(MEBIBYTE)).pipe(
        response.setHeader("content-type", "application/zip"),
      );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const out = mkdtempSync(join(tmpdir(), "files-bench-"));
  try {
    const [document, file] = [join(out, "api.json"), join(out, "big.zip")];
    writeFileSync(document, JSON.stringify(DOCUMENT));
    writeFiles(out, (await generate([document], { out })).output);
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    async function peakOf(...args: string[]): Promise<Row> {
      const command = [CODESEC, "--api", out, ...args, "--base-url", url, "--timeout", "600"];
      const { stderr } = await promisify(execFile)(process.execPath, ["--import", PRINT_PEAK, ...command], {
        env: {},
      });
      return atMost(
        `The command's ${args[0]} of ${mebibytes} MiB: peak memory over 200 MB`,
        (Number(stderr) * 1024) / 200e6,
        1,
      );
    }
    const rows = [await peakOf("download", "--output", file), await peakOf("upload", "--body", file)];
    if ([statSync(file).size, received].some((size) => size !== mebibytes * MEBIBYTE.length)) {
      throw new Error("A transfer lost bytes.");
    }
    return rows;
  } finally {
    server.close();
    rmSync(out, { recursive: true });
  }
}

// Far cheaper than the sandbox, so that the server's own work doesn't hide the client's.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Project } from "@codesec/sdk";
import { answer } from "../child.ts";

function project(id: number): Project {
  const name = `acme/service-${id}`;
  const url = `https://git.example.com/${name}`;
  return {
    id,
    name,
    url,
    createTime: "2025-03-14T09:26:53Z",
    tags: ["team:payments"],
    latestScanId: id * 7,
    primaryBranchId: id,
    defaultBranchId: id,
  };
}

/** Deployment N has N projects. */
function page(
  total: number,
  { pageSize = 100, pageToken }: { pageSize?: number; pageToken?: string },
): string {
  const start = Number(pageToken ?? 0);
  const end = Math.min(total, start + pageSize);
  const projects = Array.from({ length: end - start }, (_, index) => project(start + index));
  return JSON.stringify({ projects, pageToken: end < total ? `${end}` : "" });
}

answer(async (delayMs: number) => {
  const one = JSON.stringify({ project: project(42) });
  const server = createServer({ keepAliveTimeout: 60_000 }, async (request, response) => {
    response.setHeader("content-type", "application/json");
    if (request.method === "GET") return response.end(one);
    // Started first, so that making the page is part of the delay.
    const due = delayMs && sleep(delayMs);
    const body = page(Number(request.url?.split("/")[4]), (await json(request)) as object);
    await due;
    return response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});

import type { Route } from "../types/contract.ts";
import { wordsOf } from "../words.ts";

/** An `operationId` without what a framework added to the author's own name, and which framework that was. */
export function authorsName({
  operationId: id = "",
  method,
  path,
}: Route): { name: string; by: string } | undefined {
  const route = `${path.replace(/\W/g, "_")}_${method.toLowerCase()}`;
  if (id.length > route.length && id.endsWith(route))
    return { name: id.slice(0, -route.length), by: "FastAPI" };
  const [, handler] = new RegExp(`^(.+)Using${method.replace(/\W/g, "")}(_\\d+)?$`).exec(id) ?? [];
  if (handler) return { name: handler, by: "Springfox" };
  if (/^[A-Z]\w*Controller_[a-z]/.test(id)) return { name: id.replace("Controller_", "_"), by: "NestJS" };
  const [, rpc = ""] = /^[A-Z][A-Za-z\d]*Service_([A-Z][A-Za-z\d]*)$/.exec(id) ?? [];
  // One word alone, such as `Get`, would say too little.
  return wordsOf(rpc).length > 1 ? { name: rpc, by: "gRPC" } : undefined;
}

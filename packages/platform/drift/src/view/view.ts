import type { Contract, Route } from "@codesec/model";
import type { Subject } from "../finding.ts";
import { Shapes } from "./shapes.ts";

/** A contract, as a comparison sees it. */
export interface View {
  contract: Contract;
  routes: RouteView[];
  webhooks: RouteView[];
}

export interface RouteView extends Subject {
  route: Route;
  contract: Contract;
  shapes: Shapes;
}

/** `name` is for messages. */
export function viewOf(contract: Contract, name: string): View {
  const shapes = new Shapes(contract, name);
  const see = (route: Route, path: string): RouteView => ({
    method: route.method,
    path,
    id: route.operationId,
    maturity: route.maturityStated ? route.maturity : undefined,
    route,
    contract,
    shapes,
  });
  return {
    contract,
    routes: contract.routes.map((route) => see(route, route.path)),
    webhooks: contract.webhooks.map((route) => see(route, `webhook ${route.path}`)),
  };
}

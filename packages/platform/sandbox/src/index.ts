export type { NewDependency, NewProject } from "./data/additions.ts";
export type { Records } from "./data/store.ts";
export type { Fault } from "./http/faults.ts";
export type { ListenOptions, SandboxServer } from "./http/listen.ts";
export type { RouteHandler, RouteName } from "./http/own-routes.ts";
export type { ReceivedRequest, RoutedRequest } from "./http/request.ts";
export { alternativeReadings, READINGS, type Readings } from "./readings.ts";
export { createSandbox, type Sandbox, type SandboxOptions } from "./sandbox.ts";

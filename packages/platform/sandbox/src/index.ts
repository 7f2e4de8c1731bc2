export type { ListenOptions, RouteName, SandboxServer } from "@codesec/mock";
export type { NewDependency, NewProject } from "./data/additions.ts";
export type { Records } from "./data/store.ts";
export { alternativeReadings, READINGS, type Readings } from "./readings.ts";
export type { Fault, ReceivedRequest, RoutedRequest, RouteHandler } from "./request-types.ts";
export { createSandbox, type Sandbox, type SandboxOptions } from "./sandbox.ts";

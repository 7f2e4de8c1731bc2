// Most programs call only generated functions, so the code for calls by method and path is imported on first use.
// It is handed what it needs of the rest: importing that would make bundlers split the rest into a second file.
import { refuse } from "../checks.ts";
import { withHeaders } from "../http/headers.ts";
import { responseOf } from "../http/response.ts";
import { send } from "../http/send.ts";
import { fetchTransport } from "../http/transport.ts";
import { operation } from "../operations/operation.ts";
import { buildCall, effectOf } from "../operations/request.ts";
import { checked } from "../operations/steps.ts";

export const rawCore = { effectOf, operation, refuse };
export type RawCore = typeof rawCore;

export const typedCore = { buildCall, checked, effectOf, fetchTransport, refuse, responseOf, send, withHeaders };
export type TypedCore = typeof typedCore;

import type { MiddlewareHandler } from "hono";
import { cors } from "hono/cors";

// A page opened from disk has the origin "null".
const LOCAL_ORIGIN = /^(null|https?:\/\/(([\w-]+\.)*localhost|127(\.\d+){3}|\[::1\])(:\d+)?)$/;

const allowLocal = cors({
  origin: (origin) => (LOCAL_ORIGIN.test(origin) ? origin : undefined),
  exposeHeaders: ["*"],
});

/** Lets pages on this machine call the sandbox. */
export const localCors: MiddlewareHandler = (context, next) =>
  context.req.header("origin") ? allowLocal(context, next) : next();

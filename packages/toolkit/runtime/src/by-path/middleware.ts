import type { Middleware, MiddlewareCallbackParams } from "openapi-fetch";

export type RequestFetch = (request: Request) => Promise<Response>;

type Subject<T> = [value: T, type: new (...args: never[]) => T];

/** Sends a request through middleware, by openapi-fetch's rules: in order on the way out, and in reverse on the way back. */
export async function throughMiddleware(
  middleware: Middleware[],
  context: MiddlewareCallbackParams,
): Promise<Response> {
  /** Each middleware may replace the step's subject with another of its `type`. A `Response` in its place ends the step. */
  async function run<T>(
    step: keyof Middleware,
    key: string,
    [subject, type]: Subject<T>,
  ): Promise<T | Response> {
    for (const each of middleware) {
      const result = await each?.[step]?.({ ...context, [key]: subject } as never);
      if (result instanceof type) subject = result;
      else if (result instanceof Response) return result;
      else if (result) throw new Error(`${step} must return the ${key}, a Response or nothing.`);
    }
    return subject;
  }

  const request = await run("onRequest", "request", [
    context.request,
    context.request.constructor as typeof Request,
  ]);
  if (request instanceof Response) return request;
  context = { ...context, request };
  middleware.reverse();
  const response = await (context.options.fetch as RequestFetch)(request).catch(async (error) => {
    const result = await run("onError", "error", [error, Error]);
    if (result instanceof Response) return result;
    throw result;
  });
  return run("onResponse", "response", [response, Response]);
}

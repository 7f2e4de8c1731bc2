import { refuse } from "../checks.ts";
import type { Pagination } from "../definition.ts";
import type { Call } from "../http/call.ts";
import type { Feature, Steps, Wrapper } from "../operations/steps.ts";
import { requestFields, valueAt } from "./fields.ts";
import type { Turn } from "./walk.ts";

const LINK = /<([^>]*)>((?:[^,"<]|"(?:[^"\\]|\\.)*")*)/g;
const PARAMETER = /;\s*([^\s=;]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s;]*))/g;

/** The target of the `Link` whose relations include `next` (RFC 8288). */
function nextLink(header: string): string | undefined {
  for (const [, target, parameters = ""] of header.matchAll(LINK)) {
    const [, , quoted, bare] =
      [...parameters.matchAll(PARAMETER)].find(([, name]) => /^rel$/i.test(`${name}`)) ?? [];
    if (/(^|\s)next(\s|$)/i.test(quoted ?? bare ?? "")) return target;
  }
  return undefined;
}

/** The link's path and query. A key that the server echoes is taken out: each attempt adds its own. */
function targetOf({ pathname, search }: URL, { route, session }: Call): string {
  const credentials = (route.security ?? session.profile.security ?? []).flat();
  const keys = credentials
    .filter(({ type }) => type === "query")
    .map(({ name = "" }) => encodeURIComponent(name));
  const pairs = search
    .slice(1)
    .split("&")
    .filter((pair) => pair && !keys.includes(pair.split("=")[0] as string));
  return pairs.length ? `${pathname}?${pairs.join("&")}` : pathname;
}

function follow(link: unknown, call: Call): Omit<Turn, "items"> {
  if (!link) return { more: false, next: undefined };
  const current = new URL(call.baseUrl + call.target);
  const url = typeof link === "string" && URL.canParse(link, current) ? new URL(link, current) : undefined;
  if (url?.origin === current.origin) return { more: true, next: targetOf(url, call) };
  return {
    more: true,
    next: undefined,
    doubt: "links its next page to another origin, where the token must not go",
  };
}

const pager: Steps["pager"] = (invocation, values, steps) => {
  const { items, next } = invocation.route.pagination as Pagination;
  requestFields(invocation.route, values);
  return {
    start: undefined,
    request(start) {
      const call = steps.build(invocation, values);
      if (start === undefined) return call;
      if (!`${start}`.startsWith("/")) refuse("resumeFrom must be that of an earlier walk.");
      call.baseUrl = new URL(call.baseUrl).origin;
      call.target = `${start}`;
      return call;
    },
    turn(body, { call, headers }) {
      // With `next`, the link is a field of the reply.
      const link = next ? valueAt(body, next) : nextLink(headers?.().get("link") ?? "");
      return { items: valueAt(body, items), ...follow(link, call) };
    },
  };
};

/** Paging by a link to the next page, which must stay on the same origin. */
export const linkPaging: Feature = (() => ({ pager })) satisfies Wrapper;

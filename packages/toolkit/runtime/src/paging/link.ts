import { InputError } from "../errors/call-errors.ts";
import type { Call } from "../http/call.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";
import { unknownNextPageField } from "./cursor.ts";
import { valueAt } from "./fields.ts";
import { linkTo } from "./link-header.ts";
import type { Pager, PageSource, Turn } from "./pager.ts";
import { refusingRepeats } from "./repeats.ts";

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

function follow(link: unknown, call: Call): Pick<Turn, "next" | "doubt"> {
  const current = new URL(call.baseUrl + call.target);
  if (typeof link !== "string" || !URL.canParse(link, current)) return { next: undefined };
  const url = new URL(link, current);
  if (url.origin !== current.origin)
    return { next: undefined, doubt: "links its next page to another origin, where the token must not go" };
  // Some servers write the path from the API's base URL, and not from the host.
  const basePath = new URL(call.session.baseUrl).pathname;
  if (basePath + url.pathname === current.pathname) url.pathname = current.pathname;
  return { next: targetOf(url, call) };
}

function pager({ pagination, request }: PageSource): Pager {
  /** Whether the page before named a last page that is not the next. */
  let goesOn = false;
  return {
    async turn(cursor) {
      const page = await request((call) => {
        if (cursor === undefined) return;
        if (!`${cursor}`.startsWith("/"))
          throw new InputError(
            `${call.route.id ?? call.route.path}: resumeFrom must come from an earlier error of this list.`,
          );
        call.baseUrl = new URL(call.baseUrl).origin;
        call.target = `${cursor}`;
        if (pagination.nextMethod) Object.assign(call, { method: pagination.nextMethod, body: undefined });
      });
      const { attempt, body, hasMore } = page;
      const headers = attempt.headers?.();
      // With `next`, the link is a field of the response.
      const link = pagination.next ? valueAt(body, pagination.next) : linkTo("next", headers);
      const more = hasMore ?? !!link;
      if (more && link) {
        goesOn = !pagination.next && (linkTo("last", headers) ?? link) !== link;
        return { ...page, more, ...follow(link, attempt.call) };
      }
      const said = hasMore ?? (link === undefined ? (headers?.get("link") ?? undefined) : link);
      const hasLostLink = goesOn && said === undefined;
      const doubt = hasLostLink
        ? "sent no Link header before its last page"
        : unknownNextPageField(page, { cursor, said });
      return { ...page, more, next: undefined, doubt };
    },
  };
}

/** Pagination by a link to the next page, which must stay on the same origin. */
export const linkPaging: Feature = (() => ({
  pager: (source) => refusingRepeats(pager(source)),
})) satisfies Wrapper;

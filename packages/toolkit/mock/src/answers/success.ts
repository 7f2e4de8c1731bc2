import type { Success } from "@codesec/model";

/** A range, such as `2XX`, gives its first status. */
export function statusOf(success: Success | undefined): number {
  const { status = "200" } = success ?? {};
  return status === "3XX" ? 302 : Number(status.replace("XX", "00"));
}

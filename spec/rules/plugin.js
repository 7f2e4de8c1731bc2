// Redocly imports a plugin with plain Node, so the rules are JavaScript, typed in comments and checked by tsc.
import { assumption } from "./assumption.js";
import { bulk, pagination, pathId } from "./behaviour.js";
import { examples, fieldDescription } from "./documentation.js";
import { refuse, switched } from "./guards.js";
import { idFrom } from "./id-from.js";
import { advice, profile } from "./profile.js";
import { effect, maturity } from "./promises.js";
import { route, withoutRoutes } from "./route.js";
import { undescribedTags } from "./tags.js";
import { wait } from "./wait.js";

/** @typedef {{ oas3: Record<string, import("./nodes.js").Rule> }} Visitors */

/** @returns {{ id: string, preprocessors: Visitors, decorators: Visitors, rules: Visitors }} */
export default function plugin() {
  return {
    id: "codesec",
    preprocessors: { oas3: { "undescribed-tags": undescribedTags } },
    decorators: { oas3: { "without-routes": withoutRoutes } },
    rules: {
      oas3: {
        advice,
        assumption,
        bulk,
        effect,
        examples,
        "field-description": fieldDescription,
        "id-from": idFrom,
        maturity,
        pagination,
        "path-id": pathId,
        profile,
        refuse,
        route,
        switch: switched,
        wait,
      },
    },
  };
}

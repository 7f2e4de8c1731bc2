// Redocly imports a plugin with plain Node, so the rules are JavaScript, typed in comments and checked by tsc.
import { assumption } from "./assumption.js";
import { bulk, pagination, pathId } from "./behaviour.js";
import { examples, fieldDescription } from "./documentation.js";
import { refuse, switched } from "./guards.js";
import { idFrom } from "./id-from.js";
import { advice, profile } from "./profile.js";
import { effect, maturity } from "./promises.js";

/** @returns {{ id: string, rules: { oas3: Record<string, import("./nodes.js").Rule> } }} */
export default function plugin() {
  return {
    id: "codesec",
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
        switch: switched,
      },
    },
  };
}

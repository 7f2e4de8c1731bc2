import { checkModel, contractOf, type Model, type Operation, readModel } from "@codesec/model";
import ourModel from "@codesec/types/model.json" with { type: "json" };
import { asDriftError } from "./error.ts";
import { type RouteView, viewOf } from "./view/view.ts";

export interface ApiOptions {
  /** A folder that `codesec-generate` wrote. Its `model.json` is checked in place of this SDK's spec. */
  api?: string;
}

/** The SDK whose promises are checked. */
export interface Api {
  model: Model;
  operations: Callable[];
  /** Undefined for our own SDK. */
  folder: string | undefined;
}

export interface Callable extends RouteView {
  route: Operation;
}

let bundled: Api | undefined;

export function apiOf({ api: folder }: ApiOptions = {}): Api {
  if (folder === undefined) {
    bundled ??= build(checkModel(ourModel), undefined);
    return bundled;
  }
  try {
    return build(readModel(folder), folder);
  } catch (error) {
    return asDriftError(error);
  }
}

function build(model: Model, folder: string | undefined): Api {
  const { routes } = viewOf(contractOf(model), folder ?? "@codesec/types/model.json");
  // A contract lists the model's operations first.
  const operations = model.operations.flatMap((route, index) => {
    const view = routes[index];
    return view ? { ...view, route } : [];
  });
  return { model, operations, folder };
}

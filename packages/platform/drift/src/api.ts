import { type Api, apiInFolder } from "@codesec/compare";
import { checkModel } from "@codesec/model";
import model from "@codesec/types/model.json" with { type: "json" };

export interface ApiOptions {
  /**
   * A folder that `codesec-generate` wrote, to check in place of `@codesec/sdk`.
   * @example "src/books"
   */
  api?: string;
}

const name = "@codesec/sdk";

export const apiOf = ({ api }: ApiOptions): Api =>
  api === undefined
    ? { model: checkModel(model), name, packages: [name], folders: [], partial: true }
    : apiInFolder(api);

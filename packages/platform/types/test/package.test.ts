import { createRequire } from "node:module";
import { knownValues } from "@codesec/types";
import { expect, test } from "vitest";

const spec = createRequire(import.meta.url)("@codesec/types/openapi.json");

test("the bundled spec stands alone", () => {
  expect(spec.info.version).toBe("v2.0.0.alpha");
  expect(JSON.stringify(spec).match(/"\$ref":"[^#][^"]*"/g)).toBeNull();
});

test("known values come from closed and open enums, and a pattern is not one", () => {
  expect(knownValues.ProjectStatus).toEqual(spec.components.schemas.ProjectStatus.enum);
  expect(knownValues.ScanStatus).toEqual(["SCAN_STATUS_RUNNING"]);
  expect(knownValues).not.toHaveProperty("ScmType");
});

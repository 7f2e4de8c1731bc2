import { readFileSync } from "node:fs";
import { parseYaml } from "@redocly/openapi-core";
import { expect, test } from "vitest";

const { PackageFilter } = parseYaml(
  readFileSync(new URL("../schemas/supply-chain.yaml", import.meta.url), "utf8"),
);
const refused = new RegExp(PackageFilter.properties.exactVersion["x-refuse"].pattern);

// biome-ignore format: a table
test.each([
  "1", "1.2.3", "1!2.0", "v1.2.3+incompatible", "1.0.0-rc.1", "1.0~beta1", "2:1.2-3", "1.0^20240101git1a2b",
  "1.0.0-x.7.z.92", "1.0.0-alpha.x", "2.x-dev", "dev-feature/login", "5.3.1.post1", "1.0+local_1", "31.1-jre",
  "4.3.0.RELEASE", "0.0.0-20240101120000-abcdef123456", "1.15.4-x86_64-linux", "r09",
])("%j is one version", (version) => {
  expect(version).not.toMatch(refused);
});

// biome-ignore format: a table
test.each([
  "= 1.2.4", "=1.2.4", "==1.2.4", "!=1.2.4", ">1", "<=2.0.0", "^1.2.3", "~1.2", "~>1.2", "~=1.2", "@1.2.3", "≥1.2",
  "1.2.3 || 1.2.4", "1.2.3||1.2.4", "1.2.3,1.2.4", "1.0 - 2.0", "[1.0,2.0)", "[1.0]", "1.0.0...2.0.0", "1.0..<2.0",
  "*", "1.*", "x", "1.x", "v1.2.X", "1.x.x", "1.+",
  " 1.2.3", "1.2.3 ", "1.2.3\n", "1.2.3\r", "1.2.3\t", "\ufeff1.2.3", "1.2.3\u00a0", "1.2.3\u200b",
])("%j is refused as an exactVersion", (version) => {
  expect(version).toMatch(refused);
});

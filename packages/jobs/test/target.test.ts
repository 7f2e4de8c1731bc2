import { expect, test } from "vitest";
import { parseTarget } from "../src/exposure/target.ts";

test.each([
  ["lodash", "lodash any version"],
  ["lodash@*", "lodash any version"],
  ["@babel/core", "@babel/core any version"],
  ["@babel/core@7.9.0", "@babel/core 7.9.0"],
  ["lodash 4.17.20", "lodash 4.17.20"],
  ["lodash\t= 4.17.20", "lodash 4.17.20"],
  ["lodash@4", "lodash >=4.0.0 <5.0.0"],
  ["lodash@=4.17", "lodash >=4.17.0 <4.18.0"],
  ["lodash@^5.0.0-0", "lodash >=5.0.0-0 <6.0.0"],
  ["lodash@4.17.x", "lodash >=4.17.0 <4.18.0"],
  ["lodash@^4.17.4", "lodash >=4.17.4 <5.0.0"],
  ["lodash~4.17.4", "lodash >=4.17.4 <4.18.0"],
  ["lodash@^0.2.3", "lodash >=0.2.3 <0.3.0"],
  ["lodash@1.0.0 - 2.0.0", "lodash >=1.0.0 <=2.0.0"],
  ["lodash@1.0.0 || >= 2.0.0, < 2.1.0", "lodash 1.0.0 || >=2.0.0 <2.1.0"],
  ["django==4.2", "django 4.2"],
  ["django==4.2.*", "django >=4.2.0 <4.3.0"],
  ["django>4.1,<=4.2", "django >4.1 <4.3.0"],
  ["django==5.0rc1", "django 5.0rc1"],
  ["a.b:jackson-databind@<2.9.10.8", "a.b:jackson-databind <2.9.10.8"],
  ["golang.org/x/net@<v0.17.0", "golang.org/x/net <v0.17.0"],
  ["golang.org/x/net@0.7.0", "golang.org/x/net v0.7.0 || 0.7.0"],
  ["lodash@v4.17.20", "lodash v4.17.20 || 4.17.20"],
  ["express@5.0.0-beta.1", "express 5.0.0-beta.1"],
])("%j is read as %j", (text, label) => {
  expect(parseTarget(text).label).toBe(label);
});

test.each([
  ["", "write a package as"],
  ["@babel", "write a package as"],
  ["lodash,4.17.20", "write a package as"],
  ['"lodash"', "write a package as"],
  ["lodash\u200b", "write a package as"],
  ["pkg:npm/lodash@4.17.20", "write a package as"],
  ["requests[socks]==2.0.0", "write a package as"],
  ["org.apache:log4j-core:2.14.1", "write a package as"],
  ["4.17.20", "looks like a version"],
  ["lodash-4.17.20", "seems to end in a version"],
  ["lodash@", "a version is missing"],
  ["lodash@1.0.0 ||", "a version is missing"],
  ["lodash@latest", "not a version"],
  ["lodash@[1.0,2.0)", "not a version"],
  ["lodash@1.0.0-2.0.0", "could be a range"],
  ["lodash!=1.0.0", 'no "!="'],
  ["django~=4.2", 'no "~="'],
  ["django<5.0rc1", "cannot be a bound"],
  ["lodash@>*", "not a range"],
  ["lodash@^1.2.3.4", "not a range"],
  ["lodash@1.0.0, 1.0.1", "Put ||"],
  ["lodash@>=1.0.0 <2.0.0 >=3.0.0", "Put ||"],
  ["lodash@<1.0.0 >=2.0.0", "no version lies between"],
  ["lodash@>=1.0.0 <1.0.0", "no version lies between"],
])("%j is refused, not searched for in vain", (text, reason) => {
  expect(() => parseTarget(text)).toThrow(reason);
});

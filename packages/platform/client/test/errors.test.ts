import { expect, test, vi } from "vitest";

const one = await import("../src/index.ts");
vi.resetModules();
const two = await import("../src/index.ts");
const names = Object.keys(one).filter((name) => name.endsWith("Error"));

test.each(names)("instanceof treats a %s from another copy of the package as it treats its own", (name) => {
  expect(two[name]).not.toBe(one[name]);
  const own = new one[name]("x");
  expect(own).toMatchObject({ name, stack: expect.stringMatching(`^${name}: x`) });
  for (const other of names)
    expect(new two[name]("x") instanceof one[other]).toBe(
      Function.prototype[Symbol.hasInstance].call(one[other], own),
    );
  expect(own).toBeInstanceOf(two.CodesecError);
});

test("a user's subclass matches only its own instances", () => {
  class Mine extends one.ApiError {}
  expect(
    [new Mine(), new one.ApiError(), new Error(), null, "x"].map((value) => value instanceof Mine),
  ).toEqual([true, false, false, false, false]);
  expect([new Mine(), new Error(), undefined].map((value) => value instanceof one.ApiError)).toEqual([
    true,
    false,
    false,
  ]);
});

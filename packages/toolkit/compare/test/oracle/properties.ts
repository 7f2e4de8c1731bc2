// ajv is the judge of what a schema means.
import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compare, giving, taking } from "../documents.ts";
import { diceOf } from "./dice.ts";
import { changed, rewritten } from "./edits.ts";
import { isTangled, schemaFrom, tidied } from "./schemas.ts";
import { valueFrom } from "./values.ts";

const dice = fc.noBias(fc.noShrink(fc.infiniteStream(fc.nat(999_999), { noHistory: true }))).map(diceOf);

// It keeps what it compiled for each schema, and a branch is asked about many values.
const ajv = new Ajv2020({ strict: false, meta: false, validateSchema: false, code: { optimize: false } });

function validatorOf(schema) {
  const validate = ajv.compile(schema);
  return (value) => {
    try {
      return validate(value);
    } catch (error) {
      // ajv's own code can crash as it tracks evaluated fields. That leaves no judge, so another case is drawn.
      fc.pre(!/^Cannot set properties of undefined/.test(error.message));
      throw error;
    }
  };
}

/** A new field in a response is additive, even where the base forbade other fields. */
function unsealed(schema) {
  const isSeal = (key, value) => /^(additional|unevaluated)Properties$/.test(key) && value === false;
  return JSON.parse(JSON.stringify(schema, (key, value) => (isSeal(key, value) ? undefined : value)));
}

function witnessOf(rolls, sender, receivers) {
  const [sends, ...takes] = [sender, ...receivers].map(validatorOf);
  const draws = rolls.times(150, 150, () => {
    const drawn = [];
    return { value: valueFrom(rolls, sender, drawn), drawn };
  });
  // An object that misses its own branch, and passes as another, has fields that the other doesn't declare.
  const isAsMeant = ({ branch, object }) => validatorOf(branch)(object);
  return draws.find(
    ({ value, drawn }) => sends(value) && !takes.some((isValid) => isValid(value)) && drawn.every(isAsMeant),
  )?.value;
}

export function testAgainstAjv({ numRuns, seed }) {
  const timeout = 60_000 + numRuns * 500;
  test("a change that has a witness is never silent or only additive", { timeout }, () => {
    const tally = { passed: 0, witnessed: 0 };
    fc.assert(
      fc.property(dice, (rolls) => {
        const first = schemaFrom(rolls);
        const [base, revision] = rolls.shuffled([first, changed(rolls, first)].map(tidied));
        for (const [within, sender, receivers] of [
          [taking, base, [revision]],
          [giving, revision, [base, unsealed(base)]],
        ]) {
          const findings = compare(within(base), within(revision));
          const passes = findings.every(({ severity }) => severity === "additive");
          // Some searches where there must be a witness show that the search can find one.
          if (!passes && tally.witnessed >= 20) continue;
          const witness = witnessOf(rolls, sender, receivers);
          if (passes) tally.passed++;
          else if (witness !== undefined) tally.witnessed++;
          if (passes)
            expect(witness, JSON.stringify({ within: within.name, base, revision, witness })).toBeUndefined();
        }
      }),
      { numRuns, seed },
    );
    expect(tally.witnessed).toBe(20);
    expect(tally.passed).toBeGreaterThan(numRuns / 2);
  });

  test("a rewrite that keeps the meaning gives nothing breaking", { timeout }, () => {
    fc.assert(
      fc.property(dice, (rolls) => {
        const schemas = {};
        const first = tidied(schemaFrom(rolls));
        fc.pre(!isTangled(first));
        const [base, revision] = rolls.shuffled([
          first,
          rewritten(rolls, rewritten(rolls, first, schemas), schemas),
        ]);
        for (const within of [taking, giving]) {
          const findings = compare(within(base, { schemas }), within(revision, { schemas }));
          // A rewrite can put a second union on a value, too.
          fc.pre(!findings.some(({ message }) => message.includes("unions that apply at once")));
          const breaking = findings
            .filter(({ severity }) => severity === "breaking")
            .map(({ message }) => message);
          expect(breaking, JSON.stringify({ base, revision, schemas, breaking })).toEqual([]);
        }
      }),
      { numRuns, seed },
    );
  });

  test("a schema that is only wrapped gives no finding at all", { timeout }, () => {
    fc.assert(
      fc.property(dice, (rolls) => {
        const schema = schemaFrom(rolls);
        for (const within of [taking, giving])
          expect(compare(within(schema), within({ allOf: [schema] })), JSON.stringify(schema)).toEqual([]);
      }),
      { numRuns: numRuns / 2, seed },
    );
  });
}

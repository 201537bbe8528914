import { accept, bestOf, doubt, refuse } from "@/lib/judge/judgements";
import { factsIf } from "@/lib/judge/readings/reader";
import type { Context, Reader } from "@/lib/judge/readings/reader";
import type { Judgement } from "@/lib/judge/verdict";
import { atomsIn, countCapitalisations } from "./elements";
import { sidesIn, spellingOf } from "./species";
import type { Species } from "./species";

type Sides = Species[][];
type Trait = (species: Species) => string;

const isReal = ({ body }: Species): boolean => body === "e" || atomsIn(body) !== undefined;
const caseless: Trait = (species) => spellingOf(species).toLowerCase();
const atoms: Trait = ({ body, charge }) =>
  `${[...(atomsIn(body) ?? [body])].sort()}${charge.slice(-1)}`;

function sorted(sides: Sides, trait: Trait): Sides {
  return sides.map((side) =>
    side.toSorted((one, other) => trait(one).localeCompare(trait(other), "en")),
  );
}

/** Whether each side has the same substances, in any order. */
function agree(one: Sides, other: Sides, trait: Trait): boolean {
  const [mine, theirs] = [one, other].map((sides) =>
    sorted(sides, trait)
      .map((side) => side.map(trait))
      .join(">"),
  );
  return mine === theirs;
}

/** Capitals are forgiven in a plain question, where the text could mean nothing else: h2o. */
function byCapitals(typed: Species[], { says, isSettled }: Context): Judgement | undefined {
  const isLower = typed.every(({ body }) => body === body.toLowerCase());
  if (!says("chemistry") && !isSettled) return typed.every(isReal) ? doubt("capitals") : undefined;
  if (typed.every(isReal) || isSettled || !says("plainQuestion")) return refuse("capitals");
  const isClear = isLower && typed.every(({ body }) => countCapitalisations(body) === 1);
  return isClear ? undefined : doubt("capitals");
}

function otherSubstances(answer: Sides, typed: Sides): Judgement {
  const hasZeroForO: Trait = (species) => caseless(species).replaceAll("0", "o");
  const uncharged: Trait = ({ body, charge }) =>
    charge.length === 1 ? body.replace(/(?<=^[A-Z][a-z]?)\d$/, "") : body;
  if (agree(answer, typed, atoms) || agree(answer, typed, hasZeroForO))
    return doubt("otherFormula");
  if (answer.length > 1 && agree(answer, typed.toReversed(), spellingOf))
    return refuse("wrongOrder");
  return refuse(agree(answer, typed, uncharged) ? "charge" : "otherFormula");
}

function compare(answer: Sides, typed: Sides, context: Context): Judgement {
  if (!agree(answer, typed, caseless)) return otherSubstances(answer, typed);
  const [wanted, given] = [answer, typed].map((sides) => sorted(sides, caseless).flat());
  const pairs = (wanted ?? []).map((one, at) => [one, given?.[at] ?? one] as const);
  if (
    pairs.some(
      ([one, other]) =>
        one.charge.length > 1 && other.charge.length > 1 && one.charge !== other.charge,
    )
  )
    return refuse("charge");
  const ratios = new Set(
    pairs.map(([one, other]) => (other.coefficient / one.coefficient).toFixed(6)),
  );
  if (ratios.size > 1 || !ratios.has("1.000000"))
    return ratios.size === 1 && answer.length > 1 ? doubt("notSimplest") : refuse("coefficients");
  const isStateOff = ([one, other]: readonly Species[]): boolean =>
    Boolean(one?.state) &&
    one?.state !== other?.state &&
    (Boolean(other?.state) || context.says("stateSymbols"));
  if (pairs.some(isStateOff)) return refuse("stateSymbols");
  const miscased = pairs.flatMap(([one, other]) =>
    spellingOf(one) === spellingOf(other) ? [] : other,
  );
  return (miscased.length > 0 && byCapitals(miscased, context)) || accept("formula");
}

/** Without a cue, U2 and "No" are not chemistry, but H2O and Cl⁻ are. */
function isMeantAsFormula(answer: string, sides: Sides, { says }: Context): boolean {
  if (says("yesOrNo") || says("genotype") || says("unitName")) return false;
  const isCompound = ({ body }: Species): boolean =>
    /\d/.test(body) && (atomsIn(body)?.size ?? 0) > 1;
  const hasArrow = sides.length > 1 && !/^\w+ ?=/.test(answer);
  return says("chemistry")
    ? hasArrow || sides.length === 1
    : hasArrow || /[₀-₉⁺⁻]/.test(answer) || sides.flat().some(isCompound);
}

function samplesOf([left = [], right]: Sides): string[] {
  const write = (side: Species[], count = (one: Species): number => one.coefficient): string =>
    side
      .map(
        (one) =>
          `${count(one) === 1 ? "" : count(one)}${one.body}${one.charge.length > 1 ? " " : ""}${one.charge.replace(/^1/, "")}`,
      )
      .join(" + ");
  const plain = right ? `${write(left.toReversed())} -> ${write(right)}` : write(left);
  return right
    ? [
        plain,
        [left, right].map((side) => write(side, () => 1)).join(" -> "),
        `${write(right)} -> ${write(left)}`,
      ]
    : [
        plain,
        plain.toUpperCase(),
        plain.toLowerCase(),
        plain.replace(/[()]| ?\d?[+-]$/g, ""),
        plain.replace(/\d/, ""),
      ];
}

export const readFormula: Reader = (answer, context) => {
  const isPlainWords =
    /^[a-z ]*$/i.test(answer) && !context.isSettled && !context.says("chemistry");
  if (isPlainWords || !/[A-Z]/.test(answer)) return undefined;
  const sides = sidesIn(answer).find((reading) => reading.flat().every(isReal));
  if (!sides || !(context.isSettled || isMeantAsFormula(answer, sides, context))) return undefined;
  const couldBeReal = ({ body }: Species): boolean =>
    body === "e" || countCapitalisations(body) > 0;
  return {
    isStrict: context.isSettled || context.says("chemistry"),
    judge: (text) =>
      bestOf(
        sidesIn(text)
          .filter((typed) => typed.flat().every(couldBeReal))
          .map((typed) => compare(sides, typed, context)),
      ),
    facts: () =>
      factsIf({
        capitals: true,
        coefficients: sides.length > 1,
        stateSymbols: context.says("stateSymbols") && sides.flat().some(({ state }) => state),
      }),
    samples: () => samplesOf(sides),
  };
};

import type { Refusal } from "@/lib/common/result";
import { problemWithAge } from "@/lib/family/household/details";
import { LIMITS } from "@/lib/quiz/limits";
import { foldText, isLongerThan } from "@/lib/quiz/text";
import { SHOW } from "./plan";
import type { ShowPlan } from "./plan";

export type PlanProblemCode =
  "noName" | "nameTooLong" | "sameName" | "occupationTooLong" | "badAge" | "badLength";

export interface PlanProblem extends Refusal<PlanProblemCode> {
  field: "name" | "occupation" | "age" | "seconds";
  seat?: number;
}

export function problemsWithPlan({ contenders, seconds }: ShowPlan): PlanProblem[] {
  const problems: PlanProblem[] = [];
  const names = contenders.map(({ name }) => foldText(name));
  contenders.forEach(({ name, occupation, age = null }, seat) => {
    if (names[seat] === "") problems.push({ field: "name", seat, code: "noName" });
    else if (isLongerThan(name, LIMITS.playerName)) {
      problems.push({
        field: "name",
        seat,
        code: "nameTooLong",
        values: { limit: LIMITS.playerName },
      });
    } else if (names.indexOf(foldText(name)) < seat) {
      problems.push({ field: "name", seat, code: "sameName", values: { name } });
    }
    if (isLongerThan(occupation, SHOW.occupationLength)) {
      const values = { limit: SHOW.occupationLength };
      problems.push({ field: "occupation", seat, code: "occupationTooLong", values });
    }
    const badAge = problemWithAge(age);
    if (badAge) problems.push({ field: "age", seat, ...badAge });
  });
  if (!Number.isInteger(seconds) || seconds < SHOW.fewestSeconds || seconds > SHOW.mostSeconds) {
    const values = { fewest: SHOW.fewestSeconds, most: SHOW.mostSeconds };
    problems.push({ field: "seconds", code: "badLength", values });
  }
  return problems;
}

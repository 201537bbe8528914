import type { ReactElement } from "react";
import { useMessages, useTranslations } from "use-intl";
import { RULES } from "@/lib/play/marks/grade";
import { reasonFor } from "@/lib/play/round/reasons";
import type { PileAnswer } from "@/lib/school/results/desk/piles";
import smallPrint from "./SmallPrint.module.css";

/** These say only what kind of question it is. */
const UNTELLING: string[] = [RULES.unmarked, RULES.parts];

/** Why the judge was unsure, where it had one reason for all of these answers. */
export function Doubt({ answers }: { answers: PileAnswer[] }): ReactElement | null {
  const t = useTranslations("marks.answer");
  const { reasons } = useMessages().marking;
  const [rule = "", ...others] = new Set(answers.map(({ decided }) => decided?.rule));
  const reason = others.length === 0 && !UNTELLING.includes(rule) && reasonFor(rule, reasons);
  return reason ? <p className={smallPrint.aside}>{t("closeBecause", { reason })}</p> : null;
}

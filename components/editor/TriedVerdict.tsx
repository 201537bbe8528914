import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Notice } from "@/components/ui/Notice";
import type { Judgement } from "@/lib/judge/verdict";

interface Props {
  judgement: Judgement;
  answer: string;
}

/** A verdict as a player gets it: with the exact answer, unless that is what they typed. */
export function TriedVerdict({ judgement: { verdict }, answer }: Props): ReactElement {
  const t = useTranslations();
  return (
    <Notice tone={verdict === "wrong" ? "bad" : "good"}>
      <strong>{t(`marking.verdicts.${verdict}`)}.</strong>{" "}
      {verdict !== "correct" && t("editor.trial.answerIs", { answer })}
    </Notice>
  );
}

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { TextField } from "@/components/ui/Field";
import { MARKINGS } from "@/lib/quiz/quiz";
import { TIMINGS } from "@/lib/school/opening/draft";
import { ANSWERINGS, RACE_REVEALS, SCOREBOARDS } from "@/lib/school/room/settings";
import { Pills } from "./Pills";
import styles from "./RoomForm.module.css";
import type { Drafting } from "./useDrafting";

/** The settings that only a quiz has. A mission is untimed, exact and shows answers at once. */
function QuizRules({ draft, set, errorAt }: Drafting): ReactElement {
  const t = useTranslations("rooms.form");
  const marking = useTranslations("marking");
  const reveal = draft.reveal === "atOnce" ? "atOnce" : "afterClose";
  return (
    <>
      <Pills
        legend={t("timing")}
        values={TIMINGS}
        chosen={draft.timing}
        nameOf={(timing) => t(`timings.${timing}`)}
        onPress={(timing) => set({ timing })}
      />
      {draft.timing === "other" && (
        <div className={styles.pair}>
          {(["minutes", "seconds"] as const).map((unit) => (
            <TextField
              key={unit}
              label={t(unit)}
              inputMode="numeric"
              autoComplete="off"
              value={draft[unit]}
              error={errorAt(unit)}
              onChange={({ target }) => set({ [unit]: target.value })}
            />
          ))}
        </div>
      )}
      <Pills
        legend={t("answering")}
        values={ANSWERINGS}
        chosen={draft.answering}
        nameOf={(answering) => t(`answerings.${answering}`)}
        onPress={(answering) => set({ answering })}
      />
      <Pills
        legend={marking("label")}
        values={MARKINGS}
        chosen={draft.marking}
        nameOf={(one) => marking(`names.${one}`)}
        hint={marking(`descriptions.${draft.marking}`)}
        onPress={(one) => set({ marking: one })}
      />
      <Pills
        legend={t("reveal")}
        values={RACE_REVEALS}
        chosen={reveal}
        nameOf={(reveal) => t(`reveals.${reveal}`)}
        hint={t(`revealHints.${reveal}`)}
        onPress={(reveal) => set({ reveal })}
      />
    </>
  );
}

export function HowFields(drafting: Drafting): ReactElement {
  const { draft, set } = drafting;
  const t = useTranslations("rooms.form");
  return (
    <>
      {draft.subject === "quiz" && <QuizRules {...drafting} />}
      <Pills
        legend={t("scoreboard")}
        values={SCOREBOARDS}
        chosen={draft.scoreboard}
        nameOf={(scoreboard) => t(`scoreboards.${scoreboard}`)}
        onPress={(scoreboard) => set({ scoreboard })}
      />
    </>
  );
}

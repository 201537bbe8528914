import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { OptionFields } from "@/components/together/opening/OptionFields";
import { TextField } from "@/components/ui/Field";
import { MARKINGS } from "@/lib/quiz/quiz";
import { countIn, isTest, isTogether, TIMINGS, whenOf } from "@/lib/school/opening/draft";
import { availableTo, usualRaceSeconds } from "@/lib/school/opening/ways";
import { ANSWERINGS, RACE_REVEALS, ROOM, SCOREBOARDS } from "@/lib/school/room/settings";
import { Pills } from "./Pills";
import styles from "./RoomForm.module.css";
import type { Drafting } from "./useDrafting";

function Count({ draft, stock, picked, set, errorAt }: Drafting): ReactElement {
  const t = useTranslations("rooms.form");
  const available = isTogether(draft)
    ? Math.max(0, ...picked.map(({ questionCount }) => questionCount))
    : availableTo(draft.way, stock);
  const most = Math.min(available, ROOM.mostQuestions);
  return (
    <TextField
      label={t(isTogether(draft) ? "perRound" : "count")}
      inputMode="numeric"
      autoComplete="off"
      placeholder={most < available ? String(most) : t("all", { count: most })}
      hint={t("countHint")}
      error={errorAt("count")}
      value={draft.count}
      onChange={({ target }) => set({ count: target.value })}
    />
  );
}

function TestRules({ draft, set }: Drafting): ReactElement {
  const t = useTranslations("rooms.form");
  return (
    <Pills
      legend={t("order")}
      values={["written", "shuffled"] as const}
      chosen={draft.isShuffled ? "shuffled" : "written"}
      nameOf={(order) => t(`orders.${order}`)}
      onPress={(order) => set({ isShuffled: order === "shuffled" })}
    />
  );
}

function RaceRules({ draft, stock, set, errorAt }: Drafting): ReactElement {
  const t = useTranslations("rooms.form");
  const reveal = draft.reveal === "atOnce" ? "atOnce" : "afterClose";
  const minutes = usualRaceSeconds(countIn(draft, "race", stock)) / 60;
  return (
    <>
      <div>
        <Pills
          legend={t("timing")}
          values={TIMINGS}
          chosen={draft.timing}
          nameOf={(timing) => t(`timings.${timing}`, { minutes })}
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
      </div>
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

/** The settings that only a quiz has. A mission is untimed, exact and shows answers at once. */
function QuizRules(drafting: Drafting): ReactElement {
  const { draft, set } = drafting;
  const t = useTranslations("rooms.form");
  const marking = useTranslations("marking");
  return (
    <>
      <Count {...drafting} />
      {draft.way === "test" && <TestRules {...drafting} />}
      {draft.way === "race" && <RaceRules {...drafting} />}
      {draft.way !== "together" && (
        <Pills
          legend={t("answering")}
          values={ANSWERINGS}
          chosen={draft.answering}
          nameOf={(answering) => t(`answerings.${answering}`)}
          onPress={(answering) => set({ answering })}
        />
      )}
      <Pills
        legend={marking("label")}
        values={MARKINGS}
        chosen={draft.marking}
        nameOf={(one) => marking(`names.${one}`)}
        hint={marking(`descriptions.${draft.marking}`)}
        onPress={(one) => set({ marking: one })}
      />
    </>
  );
}

export function HowFields(props: Drafting & { usualName: string | undefined }): ReactElement {
  const { draft, set, errorAt, usualName } = props;
  const t = useTranslations("rooms.form");
  return (
    <>
      {isTogether(draft) && (
        <OptionFields options={draft.options} onChange={(options) => set({ options })} />
      )}
      <TextField
        label={t("name")}
        autoComplete="off"
        placeholder={usualName}
        value={draft.name}
        error={errorAt("name")}
        onChange={({ target }) => set({ name: target.value })}
      />
      {draft.subject === "quiz" && whenOf(draft) !== "paper" && <QuizRules {...props} />}
      {!isTest(draft) && !isTogether(draft) && (
        <Pills
          legend={t("scoreboard")}
          values={SCOREBOARDS}
          chosen={draft.scoreboard}
          nameOf={(scoreboard) => t(`scoreboards.${scoreboard}`)}
          onPress={(scoreboard) => set({ scoreboard })}
        />
      )}
    </>
  );
}

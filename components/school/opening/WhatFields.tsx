import { useState } from "react";
import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { SelectField } from "@/components/ui/Field";
import { toggledAmong } from "@/components/ui/toggled";
import { isTogether, SUBJECTS } from "@/lib/school/opening/draft";
import { ROOM } from "@/lib/school/room/settings";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";
import { writeOp } from "@/lib/spacemaths/notation";
import { ALL_LEVELS } from "@/lib/spacemaths/plan";
import { LEVELS } from "@/lib/spacemaths/sums";
import { TABLES } from "@/lib/spacemaths/tables";
import { Pills } from "./Pills";
import styles from "./RoomForm.module.css";
import type { Drafting } from "./useDrafting";

interface Props extends Drafting {
  quizzes: StoredQuiz[];
}

function QuizFields({ draft, set, errorAt, quizzes, picked: chosen }: Props): ReactElement {
  const t = useTranslations();
  const { quizIds } = draft;
  const others = quizzes.filter(({ id }) => !quizIds.includes(id));
  const [addingAt, setAddingAt] = useState<number>();
  const hasRounds = isTogether(draft);
  const labelAt = (at: number): "quiz" | "moreQuiz" | "round" => {
    if (hasRounds && (at > 0 || chosen.length > 1)) return "round";
    return at === 0 ? "quiz" : "moreQuiz";
  };
  const optionsOf = (list: StoredQuiz[], label: string): ReactElement | false =>
    list.length > 0 && (
      <optgroup label={label}>
        {list.map(({ id, name, folder, questionCount }) => (
          <option key={id} value={id}>
            {folder && `${folder} / `}
            {name} ({questionCount})
          </option>
        ))}
      </optgroup>
    );
  const picker = (at: number): ReactElement => {
    const own = chosen[at];
    const offered = quizzes.filter((quiz) => quiz === own || others.includes(quiz));
    return (
      <div key={at} className={styles.quiz}>
        <SelectField
          label={t(`rooms.form.${labelAt(at)}`, { number: at + 1 })}
          value={own?.id ?? ""}
          autoFocus={at === addingAt}
          error={at === 0 && errorAt("quizIds")}
          onChange={({ target }) => set({ quizIds: quizIds.toSpliced(at, 1, target.value) })}
        >
          {!own && <option value="">{t("rooms.form.choose")}</option>}
          {optionsOf(
            offered.filter(({ isPack }) => !isPack),
            t("rooms.form.ownQuizzes"),
          )}
          {optionsOf(
            offered.filter(({ isPack }) => isPack),
            t("rooms.form.packs"),
          )}
        </SelectField>
        {own && hasRounds && chosen.length > 1 && (
          <Button
            tone="quiet"
            icon="up"
            disabled={at === 0}
            aria-label={t("rooms.form.earlier", { name: own.name })}
            onClick={() => set({ quizIds: quizIds.toSpliced(at, 1).toSpliced(at - 1, 0, own.id) })}
          />
        )}
        {own && chosen.length > 1 && (
          <Button
            tone="quiet"
            icon="cross"
            aria-label={t("rooms.form.leaveOut", { name: own.name })}
            onClick={() => {
              setAddingAt(undefined);
              set({ quizIds: quizIds.toSpliced(at, 1) });
            }}
          />
        )}
      </div>
    );
  };
  const mayAdd = chosen.length > 0 && others.length > 0 && chosen.length < ROOM.mostQuizzes;
  const hasEmpty = chosen.length === 0 || (mayAdd && addingAt === chosen.length);
  return (
    <div className={classes(styles.quizzes, hasRounds && chosen.length > 1 && styles.rounds)}>
      {Array.from({ length: chosen.length + Number(hasEmpty) }, (_, at) => picker(at))}
      {mayAdd && !hasEmpty && (
        <Button tone="quiet" icon="plus" onClick={() => setAddingAt(chosen.length)}>
          {t(`rooms.form.${hasRounds ? "addRound" : "addQuiz"}`)}
        </Button>
      )}
    </div>
  );
}

export function WhatFields(props: Props): ReactElement {
  const { draft, set, errorAt } = props;
  const t = useTranslations("rooms.form");
  const locale = useLocale();
  const { least, most, ops } = LEVELS[draft.level];
  return (
    <>
      <Pills
        legend={t("subject")}
        values={SUBJECTS}
        chosen={draft.subject}
        nameOf={(subject) => t(`subjects.${subject}`)}
        onPress={(subject) => set({ subject })}
      />
      {draft.subject === "quiz" && <QuizFields {...props} />}
      {draft.subject === "mission" && (
        <Pills
          legend={t("level")}
          values={ALL_LEVELS}
          chosen={draft.level}
          nameOf={String}
          hint={t("levelHint", {
            least,
            most,
            ops: ops.map((op) => writeOp(op, locale)).join(" "),
          })}
          onPress={(level) => set({ level })}
        />
      )}
      {draft.subject === "tables" && (
        <Pills
          legend={t("tables")}
          values={TABLES}
          chosen={draft.tables}
          nameOf={String}
          error={errorAt("tables")}
          onPress={(table) => set({ tables: toggledAmong(TABLES, draft.tables, table) })}
        />
      )}
    </>
  );
}

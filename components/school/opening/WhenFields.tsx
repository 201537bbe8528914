import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { PaperWays } from "@/components/together/opening/PaperWays";
import { SelectField, TextField } from "@/components/ui/Field";
import { deviceTimeZone } from "@/components/ui/time-zone";
import { useHydrated } from "@/components/ui/useHydrated";
import { isTest, isTogether, whenOf, WHENS } from "@/lib/school/opening/draft";
import { ROOM } from "@/lib/school/room/settings";
import { MomentField } from "./MomentField";
import { Pills } from "./Pills";
import styles from "./RoomForm.module.css";
import type { Drafting } from "./useDrafting";

const ATTEMPTS = Array.from({ length: ROOM.mostAttempts }, (_, at) => at + 1);

function HomeworkFields({ draft, set, errorAt }: Drafting): ReactElement {
  const t = useTranslations("rooms.form");
  return (
    <div className={styles.row}>
      <MomentField
        label={t("opens")}
        at={draft.opensAt}
        error={errorAt("opensAt")}
        onChange={(opensAt) => set({ opensAt })}
      />
      <MomentField
        label={t("closes")}
        at={draft.closesAt}
        hint={t("timeZone", { zone: deviceTimeZone() })}
        error={errorAt("closesAt")}
        onChange={(closesAt) => set({ closesAt })}
      />
      {!isTest(draft) && (
        <SelectField
          label={t("attempts")}
          value={draft.attempts}
          onChange={({ target }) => set({ attempts: Number(target.value) })}
        >
          {ATTEMPTS.map((count) => (
            <option key={count} value={count}>
              {t("attemptCount", { count })}
            </option>
          ))}
        </SelectField>
      )}
    </div>
  );
}

export function WhenFields(props: Drafting & { classField: ReactNode }): ReactElement {
  const { draft, set, errorAt, classField } = props;
  const t = useTranslations("rooms.form");
  const hydrated = useHydrated();
  const paper = useTranslations("togetherOptions.paper");
  const when = whenOf(draft);
  if (isTogether(draft))
    return (
      <div className={styles.row}>
        {classField}
        {draft.quizIds.length > 0 && (
          <fieldset className={styles.pills}>
            <legend>{paper("title")}</legend>
            <div>
              <PaperWays quizIds={draft.quizIds} holdsReveals={draft.options.holdsReveals} />
            </div>
          </fieldset>
        )}
      </div>
    );
  return (
    <>
      <div className={styles.row}>
        <Pills
          legend={t("when")}
          values={WHENS.filter((one) => one !== "paper" || isTest(draft))}
          chosen={when}
          nameOf={(one) => t(`whens.${one}`)}
          hint={t(`whenHints.${when}`)}
          onPress={(one) => set({ isHomework: one === "homework", isOnPaper: one === "paper" })}
        />
        {classField}
        {isTest(draft) && when !== "paper" && (
          <TextField
            label={t("limit")}
            inputMode="numeric"
            autoComplete="off"
            placeholder={t("timings.none")}
            value={draft.limit}
            error={errorAt("limit")}
            onChange={({ target }) => set({ limit: target.value })}
          />
        )}
      </div>
      {when === "homework" && hydrated && <HomeworkFields {...props} />}
    </>
  );
}

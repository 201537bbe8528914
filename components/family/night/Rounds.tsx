import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { SelectField } from "@/components/ui/Field";
import type { NightQuiz } from "@/lib/family/night/order";
import { ROOM } from "@/lib/school/room/settings";
import styles from "./NightSetup.module.css";

interface Props {
  quizzes: NightQuiz[];
  quizIds: string[];
  perRound: number;
  onChange: (quizIds: string[]) => void;
}

/** A card for each round, whose quiz can be changed. */
export function Rounds({ quizzes, quizIds, perRound, onChange }: Props): ReactElement {
  const t = useTranslations();
  const language = quizzes.find(({ id }) => id === quizIds[0])?.language;
  const unused = quizzes.filter(({ id }) => !quizIds.includes(id));
  const next = unused.find((quiz) => quiz.language === language) ?? unused[0] ?? quizzes[0];
  const stockOf = ({ freshCount: fresh, questionCount: total }: NightQuiz): string =>
    t("night.stock", { count: Math.min(perRound, total), total }) +
    (fresh < total ? ` · ${t("night.fresh", { fresh })}` : "");
  return (
    <>
      <ol className={styles.rounds}>
        {quizIds.map((quizId, at) => {
          const [quiz, number] = [quizzes.find(({ id }) => id === quizId), at + 1];
          return (
            <li key={at}>
              <SelectField
                label={t("night.round", { number })}
                hint={quiz && stockOf(quiz)}
                value={quizId}
                onChange={({ target }) =>
                  onChange(quizIds.map((id, own) => (own === at ? target.value : id)))
                }
              >
                {!quiz && <option value={quizId} />}
                {quizzes.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </SelectField>
              {quizIds.length > 1 && (
                <Button
                  tone="quiet"
                  icon="cross"
                  aria-label={t("night.removeRound", { number })}
                  onClick={() => onChange(quizIds.filter((_, own) => own !== at))}
                />
              )}
            </li>
          );
        })}
      </ol>
      {next && quizIds.length < ROOM.mostQuizzes && (
        <Button
          tone="quiet"
          icon="plus"
          className={styles.add}
          onClick={() => onChange([...quizIds, next.id])}
        >
          {t("night.addRound")}
        </Button>
      )}
    </>
  );
}

"use client";

import { usePathname, useRouter } from "next/navigation";
import { useOptimistic, useTransition } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Tick } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { PrintButton } from "@/components/ui/PrintSheet";
import { useHydrated } from "@/components/ui/useHydrated";
import { randomBelow } from "@/lib/game/random";
import { MOST_SEED, queryOf, SHEETS } from "@/lib/paper/options";
import type { PaperOptions } from "@/lib/paper/options";
import { Layout } from "./Layout";
import styles from "./PrintOptions.module.css";
import { WhichQuestions } from "./WhichQuestions";
import type { ListedQuiz } from "./WhichQuestions";

interface Props {
  options: PaperOptions;
  quiz: ListedQuiz;
  others: ListedQuiz[];
  usualTitle: string;
  /** How many quizzes the address names that cannot be printed. */
  missing: number;
  withoutChoices: number;
  /** Whether another seed would change anything. */
  isShuffled: boolean;
}

/** The options live in the address, so a printout can be bookmarked and made again. */
export function PrintOptions(props: Props): ReactElement {
  const { quiz, others, usualTitle, missing, withoutChoices, isShuffled } = props;
  const t = useTranslations();
  const router = useRouter();
  const path = usePathname();
  const isReady = useHydrated();
  const [isChanging, startChanging] = useTransition();
  const [options, setOptions] = useOptimistic(props.options);

  function choose(changes: Partial<PaperOptions>): void {
    const next = { ...options, ...changes };
    startChanging(() => {
      setOptions(next);
      router.replace(`${path}?${queryOf(next)}`, { scroll: false });
    });
  }

  return (
    <fieldset disabled={!isReady} className={classes(styles.options, "screen-only")}>
      <div className={styles.top}>
        <LinkButton
          href={`/quizmaster/quiz/${quiz.id}`}
          tone="quiet"
          icon="back"
          aria-label={t("common.back")}
        />
        <h1>{t("paper.heading")}</h1>
        {/* Printing now would print the sheet that is about to be replaced. */}
        <fieldset disabled={isChanging}>{options.sheet !== "slides" && <PrintButton />}</fieldset>
      </div>
      {missing > 0 && <Notice tone="warn">{t("paper.missing", { count: missing })}</Notice>}
      <fieldset className={styles.group}>
        <legend>{t("paper.options")}</legend>
        <div className={styles.pair}>
          {SHEETS.map((sheet) => (
            <Tick
              key={sheet}
              className={styles.sheet}
              type="radio"
              name="sheet"
              label={t(`paper.sheets.${sheet}`)}
              checked={options.sheet === sheet}
              onChange={() => choose({ sheet })}
            />
          ))}
        </div>
        <p className={styles.hint}>{t(`paper.about.${options.sheet}`)}</p>
      </fieldset>
      <WhichQuestions quiz={quiz} others={others} options={options} choose={choose} />
      <Layout
        options={options}
        usualTitle={usualTitle}
        withoutChoices={withoutChoices}
        choose={choose}
      />
      {isShuffled && (
        <div className={styles.shuffle}>
          <Button onClick={() => choose({ seed: 1 + randomBelow(MOST_SEED, Math.random) })}>
            {t("paper.shuffle")}
          </Button>
          <p className={styles.hint}>{t("paper.sameAgain")}</p>
        </div>
      )}
    </fieldset>
  );
}

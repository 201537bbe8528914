"use client";

import { usePathname, useRouter } from "next/navigation";
import { useEffect, useOptimistic, useTransition } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { PaperMarksLink } from "@/components/school/paper-marks/PaperMarksLink";
import { DraftsWait } from "@/components/authoring/DraftsWait";
import { Button, LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Tick } from "@/components/ui/Field";
import { Link } from "@/components/ui/Link";
import { Notice } from "@/components/ui/Notice";
import { PrintButton } from "@/components/ui/PrintSheet";
import { useHydrated } from "@/components/ui/useHydrated";
import { HEALTH_URL, request } from "@/components/sync/request";
import { randomBelow } from "@/lib/common/random";
import { MOST_SEED, queryOf } from "@/lib/authoring/paper/options";
import type { PaperOptions } from "@/lib/authoring/paper/options";
import type { PrintedPaper } from "@/lib/authoring/paper/paper";
import { paperSittersPath } from "@/lib/school/opening/opening";
import { EarlierPapers } from "./EarlierPapers";
import { Layout } from "./Layout";
import { LeftOut } from "./LeftOut";
import styles from "./PrintOptions.module.css";
import { SaveAsWord } from "./SaveAsWord";
import { useNotedPrinting } from "./useNotedPrinting";
import { WhichQuestions } from "./WhichQuestions";
import type { ListedQuiz } from "./WhichQuestions";

interface Props {
  options: PaperOptions;
  quiz: ListedQuiz;
  others: ListedQuiz[];
  code: string;
  usualTitle: string;
  /** The sheets that can be printed from this paper. */
  sheets: readonly PaperOptions["sheet"][];
  printed: PrintedPaper[];
  isPrinted: boolean;
  /** How many quizzes the address names that cannot be printed. */
  missing: number;
  withoutChoices: number;
  /** Whether another seed would change anything. */
  isShuffled: boolean;
}

/** The options live in the address, so a printout can be bookmarked and made again. */
export function PrintOptions(props: Props): ReactElement {
  const { quiz, others, code, usualTitle, sheets, printed, missing, withoutChoices, isShuffled } =
    props;
  const t = useTranslations();
  const router = useRouter();
  const path = usePathname();
  const isReady = useHydrated();
  const [isChanging, startChanging] = useTransition();
  const [options, setOptions] = useOptimistic(props.options);
  const printing = useNotedPrinting({ code, title: props.options.title || usualTitle });
  const isEarlier = props.options.paper !== "";
  const isKeyAlone = props.options.sheet === "test" && props.options.key === "only";
  const isStrayKey = isKeyAlone && !isEarlier && !props.isPrinted && !printing.isNoted;
  const chosen = [quiz, ...others.filter(({ id }) => options.also.includes(id))];

  // The quiz may have been edited in another tab. With no network, a refresh would lose the page.
  useEffect(() => {
    const listening = new AbortController();
    const catchUp = async (): Promise<void> => {
      if (document.hidden || !(await request(HEALTH_URL)).ok) return;
      startChanging(() => router.refresh());
    };
    document.addEventListener("visibilitychange", catchUp, listening);
    return () => listening.abort();
  }, [router]);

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
      {isEarlier ? (
        <Notice tone="good">
          {t("paper.earlier.shown", { code })} <Link href={path}>{t("paper.earlier.leave")}</Link>
        </Notice>
      ) : (
        chosen.map((one) => <LeftOut key={one.id} quiz={one} />)
      )}
      {!isEarlier && <DraftsWait quizzes={chosen} />}
      {isStrayKey && <Notice tone="warn">{t("paper.earlier.strayKey", { code })}</Notice>}
      <EarlierPapers printed={printed} isOpen={isStrayKey} />
      <div className={styles.actions}>
        {options.sheet === "test" && (
          <SaveAsWord
            code={code}
            options={props.options}
            isStale={isChanging || !isReady}
            onSave={printing.note}
          />
        )}
        <PaperMarksLink href={paperSittersPath(code)} />
      </div>
      <fieldset className={styles.group}>
        <legend>{t("paper.options")}</legend>
        <div className={styles.pair}>
          {sheets.map((sheet) => (
            <Tick
              key={sheet}
              className={styles.sheet}
              type="radio"
              name="sheet"
              label={t(`paper.sheets.${sheet}`)}
              checked={options.sheet === sheet}
              // Slides that follow a quiz night must have its rounds and its numbers.
              onChange={() =>
                choose({ sheet, ...(options.sheet === "night" && { inRounds: true }) })
              }
            />
          ))}
        </div>
        <p className={styles.hint}>{t(`paper.about.${options.sheet}`)}</p>
      </fieldset>
      {!isEarlier && (
        <WhichQuestions quiz={quiz} others={others} options={options} choose={choose} />
      )}
      <Layout
        key={options.paper}
        options={options}
        usualTitle={usualTitle}
        withoutChoices={withoutChoices}
        choose={choose}
      />
      {isShuffled && !isEarlier && (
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

"use client";

import { useState } from "react";
import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { SelectField, Tick } from "@/components/ui/Field";
import { pendingIn, sureScoreOf } from "@/lib/play/marks/waiting";
import { BY_NAME, sortPupils } from "@/lib/school/results/pupil-order";
import type { PupilResult, RoomResults } from "@/lib/school/results/results";
import { slipRows } from "@/lib/school/results/slip";
import { shareOf } from "@/lib/school/results/statistics";
import { Review } from "@/components/play/review/Review";
import { ReviewingAtOnce } from "@/components/quiz/ReviewingAtOnce";
import { Occasion } from "./Occasion";
import styles from "./Print.module.css";
import { PrintPage } from "./PrintPage";
import { TeamName } from "./TeamName";

interface SlipProps {
  results: RoomResults;
  pupil: PupilResult;
  onlyReached: boolean;
}

function Slip({ results, pupil, onlyReached }: SlipProps): ReactElement {
  const t = useTranslations("marks");
  const { outOf, ranksShown, isClosed } = results;
  const { name, sureRank: rank = Infinity, attempts, waiting } = pupil;
  const rows = slipRows(results, pupil);
  const outcomes = rows.map(({ outcome }) => outcome);
  const [score, pending] = [sureScoreOf(outcomes), pendingIn(outcomes)];
  const share = pending.count > 0 ? undefined : shareOf(score, outOf);
  const hasParts = results.questions.some(({ parts }) => parts.length > 0);
  const besides = [
    share !== undefined && t("share", { share }),
    rank <= ranksShown && score > 0 && t("print.rank", { rank }),
    attempts > 1 && t("bestOf", { count: attempts }),
  ];
  return (
    <section
      className={classes(styles.slip, hasParts && styles.withParts)}
      aria-label={t("table.slip", { name })}
    >
      <Review
        label={name}
        ruledBy="teacher"
        parts={ReviewingAtOnce}
        answers={rows.filter(({ outcome }) => !onlyReached || outcome.kind !== "unanswered")}
        heading={
          <header>
            <div>
              <h2>
                <bdi>{name}</bdi>
                <TeamName pupil={pupil} />
              </h2>
              <p>
                <bdi>{results.name}</bdi> · <Occasion results={results} />
              </p>
              {!isClosed && <p>{t("provisional")}</p>}
              {waiting > 0 && (
                <p>
                  <b>
                    {pending.count > 0
                      ? t("print.waiting", pending)
                      : t("provisionalCount", { count: waiting })}
                  </b>
                </p>
              )}
            </div>
            <p className={styles.score}>
              <b>{t("outOf", { score, outOf })}</b> {besides.filter(Boolean).join(" · ")}
            </p>
          </header>
        }
      />
    </section>
  );
}

/** `firstChosen` is a pupil's id, or empty for everyone. */
export function Slips({
  results,
  firstChosen,
}: {
  results: RoomResults;
  firstChosen: string;
}): ReactElement {
  const t = useTranslations("marks.print");
  const pupils = sortPupils(results.pupils, BY_NAME, useLocale());
  const [chosen, setChosen] = useState(
    pupils.some(({ playerId }) => playerId === firstChosen) ? firstChosen : "",
  );
  const [pageEach, setPageEach] = useState(false);
  const [onlyReached, setOnlyReached] = useState(false);
  const shown = pupils.filter(
    ({ playerId, best }) =>
      best && results.questions.length > 0 && (chosen === "" || playerId === chosen),
  );
  return (
    <PrintPage
      results={results}
      title={t("slips")}
      options={
        <>
          <SelectField
            label={t("who")}
            value={chosen}
            onChange={(event) => setChosen(event.target.value)}
          >
            <option value="">{t("everyone")}</option>
            {pupils.map(({ playerId, name }) => (
              <option key={playerId} value={playerId}>
                {name}
              </option>
            ))}
          </SelectField>
          <Tick
            label={t("pageEach")}
            checked={pageEach}
            onChange={(event) => setPageEach(event.target.checked)}
          />
          {!["test", "together"].includes(results.activity.kind) && (
            <Tick
              label={t("onlyReached")}
              checked={onlyReached}
              onChange={(event) => setOnlyReached(event.target.checked)}
            />
          )}
        </>
      }
    >
      <div className={classes(pageEach && styles.pageEach)}>
        {shown.length === 0 && <p>{t("noSlip")}</p>}
        {shown.map((pupil) => (
          <Slip key={pupil.playerId} results={results} pupil={pupil} onlyReached={onlyReached} />
        ))}
      </div>
    </PrintPage>
  );
}

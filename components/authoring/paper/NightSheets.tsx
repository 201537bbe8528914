import { Fragment } from "react";
import type { ReactElement } from "react";
import { paperFormOf, PictureOnPaper } from "@/components/quiz/Printing";
import { classes } from "@/components/ui/classes";
import type { NightRound } from "@/lib/authoring/paper/rounds";
import { TYPE_SIZES } from "@/lib/authoring/paper/type-size";
import { totalMarks } from "@/lib/quiz/types/types";
import type { Paper } from "@/lib/authoring/paper/heading";
import styles from "./NightSheets.module.css";
import { AnswerLines, QuestionsWithAnswers } from "./Questions";
import { Blanks, Remark, Sheet } from "./Sheet";

interface Props {
  paper: Paper;
  rounds: NightRound[];
  teams: number;
}

/** Room for the teams that turn up unannounced. */
const LEAST_SCORE_ROWS = 8;

/** The host's papers first, then a set for each team. */
export function NightSheets({ paper, rounds, teams }: Props): ReactElement {
  const { t } = paper;
  const hasPictures = rounds.some(({ questions }) => questions.some(({ picture }) => picture));
  return (
    <>
      <Sheet
        paper={paper}
        name="script"
        labels={[t("paper.night.script")]}
        details={[t("paper.night.rounds", { count: rounds.length })]}
      >
        <Remark text={paper.credit} />
        {rounds.map((round) => (
          <section key={round.number} className={styles.script}>
            <div>
              <RoundName paper={paper} round={round} />
            </div>
            <QuestionsWithAnswers paper={paper} questions={round.questions} />
          </section>
        ))}
      </Sheet>
      <Sheet paper={paper} name="scores" labels={[t("paper.night.scores")]}>
        <ScoreTables paper={paper} rounds={rounds} teams={teams} />
      </Sheet>
      {Array.from({ length: teams }, (_, team) => (
        <Fragment key={team}>
          <Sheet
            paper={paper}
            name={`team${team}`}
            labels={[t("paper.night.teamSheet", { number: team + 1 })]}
          >
            {rounds.map((round) => (
              <section key={round.number} className={styles.slip}>
                {/* Slips are cut apart, and lose the sheet's heading. */}
                <small className={styles.paperName}>{paper.name}</small>
                <RoundName paper={paper} round={round} />
                <Blanks
                  labels={[t("paper.night.team"), t("paper.score")]}
                  outOf={totalMarks(round.questions)}
                />
                <AnswerLines paper={paper} questions={round.questions} />
              </section>
            ))}
          </Sheet>
          {hasPictures && (
            <Sheet paper={paper} name={`pictures${team}`} labels={[t("paper.night.pictures")]}>
              <Pictures paper={paper} rounds={rounds} />
            </Sheet>
          )}
        </Fragment>
      ))}
    </>
  );
}

function RoundName({ paper, round }: { paper: Paper; round: NightRound }): ReactElement {
  return (
    <h3 className={styles.round}>
      {paper.t("paper.night.round", { number: round.number })}
      {round.subject && ": "}
      <bdi>{round.subject}</bdi>
      {paper.showsMarks && (
        <small> · {paper.t("paper.marks", { count: totalMarks(round.questions) })}</small>
      )}
    </h3>
  );
}

function Pictures({ paper, rounds }: Omit<Props, "teams">): ReactElement {
  return (
    <div className={styles.pictures}>
      {rounds.flatMap(({ number: round, questions }) =>
        questions
          .filter(({ picture }) => picture)
          .map((question) => (
            <figure
              key={question.id}
              className={classes(paperFormOf(question).spots?.(question) && styles.labelled)}
            >
              <figcaption>
                {paper.t("paper.night.picture", { round, number: question.number })}
              </figcaption>
              <PictureOnPaper question={question} />
            </figure>
          )),
      )}
    </div>
  );
}

/** More rounds than fit across a page go on in another table. */
function ScoreTables({ paper: { t, typeSize, showsMarks }, rounds, teams }: Props): ReactElement {
  const across = typeSize === TYPE_SIZES.usual ? 10 : 5;
  const tables = Array.from({ length: Math.ceil(rounds.length / across) }, (_, table) =>
    rounds.slice(table * across, (table + 1) * across),
  );
  return (
    <>
      {tables.map((columns, table) => (
        <table key={table} className={styles.scores}>
          <thead>
            <tr>
              <th scope="col">{t("paper.night.team")}</th>
              {columns.map(({ number }) => (
                <th key={number} scope="col" aria-label={t("paper.night.round", { number })}>
                  {number}
                </th>
              ))}
              <th scope="col">
                {t(table === tables.length - 1 ? "paper.night.total" : "paper.night.carried")}
              </th>
            </tr>
            {showsMarks && (
              <tr>
                <th scope="row">{t("paper.night.outOf")}</th>
                {columns.map(({ number, questions }) => (
                  <td key={number}>{totalMarks(questions)}</td>
                ))}
                <td>
                  {totalMarks(
                    rounds.slice(0, (table + 1) * across).flatMap(({ questions }) => questions),
                  )}
                </td>
              </tr>
            )}
          </thead>
          <tbody>
            {Array.from({ length: Math.max(teams, LEAST_SCORE_ROWS) }, (_, team) => (
              <tr key={team}>
                <th scope="row">{team + 1}</th>
                {columns.map(({ number }) => (
                  <td key={number} />
                ))}
                <td />
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </>
  );
}

"use client";

import type { ReactElement } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { Frame } from "@/components/family/history/Frame";
import sheets from "@/components/family/history/Sheets.module.css";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { Written } from "@/components/quiz/Written";
import { useEntrantName } from "@/components/together/useEntrantName";
import { Button, LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { LocalTime } from "@/components/ui/LocalTime";
import { PrintButton, PrintSheet } from "@/components/ui/PrintSheet";
import type { NightPlace, NightQuestion, NightResults } from "@/lib/family/night/results";
import styles from "./Results.module.css";

interface Props {
  results: NightResults;
  takeControls: () => Promise<void>;
}

export function Results({ results, takeControls }: Props): ReactElement {
  const t = useTranslations("night.results");
  const history = useTranslations("history");
  const { name, playedAt, places, rounds, isWhole, isAtHome } = results;
  return (
    <Frame
      back={isAtHome ? { href: "/history", label: history("title") } : undefined}
      tools={<PrintButton />}
    >
      <PrintSheet footer={name}>
        <header className={sheets.head}>
          <h1>{t("title")}</h1>
          <LocalTime at={playedAt} dateOnly />
        </header>
        {places.length > 0 ? <Places places={places} /> : <p>{t("nobody")}</p>}
        {isAtHome && (
          <form action={takeControls} className={classes(styles.ways, "screen-only")}>
            <LinkButton href="/together" icon="play">
              {t("again")}
            </LinkButton>
            <LinkButton href="/history/league">{t("league")}</LinkButton>
            <Button type="submit" icon="edit">
              {t("markAgain")}
            </Button>
          </form>
        )}
        {rounds.map((round, at) => (
          <section key={at} className={styles.round}>
            <h2 dir="auto">{round.name}</h2>
            <ol>
              {round.questions.map((question) => (
                <Question key={question.id} question={question} />
              ))}
            </ol>
          </section>
        ))}
        {!isWhole && <p className={sheets.note}>{t("withheld")}</p>}
      </PrintSheet>
    </Frame>
  );
}

function Places({ places }: { places: NightPlace[] }): ReactElement {
  const t = useTranslations("night.results");
  const [format, nameOf] = [useFormatter(), useEntrantName()];
  return (
    <table className={classes(sheets.league, styles.places)}>
      <caption className="spoken">{t("places")}</caption>
      <thead>
        <tr>
          {(["place", "name", "points"] as const).map((column) => (
            <th key={column} scope="col">
              {t(`columns.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {places.map((line) => (
          <tr
            key={line.playerId}
            className={classes(line.place === 1 && line.points > 0 && sheets.leader)}
          >
            <td>{line.place}</td>
            <th scope="row">
              <bdi>{nameOf(line)}</bdi> <small>{format.list(line.members)}</small>
            </th>
            <td>{format.number(line.points)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Question({ question }: { question: NightQuestion }): ReactElement {
  const t = useTranslations();
  const { number, isTieBreak, key, rightCount } = question;
  return (
    <li>
      <span className={styles.number}>{number}</span>
      <div>
        {number === undefined && (
          <small>{t(isTieBreak ? "together.tieBreak" : "together.extraQuestion")}</small>
        )}
        <p lang={key.language} dir="auto" className="as-written">
          <Written text={key.text} />
        </p>
        <QuestionPicture picture={key.picture} />
        <p>
          <strong lang={key.language} dir="auto">
            <Written text={key.answer} />
          </strong>{" "}
          <small>{t("night.results.right", { count: rightCount })}</small>
        </p>
      </div>
    </li>
  );
}

"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { ResultsSheet } from "@/components/play/ResultsSheet";
import { LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { clockTime } from "@/lib/common/clock-time";
import type { Member } from "@/lib/family/household/member";
import type { Entry, Placed } from "@/lib/mastermind/results";
import type { BoardSetup } from "@/lib/mastermind/setup";
import styles from "./ChallengePage.module.css";
import { NameForm } from "./NameForm";
import { Peg } from "@/components/mastermind/board/Peg";
import type { RoundActions } from "@/components/mastermind/round";

interface Props {
  challengeId: string;
  setup: BoardSetup;
  table: Omit<Placed, "playId">[];
  /** The tries that this device can go on with. */
  begun: Entry[];
  members: Member[];
  take: RoundActions["takeChallenge"];
}

const COLUMNS = ["place", "name", "attempts", "time"] as const;

export function ChallengePage(props: Props): ReactElement {
  const { challengeId, setup, table, begun, members, take } = props;
  const t = useTranslations("mastermind");
  const common = useTranslations("common");
  const namesTried = table
    .flatMap(({ name }) => name ?? [])
    .filter((name) => !begun.some((entry) => entry.name === name));
  return (
    <ResultsSheet footer={t("challenge.title")} className={styles.page}>
      <h1>{t("challenge.title")}</h1>
      <p>{t("setupInWords", { ...setup, duplicates: setup.duplicates ? "yes" : "no" })}</p>
      <section className={classes(styles.invitation, "screen-only")}>
        <div className={styles.pegs}>
          {Array.from({ length: setup.colours }, (_, colour) => (
            <Peg key={colour} colour={colour} />
          ))}
        </div>
        <p>{t("challenge.invitation")}</p>
        {begun.map(({ playId, name }) => (
          <LinkButton key={playId} href={`/mastermind/${playId}`} tone="primary" icon="play">
            {t("challenge.carryOn", { name: name || t("challenge.firstPlayer") })}
          </LinkButton>
        ))}
        <NameForm
          asks={["yourName"]}
          namesTried={namesTried}
          members={members}
          button="play"
          onSubmit={([name = ""]) => take(challengeId, name)}
        />
      </section>
      <table className={styles.table}>
        <caption>{t("challenge.firstTries")}</caption>
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`challenge.columns.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.map(({ place, name, result }, at) => (
            <tr key={at}>
              <td>{place ?? "–"}</td>
              <th scope="row">
                <bdi>
                  {name === "" ? common("formerPlayer") : (name ?? t("challenge.firstPlayer"))}
                </bdi>{" "}
                {result?.coached && <small>({t("challenge.coached")})</small>}
              </th>
              {result?.ending === "won" ? (
                <>
                  <td>{result.attempts}</td>
                  <td>{clockTime(result.ms)}</td>
                </>
              ) : (
                <td colSpan={2}>{t(result ? "challenge.unsolved" : "challenge.playing")}</td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </ResultsSheet>
  );
}

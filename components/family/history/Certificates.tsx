"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Portrait } from "@/components/family/household/Portrait";
import { nameWidth } from "@/components/show/name-width";
import { LocalTime } from "@/components/ui/LocalTime";
import { PrintButton } from "@/components/ui/PrintSheet";
import type { Seats } from "@/lib/play/seat";
import { winnersOf } from "@/lib/show/scores";
import type { Score } from "@/lib/show/scores";
import styles from "./Certificates.module.css";
import { Frame } from "./Frame";
import { Border, Seal, Wreath } from "./Ornaments";
import { useNameOf } from "./Who";

interface Props {
  playId: string;
  playedAt: number;
  scores: Score[];
  seats: Seats;
}

/** A page for each winner, or for a lone contender. */
export function Certificates({ playId, playedAt, scores, seats }: Props): ReactElement {
  const t = useTranslations("history");
  const nameOf = useNameOf();
  const honoured = scores.length === 1 ? scores : winnersOf(scores);
  const honour = scores.length === 1 ? "alone" : honoured.length > 1 ? "shared" : "winner";
  return (
    <Frame back={{ href: `/show/${playId}/results`, label: t("results") }} tools={<PrintButton />}>
      {honoured.map(({ playerId, subject, total }) => {
        const seat = seats[playerId];
        const name = nameOf(seat);
        const portrait =
          seat?.name && seat.portrait ? <Portrait name={seat.portrait} /> : undefined;
        return (
          <article key={playerId} className={styles.certificate}>
            <Border />
            <div className={styles.words}>
              <h1>
                <small>{t("certificate.title")}</small> {t(`certificate.honours.${honour}`)}
              </h1>
              <Wreath portrait={portrait} />
              <p>{t("certificate.awarded")}</p>
              <p className={styles.name} style={nameWidth(name)} dir="auto">
                {name}
              </p>
              <p>
                {t(`certificate.deeds.${honour}`)}
                <small>
                  {t("certificate.subject")}: <bdi>{subject}</bdi>
                </small>
              </p>
              <footer>
                <p className={styles.line}>
                  <span>
                    <LocalTime at={playedAt} dateOnly />
                  </span>
                  {t("certificate.date")}
                </p>
                <div className={styles.seal}>
                  <Seal />
                  <p>
                    <b>{total}</b> {t("certificate.points", { count: total })}
                  </p>
                </div>
                <p className={styles.line}>
                  <span />
                  {t("certificate.signed")}
                </p>
              </footer>
            </div>
          </article>
        );
      })}
    </Frame>
  );
}

"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { LinkButton } from "@/components/ui/Button";
import { Icon } from "@/components/ui/Icon";
import { Link } from "@/components/ui/Link";
import { LocalTime } from "@/components/ui/LocalTime";
import type { Player } from "@/lib/family/history/league";
import { resultsPath } from "@/lib/family/history/past-game";
import type { PastGame } from "@/lib/family/history/past-game";
import { Badge } from "./Badge";
import { Choices, Tabs } from "./Choices";
import { Frame } from "./Frame";
import styles from "./Games.module.css";
import { TrophyShelf } from "./TrophyShelf";
import { useSummaryWords } from "./useSummaryWords";
import { Who } from "./Who";

interface Props {
  games: PastGame[];
  players: Player[];
  chosen: Player | undefined;
  isFirstPage: boolean;
  next: string | undefined;
}

/** A quiz night may have had a hall full. */
const MOST_NAMED = 6;

function pathOf(player: Player | undefined, before?: string): string {
  const query = new URLSearchParams({
    ...(player && { player: player.playerId }),
    ...(before && { before }),
  }).toString();
  return query ? `/history?${query}` : "/history";
}

export function Games({ games, players, chosen, isFirstPage, next }: Props): ReactElement {
  const t = useTranslations("history");
  const choices = [undefined, ...players].map((player) => ({
    href: pathOf(player),
    label: player ? <Who player={player} /> : t("everyone"),
    isCurrent: player?.playerId === chosen?.playerId,
  }));
  return (
    <Frame>
      <h1 className="spoken">{t("title")}</h1>
      <Tabs current="games" />
      {players.length > 0 && (chosen || games.length > 0) && (
        <Choices label={t("filter")} choices={choices} />
      )}
      {games.length > 0 ? (
        <ol className={styles.games} aria-label={t("title")}>
          {games.map((game) => (
            <Game key={game.playId} {...game} />
          ))}
        </ol>
      ) : (
        <TrophyShelf
          title={t("empty.title")}
          text={chosen ? t("empty.player", { name: chosen.name }) : t("empty.text")}
          way={{ href: "/", label: t("empty.play") }}
        />
      )}
      <div className={styles.pages}>
        {!isFirstPage && <LinkButton href={pathOf(chosen)}>{t("newest")}</LinkButton>}
        {next && <LinkButton href={pathOf(chosen, next)}>{t("older")}</LinkButton>}
      </div>
    </Frame>
  );
}

function Game({ playId, playedAt, summary, seats }: PastGame): ReactElement {
  const t = useTranslations("history");
  const { headline, detail } = useSummaryWords()(summary, seats);
  const players =
    summary.game === "together" || (summary.game === "show" && summary.scores.length > 1)
      ? summary.scores.slice(0, MOST_NAMED)
      : Object.keys(seats).map((playerId) => ({ playerId, total: undefined }));
  return (
    <li className={styles.game}>
      <Badge game={summary.game} />
      <div>
        <p className={styles.quiet}>
          {t(`games.${summary.game}`)} · <LocalTime at={playedAt} />
        </p>
        <h2>
          <Link href={resultsPath(summary.game, playId)}>{headline}</Link>
        </h2>
        <p className={styles.quiet}>{detail}</p>
      </div>
      <p className={styles.players}>
        {players.map(({ playerId, total }) => (
          <span key={playerId}>
            <Who player={seats[playerId]} /> <b>{total}</b>
          </span>
        ))}
      </p>
      <Icon name="forward" />
    </li>
  );
}

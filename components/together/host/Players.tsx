import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Door } from "@/components/school/room/Door";
import { Button } from "@/components/ui/Button";
import { Tick } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import type { HostPlayer } from "@/lib/together/views";
import { AddEntrant, DealTeams } from "./AddEntrants";
import { EntrantRow } from "./EntrantRow";
import { Failure } from "./Failure";
import { PlayerDialog } from "./PlayerDialog";
import styles from "./Players.module.css";
import { useHost, useHostMoves } from "./useHost";
import { useHostName } from "./useHostName";

/** Who plays. `isBrief` leaves out the ways to add to them. */
export function Players({ isBrief }: { isBrief?: boolean }): ReactElement {
  const t = useTranslations("togetherHost");
  const undo = useTranslations("common")("undo");
  const { view, isPrivate } = useHost();
  const { make, makeOnce, failure } = useHostMoves();
  const [isUncovered, setUncovered] = useState(isPrivate);
  const [openId, setOpenId] = useState<string>();
  const [removedId, setRemovedId] = useState<string>();
  const nameOf = useHostName(isUncovered);
  const { entrants, teamless, absent, waiting, isLocked, screen } = view;
  const players = [...entrants.flatMap(({ members }) => members), ...teamless];
  const playerName = ({ name }: HostPlayer): string => (isUncovered ? name : t("players.somebody"));
  const hasCovered =
    waiting.some(({ isListed, formerName }) => !isListed || formerName) ||
    (screen.options.inTeams && players.length > 0) ||
    entrants.some(({ isShown }) => isShown === undefined);
  const atDoor = isUncovered
    ? waiting
    : waiting.map((line) => ({
        ...line,
        name: line.isListed ? line.name : t("names.veiled"),
        formerName: line.formerName && t("names.somebodyElse"),
      }));
  const entrant = entrants.find(({ playerId }) => playerId === openId);
  const player = players.find(({ playerId }) => playerId === openId);
  const openName = entrant ? nameOf(entrant) : player && playerName(player);
  const chips = (own: HostPlayer[]): ReactElement => (
    <div className={styles.members}>
      {own.map((one) => (
        <button key={one.playerId} type="button" onClick={() => setOpenId(one.playerId)}>
          <bdi>{playerName(one)}</bdi>
        </button>
      ))}
    </div>
  );
  return (
    <div className={styles.players}>
      {!isPrivate && <Door waiting={atDoor} moves={{ make }} />}
      {!isUncovered && hasCovered && (
        <div className={styles.covered}>
          <p>{t("names.covered")}</p>
          <Button icon="eye" onClick={() => setUncovered(true)}>
            {t("names.uncover")}
          </Button>
        </div>
      )}
      {removedId && (
        <Notice tone="good">
          {t("players.removed")}{" "}
          <Button
            icon="undo"
            onClick={() =>
              makeOnce([{ type: "remove", playerId: removedId, isRemoved: false }], () =>
                setRemovedId(undefined),
              )
            }
          >
            {undo}
          </Button>
        </Notice>
      )}
      <Failure text={failure} />
      {entrants.length + teamless.length === 0 ? (
        waiting.length === 0 && <p className={styles.soft}>{t("players.nobody")}</p>
      ) : (
        <ul className={"ruled-list"}>
          {entrants.map((one) => (
            <EntrantRow
              key={one.playerId}
              entrant={one}
              name={nameOf(one)}
              onOpen={() => setOpenId(one.playerId)}
            >
              {one.isTeam && !isBrief && chips(one.members)}
            </EntrantRow>
          ))}
          {teamless.length > 0 && (
            <li className={styles.entrant}>
              <p className={styles.teamless}>{t("players.teamless")}</p>
              {chips(teamless)}
            </li>
          )}
        </ul>
      )}
      {!isBrief && absent.length > 0 && (
        <details className={styles.more}>
          <summary>{t("players.absent", { count: absent.length })}</summary>
          <p>{absent.join(", ")}</p>
        </details>
      )}
      {!isBrief && screen.stage.name !== "podium" && (
        <>
          <AddEntrant />
          {screen.options.inTeams && screen.stage.name === "lobby" && <DealTeams />}
          <Tick
            label={t("players.lock")}
            checked={isLocked}
            onChange={() => make({ type: "lock", isLocked: !isLocked })}
          />
        </>
      )}
      {openId && openName !== undefined && (
        <PlayerDialog
          playerId={openId}
          name={openName}
          entrant={entrant}
          player={player}
          onRemoved={() => (setRemovedId(openId), setOpenId(undefined))}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </div>
  );
}

import { useState } from "react";
import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Tick } from "@/components/ui/Field";
import { inOrder } from "@/lib/school/room/roster";
import type { TeacherView } from "@/lib/school/room/views";
import { PupilDialog } from "./PupilDialog";
import { PupilRow } from "./PupilRow";
import { Removed } from "./Removed";
import shared from "./Rooms.module.css";
import styles from "./Roster.module.css";
import type { Moves } from "./useMoves";

interface Props {
  view: TeacherView;
  /** Undefined stops the clocks. */
  seenAt: number | undefined;
  moves: Moves;
}

/** A test's marks stay on the results page, since the class may be watching this one. */
const SHOWN = { race: ["scores", "allowances"], test: ["allowances"] } as const;

export function Roster({ view, seenAt, moves }: Props): ReactElement {
  const t = useTranslations("rooms.roster");
  const locale = useLocale();
  const [shows, setShows] = useState({ scores: false, allowances: false });
  const [order, setOrder] = useState<string[]>([]);
  const [openId, setOpenId] = useState<string>();
  const { room, pupils, absent, removed, playing, finished } = view;
  const opened = pupils.find(({ playerId }) => playerId === openId);
  const isClosed = room.phase === "closed";
  const isTest = room.activity.kind === "test";

  function sortByName(): void {
    const sorted = pupils.toSorted((one, other) => one.name.localeCompare(other.name, locale));
    setOrder(sorted.map(({ playerId }) => playerId));
  }

  return (
    <section aria-label={t("title")} className={styles.roster}>
      <header>
        <h2>{t("count", { count: pupils.length })}</h2>
        <p className={shared.aside}>
          {t(isTest ? "testProgress" : "progress", { playing, finished })}
          {view.toMark > 0 && ` · ${t("provisional", { count: view.toMark })}`}
        </p>
        <div>
          {(isTest ? SHOWN.test : SHOWN.race).map((what) => (
            <Tick
              key={what}
              label={t(`show.${what}`)}
              checked={shows[what]}
              onChange={({ target }) => setShows({ ...shows, [what]: target.checked })}
            />
          ))}
          <Button tone="quiet" disabled={pupils.length < 2} onClick={sortByName}>
            {t("sort")}
          </Button>
        </div>
      </header>
      {pupils.length === 0 ? (
        <p className={styles.empty}>{t(isClosed ? "nobodyCame" : "nobodyYet")}</p>
      ) : (
        <ul className={styles.rows}>
          {inOrder(pupils, order).map((pupil) => (
            <PupilRow
              key={pupil.playerId}
              pupil={pupil}
              view={view}
              seenAt={seenAt}
              shows={shows}
              make={moves.make}
              onOpen={() => setOpenId(pupil.playerId)}
            />
          ))}
        </ul>
      )}
      {absent.length > 0 && (
        <section aria-label={t("absentLabel")} className={styles.others}>
          <h3>{t(isClosed ? "absent" : "notHere", { count: absent.length })}</h3>
          <p>{absent.join(", ")}</p>
        </section>
      )}
      {removed.length > 0 && <Removed removed={removed} moves={moves} />}
      {opened && (
        <PupilDialog
          pupil={opened}
          room={room}
          showsAllowances={shows.allowances}
          moves={moves}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </section>
  );
}

import type { ReactElement } from "react";
import { Icon } from "@/components/ui/Icon";
import { LanguageSwitch } from "@/components/ui/LanguageSwitch";
import { Link } from "@/components/ui/Link";
import type { Member } from "@/lib/family/household/member";
import type { Translator } from "@/lib/i18n/translator";
import type { HeldSeat } from "@/lib/server/school/join/held-seats";
import { CodeField } from "./CodeField";
import { DeskPicture } from "./DeskPicture";
import { Door } from "./Door";
import { Family } from "./Family";
import styles from "./Home.module.css";
import { PadsPicture } from "./PadsPicture";
import { PegsPicture } from "./PegsPicture";
import { RocketPicture } from "./RocketPicture";
import { SofaPicture } from "./SofaPicture";
import { StudioPicture } from "./StudioPicture";
import { Unfinished } from "./Unfinished";
import type { UnfinishedGame } from "./Unfinished";

const DOORS = {
  show: StudioPicture,
  mastermind: PegsPicture,
  spacemaths: RocketPicture,
  simon: PadsPicture,
  together: SofaPicture,
  quizmaster: DeskPicture,
};
type DoorName = keyof typeof DOORS;

interface Props {
  t: Translator;
  unfinished: UnfinishedGame[];
  seats: HeldSeat[];
  /** Seats in tests whose marks have come. */
  handedBack: HeldSeat[];
  members: Member[];
  dismiss: (playId: string) => Promise<void>;
  takeControls: (roomId: string) => Promise<void>;
}

export function Home(props: Props): ReactElement {
  const { t, unfinished, seats, handedBack, members, dismiss, takeControls } = props;
  const nameOf = (game: string): string =>
    t(game === "practice" ? "household.practice" : `home.doors.${game as DoorName}.name`);
  return (
    <div className={styles.home}>
      <header className={styles.head}>
        <h1>{t("common.product")}</h1>
        <LanguageSwitch />
        <p>{t("home.tagline")}</p>
      </header>
      <main className={styles.main}>
        {seats.length + handedBack.length + unfinished.length > 0 && (
          <section className={styles.unfinished} aria-labelledby="continue">
            <h2 id="continue">{t("home.continue")}</h2>
            {seats.map(({ roomId, roomName, name }) => (
              <Link key={roomId} href={`/join/${roomId}`}>
                <Icon name="play" />
                <span>
                  <strong>{name}</strong> <small>{roomName}</small>
                </span>
              </Link>
            ))}
            {handedBack.map(({ roomId, roomName, name }) => (
              <Link key={roomId} href={`/join/${roomId}`}>
                <Icon name="check" />
                <span>
                  <strong>{name}</strong> <small>{t("home.marked", { name: roomName })}</small>
                </span>
              </Link>
            ))}
            {unfinished.map((play) => (
              <Unfinished
                key={play.id}
                t={t}
                play={play}
                gameName={nameOf(play.game)}
                dismiss={dismiss.bind(null, play.id)}
                takeControls={takeControls.bind(null, play.id)}
              />
            ))}
          </section>
        )}
        <div className={styles.ways}>
          {members.length > 0 && <Family t={t} members={members} />}
          <CodeField t={t} />
        </div>
        <div className={styles.doors}>
          {Object.entries(DOORS).map(([door, Picture]) => (
            <Door
              key={door}
              href={`/${door}`}
              name={t(`home.doors.${door as DoorName}.name`)}
              line={t(`home.doors.${door as DoorName}.line`)}
            >
              <Picture />
            </Door>
          ))}
        </div>
        {members.length === 0 && (
          <p className={styles.quiet}>
            <Link href="/practice">{t("home.practise")}</Link>
            <Link href="/players/join">{t("household.playedBefore")}</Link>
          </p>
        )}
      </main>
      <footer className={styles.footer}>{t("home.footer")}</footer>
    </div>
  );
}

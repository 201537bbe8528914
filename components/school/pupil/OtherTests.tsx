import type { ReactElement } from "react";
import { Link } from "@/components/ui/Link";
import type { HandedBack } from "@/lib/server/school/join/handed-back";
import styles from "./SeatMenu.module.css";

/** Drawn on the server, so that it adds no script to a pupil's page. */
export function OtherTests({
  title,
  tests,
}: {
  title: string;
  tests: HandedBack[];
}): ReactElement | false {
  return (
    tests.length > 0 && (
      <nav aria-label={title} className={styles.tests}>
        <h3>{title}</h3>
        {tests.map(({ roomId, roomName }) => (
          <Link key={roomId} href={`/join/${roomId}`} dir="auto">
            {roomName}
          </Link>
        ))}
      </nav>
    )
  );
}

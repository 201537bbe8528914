import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { sendAsTeacher } from "@/components/school/room/useTeacher";
import { useRefusalWords } from "@/components/sync/useRefusalWords";
import { Button } from "@/components/ui/Button";
import { Tick } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { useHydrated } from "@/components/ui/useHydrated";
import type { Refusal } from "@/lib/common/result";
import { Card } from "./Card";
import { useDesk } from "./desk";
import styles from "./Results.module.css";

/** Asks which of the pupils who were dealt to a team, and used no device, were there. */
export function Attendance(): ReactElement | null {
  const t = useTranslations("marks.teams");
  const wordsFor = useRefusalWords("marks");
  const hydrated = useHydrated();
  const { results, look } = useDesk();
  const [refusal, setRefusal] = useState<Refusal>();
  const teams = results.teams.filter(({ dealt }) => dealt.length > 0);
  if (!results.isClosed || teams.length === 0) return null;

  async function note(playerIds: string[], wereThere: boolean): Promise<void> {
    const move = { type: "notePresent", playerIds, wereThere } as const;
    setRefusal((await sendAsTeacher(results.roomId, move).finally(look)).refusal);
  }

  return (
    <Card title={t("whoWasThere")} about={t("aboutPresence")}>
      {teams.map(({ playerId: teamId, name, dealt }) => (
        <fieldset key={teamId} className={styles.attendance} disabled={!hydrated}>
          <legend>
            <bdi>{name}</bdi>
          </legend>
          {dealt.map(({ playerId, name, wasThere }) => (
            <Tick
              key={playerId}
              label={<bdi>{name}</bdi>}
              checked={wasThere}
              onChange={({ target }) => void note([playerId], target.checked)}
            />
          ))}
          {dealt.length > 1 && (
            <Button
              tone="quiet"
              icon="check"
              onClick={() =>
                void note(
                  dealt.map(({ playerId }) => playerId),
                  true,
                )
              }
            >
              {t("allWereThere")}
            </Button>
          )}
        </fieldset>
      ))}
      {refusal && <Notice tone="bad">{wordsFor(refusal)}</Notice>}
    </Card>
  );
}

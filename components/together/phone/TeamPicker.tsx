import { useEffect, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useEntrantName } from "@/components/together/useEntrantName";
import { Button } from "@/components/ui/Button";
import { TextField } from "@/components/ui/Field";
import type { PhoneMove, ShownEntrant } from "@/lib/together/views";
import { Card } from "./Card";
import type { PhonePlay } from "./play";
import styles from "./TeamPicker.module.css";

interface Props {
  play: PhonePlay;
  teams: ShownEntrant[];
  error: string | undefined;
  onPicked: () => void;
}

export function TeamPicker({ play, teams, error, onPicked }: Props): ReactElement {
  const t = useTranslations("togetherPhone.teams");
  const nameOf = useEntrantName();
  const [name, setName] = useState("");
  const { own } = play.view;
  const isBusy = play.pending.length > 0;
  const [hasPicked, setHasPicked] = useState(false);
  const isAccepted = hasPicked && !isBusy && !play.refusal;
  useEffect(() => {
    if (isAccepted) onPicked();
  }, [isAccepted, onPicked]);

  function pick(move: PhoneMove): void {
    if (isBusy) return;
    play.send(move);
    setHasPicked(true);
  }

  return (
    <Card above={play.view.name} title={t(teams.length > 0 ? "pick" : "first")}>
      {teams.length > 0 && (
        <div className={styles.teams}>
          {teams.map((team) => (
            <Button
              key={team.playerId}
              large
              icon={team.playerId === own.entrant?.playerId ? "check" : "people"}
              onClick={() => pick({ type: "joinTeam", teamId: team.playerId })}
            >
              <bdi>{nameOf(team)}</bdi>
            </Button>
          ))}
        </div>
      )}
      <form
        className={styles.naming}
        onSubmit={(event) => {
          event.preventDefault();
          pick({ type: "nameTeam", name });
        }}
      >
        <TextField
          label={t("name")}
          value={name}
          error={error}
          dir="auto"
          autoComplete="off"
          enterKeyHint="go"
          onChange={({ target }) => setName(target.value)}
        />
        <Button type="submit" tone={name || teams.length === 0 ? "primary" : "plain"} icon="plus">
          {t("make")}
        </Button>
      </form>
      <Button
        tone="quiet"
        icon="person"
        onClick={() => pick({ type: "joinTeam", teamId: own.playerId })}
      >
        {t("alone")}
      </Button>
    </Card>
  );
}

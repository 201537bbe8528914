import { useState } from "react";
import type { FormEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { SelectField, TextField, Tick, UNASSISTED } from "@/components/ui/Field";
import type { HostEntrant, HostPlayer } from "@/lib/together/views";
import { Failure } from "./Failure";
import styles from "./Players.module.css";
import { useHost, useHostMoves } from "./useHost";
import type { HostMoves } from "./useHost";
import { useHostName } from "./useHostName";

interface Props {
  playerId: string;
  /** The name as the list shows it, which may be a stand-in. */
  name: string;
  /** Set for a team, and for a player who scores alone. */
  entrant: HostEntrant | undefined;
  /** Set for a player with a device. */
  player: HostPlayer | undefined;
  onRemoved: () => void;
  onClose: () => void;
}

function Rename({ playerId, name }: Pick<Props, "playerId" | "name">): ReactElement {
  const t = useTranslations("togetherHost.players");
  const { makeOnce, failure } = useHostMoves();
  const [typed, setTyped] = useState(name);
  function rename(event: FormEvent): void {
    event.preventDefault();
    // The host typed this name, so it needs no clearing.
    makeOnce([
      { type: "rename", playerId, name: typed },
      { type: "showNames", playerIds: [playerId], areShown: true },
    ]);
  }
  return (
    <form className={styles.adding} onSubmit={rename}>
      <TextField
        {...UNASSISTED}
        label={t("name")}
        error={failure}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit" disabled={typed === name}>
        {t("rename")}
      </Button>
    </form>
  );
}

function Joker({
  entrant,
  make,
}: { entrant: HostEntrant } & Pick<HostMoves, "make">): ReactElement {
  const t = useTranslations();
  const { rounds } = useHost().view;
  const { playerId, joker } = entrant;
  return (
    <SelectField
      label={t("together.joker")}
      value={joker ?? ""}
      disabled={rounds.some(({ index, takesJoker }) => index === joker && !takesJoker)}
      onChange={({ target: { value } }) =>
        make({ type: "setJoker", playerId, round: value ? Number(value) : null })
      }
    >
      <option value="">{t("togetherHost.players.noJoker")}</option>
      {rounds.map(({ index, name, takesJoker }) => (
        <option key={index} value={index} disabled={!takesJoker}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}

function Team({ playerId, make }: { playerId: string } & Pick<HostMoves, "make">): ReactElement {
  const t = useTranslations("togetherHost.players");
  const { entrants } = useHost().view;
  const nameOf = useHostName();
  const own = entrants.find(({ members }) => members.some((one) => one.playerId === playerId));
  return (
    <SelectField
      label={t("team")}
      value={own?.playerId ?? ""}
      onChange={({ target }) => make({ type: "setTeam", playerId, teamId: target.value })}
    >
      {!own && <option value="">{t("teamless")}</option>}
      {entrants
        .filter(({ isTeam }) => isTeam)
        .map((team) => (
          <option key={team.playerId} value={team.playerId}>
            {nameOf(team)}
          </option>
        ))}
      <option value={playerId}>{t("alone")}</option>
    </SelectField>
  );
}

/** All that the host can do about one player or team. */
export function PlayerDialog(props: Props): ReactElement {
  const { playerId, name, entrant, player, onRemoved, onClose } = props;
  const t = useTranslations("togetherHost.players");
  const { options, stage } = useHost().view.screen;
  const { make, makeOnce, failure } = useHostMoves();
  const isOver = stage.name === "podium";
  return (
    <Dialog title={name} onClose={onClose}>
      <Rename playerId={playerId} name={name} />
      {entrant && (
        <Tick
          label={t("isShown")}
          checked={entrant.isShown ?? false}
          onChange={() =>
            make({ type: "showNames", playerIds: [playerId], areShown: !entrant.isShown })
          }
        />
      )}
      {entrant && options.hasJokers && !isOver && <Joker entrant={entrant} make={make} />}
      {player && options.inTeams && !isOver && <Team playerId={playerId} make={make} />}
      {player && !isOver && (
        <Tick
          label={t("isHelped")}
          checked={player.isHelped}
          onChange={() => make({ type: "setHelp", playerId, isHelped: !player.isHelped })}
        />
      )}
      {player?.seatCode && (
        <details className={styles.more}>
          <summary>{t("seatCode")}</summary>
          <strong className={styles.seatCode}>{player.seatCode}</strong>
          <p>{t("seatCodeHint")}</p>
        </details>
      )}
      <Failure text={failure} />
      <DialogButtons>
        <Button
          tone="danger"
          onClick={() => makeOnce([{ type: "remove", playerId, isRemoved: true }], onRemoved)}
        >
          {t("remove")}
        </Button>
        <Button tone="primary" data-autofocus onClick={onClose}>
          {t("done")}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}

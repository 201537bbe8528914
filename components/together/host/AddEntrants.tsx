import { useState } from "react";
import type { FormEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { TextField, UNASSISTED } from "@/components/ui/Field";
import { nameKey } from "@/lib/school/join/names";
import { TOGETHER } from "@/lib/together/plan";
import styles from "./Players.module.css";
import { useHost, useHostMoves } from "./useHost";

const USUAL_TEAMS = 4;

/** Makes up the number of teams with friendly names, and deals everybody among them. */
export function DealTeams(): ReactElement {
  const t = useTranslations();
  const { entrants } = useHost().view;
  const { makeOnce, pending, failure } = useHostMoves();
  const teamCount = entrants.filter(({ isTeam }) => isTeam).length;
  const [typed, setTyped] = useState<string>();
  const count = typed ?? String(teamCount > 1 ? teamCount : USUAL_TEAMS);

  function deal(event: FormEvent): void {
    event.preventDefault();
    const taken = new Set(entrants.map(({ name }) => nameKey(name)));
    const numbered = Array.from({ length: TOGETHER.mostTeams }, (_, at) =>
      t("together.team", { number: at + 1 }),
    );
    const names = [...t("togetherHost.players.teamNames").split(","), ...numbered]
      .filter((name) => !taken.has(nameKey(name)))
      .slice(0, Math.max(0, Number(count) - teamCount));
    makeOnce([{ type: "dealTeams", names }]);
  }

  return (
    <form className={styles.adding} onSubmit={deal}>
      <TextField
        type="number"
        required
        min={Math.max(2, teamCount)}
        max={TOGETHER.mostTeams}
        label={t("togetherHost.players.teamCount")}
        error={failure}
        value={count}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit" icon="people" aria-disabled={pending}>
        {t("togetherHost.players.deal")}
      </Button>
    </form>
  );
}

/** Adds a team, or somebody who has no device. */
export function AddEntrant(): ReactElement {
  const t = useTranslations("togetherHost.players");
  const { inTeams } = useHost().view.screen.options;
  const { makeOnce, failure } = useHostMoves();
  const [name, setName] = useState("");

  function add(isOnPaper: boolean): void {
    // The next name may be under way by the time that this one is stored.
    const clear = (): void => setName((latest) => (latest === name ? "" : latest));
    makeOnce([{ type: "addEntrant", name, isOnPaper }], clear);
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    add(!inTeams);
  }

  return (
    <form className={styles.adding} onSubmit={submit}>
      <TextField
        {...UNASSISTED}
        autoCapitalize="words"
        className={styles.whole}
        label={t("newName")}
        hint={t(inTeams ? "addTeamHint" : "addHint")}
        error={failure}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Button type="submit" icon="plus">
        {t(inTeams ? "addTeam" : "addPaper")}
      </Button>
      {inTeams && (
        <Button tone="quiet" onClick={() => add(true)}>
          {t("addPaper")}
        </Button>
      )}
    </form>
  );
}

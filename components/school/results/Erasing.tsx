"use client";

import { useState } from "react";
import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { EraseDialog, EraseNames } from "@/components/school/classes/EraseNames";
import type { EraseAction } from "@/components/school/classes/EraseNames";
import { Button } from "@/components/ui/Button";
import { SelectField } from "@/components/ui/Field";
import { useHydrated } from "@/components/ui/useHydrated";
import { BY_NAME, sortPupils } from "@/lib/school/results/pupil-order";
import { isTeam } from "@/lib/school/results/results";
import { Card } from "./Card";
import { useDesk } from "./desk";
import styles from "./Results.module.css";

export function Erasing({ erase }: { erase: EraseAction }): ReactElement {
  const t = useTranslations();
  const { roomId, name, className, pupils, teams, removed } = useDesk().results;
  // Disabled until the script has loaded, since React would miss an earlier choice.
  const hydrated = useHydrated();
  const people = sortPupils(pupils, BY_NAME, useLocale()).filter((pupil) => !isTeam(pupil));
  const named = [...people, ...teams].filter(({ isErased }) => !isErased);
  const [chosenId, setChosenId] = useState("");
  const chosen = [...named, ...removed].find(({ playerId }) => playerId === chosenId);
  // Kept apart from `chosen`, since the dialog stays open after the name is erased.
  const [asked, setAsked] = useState<typeof chosen>();
  return (
    <Card title={t("marks.erasing.title")} about={t("marks.erasing.about")}>
      <div className={styles.erasing}>
        <SelectField
          disabled={!hydrated}
          label={t("marks.print.who")}
          value={chosen ? chosenId : ""}
          onChange={(event) => setChosenId(event.target.value)}
        >
          <option value="">{t("marks.erasing.choose")}</option>
          {named.map((pupil) => (
            <option key={pupil.playerId} value={pupil.playerId}>
              {pupil.name}
            </option>
          ))}
          {removed.map((pupil) => (
            <option key={pupil.playerId} value={pupil.playerId}>
              {t("marks.erasing.removed", { name: pupil.name })}
            </option>
          ))}
        </SelectField>
        <Button tone="danger" icon="bin" disabled={!chosen} onClick={() => setAsked(chosen)}>
          {t("classes.erase.button.pupil")}
        </Button>
        <EraseNames
          erasure={{ of: "room", roomId }}
          name={name}
          inClass={className}
          erase={erase}
        />
      </div>
      {asked && (
        <EraseDialog
          erasure={{ of: "pupil", playerId: asked.playerId }}
          name={asked.name}
          inClass={className}
          erase={erase}
          onClose={() => setAsked(undefined)}
        />
      )}
    </Card>
  );
}

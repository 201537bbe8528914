"use client";

import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Tick } from "@/components/ui/Field";
import { useCarried } from "@/components/sync/upgrade";
import type { Guest } from "@/lib/server/school/classes/class-list";
import type { StoredClass } from "@/lib/server/school/classes/classes";
import type { Pupil } from "@/lib/server/school/room/pupils";
import { AddDialog, MergeDialog, NewCodeDialog, RenameDialog } from "./ClassDialogs";
import styles from "./Classes.module.css";
import { EraseDialog, EraseNames } from "./EraseNames";
import type { EraseAction } from "./EraseNames";
import { GuestRow, PupilRow } from "./PupilRows";
import type { PupilQuestion } from "./PupilRows";
import type { ChangeAction } from "./actions";

interface Props {
  own: StoredClass;
  pupils: Pupil[];
  guests: Guest[];
  change: ChangeAction;
  erase: EraseAction;
}

type Asking = { about: "add" } | { about: "rename" } | { about: PupilQuestion; pupil: Pupil };

function AskingDialog(props: Props & { asking: Asking; onClose: () => void }): ReactElement {
  const { asking, own, pupils, change, erase, onClose } = props;
  const wiring = { change, onClose };
  if (asking.about === "add") return <AddDialog {...wiring} pupils={pupils} />;
  if (asking.about === "rename") return <RenameDialog {...wiring} name={own.name} />;
  const { playerId, name } = asking.pupil;
  switch (asking.about) {
    case "renamePupil":
      return <RenameDialog {...wiring} name={name} playerId={playerId} />;
    case "newCode":
      return <NewCodeDialog {...wiring} pupil={asking.pupil} />;
    case "merge":
      return <MergeDialog {...wiring} guest={asking.pupil} pupils={pupils} />;
    case "erasePupil":
      return (
        <EraseDialog
          erasure={{ of: "pupil", playerId }}
          name={name}
          inClass={own.name}
          erase={erase}
          onClose={onClose}
        />
      );
  }
}

export function ClassList(props: Props): ReactElement {
  const { own, pupils, guests, change, erase } = props;
  const t = useTranslations("classes");
  const [asking, ask] = useCarried<Asking | undefined>("classDialog", undefined);
  const [showsCodes, setShowsCodes] = useState(false);
  return (
    <>
      {guests.length > 0 && (
        <section className={styles.section}>
          <h2>{t("guests.title")}</h2>
          <p className={styles.aside}>{t("guests.text")}</p>
          <ul className={classes("ruled-list", styles.rows)}>
            {guests.map((guest) => (
              <GuestRow
                key={guest.playerId}
                guest={guest}
                mayMerge={pupils.length > 0}
                change={change}
                ask={(about) => ask({ about, pupil: guest })}
              />
            ))}
          </ul>
        </section>
      )}
      <section className={styles.section}>
        <div className={styles.tools}>
          <h2>{t("pupilCount", { count: pupils.length })}</h2>
          {pupils.length > 0 && (
            <Tick
              label={t("list.showCodes")}
              checked={showsCodes}
              onChange={(event) => setShowsCodes(event.target.checked)}
            />
          )}
          <Button icon="plus" onClick={() => ask({ about: "add" })}>
            {t("list.add")}
          </Button>
        </div>
        {pupils.length === 0 ? (
          <p className={styles.empty}>{t("list.empty")}</p>
        ) : (
          <>
            <p className={styles.aside}>{t("list.aboutAllowances")}</p>
            <ul className={classes("ruled-list", styles.rows)}>
              {pupils.map((pupil) => (
                <PupilRow
                  key={pupil.playerId}
                  classId={own.id}
                  pupil={pupil}
                  showsCode={showsCodes}
                  change={change}
                  ask={(about) => ask({ about, pupil })}
                />
              ))}
            </ul>
          </>
        )}
      </section>
      <div className={styles.tools}>
        <Button icon="edit" onClick={() => ask({ about: "rename" })}>
          {t("rename.class")}
        </Button>
        <EraseNames erasure={{ of: "classNames", classId: own.id }} name={own.name} erase={erase} />
        <EraseNames erasure={{ of: "class", classId: own.id }} name={own.name} erase={erase} />
      </div>
      {asking && <AskingDialog {...props} asking={asking} onClose={() => ask(undefined)} />}
    </>
  );
}

import { useOptimistic } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/Button";
import { Tick } from "@/components/ui/Field";
import { Menu } from "@/components/ui/Menu";
import { Notice } from "@/components/ui/Notice";
import { useCall } from "@/components/sync/useCall";
import type { PupilAllowances } from "@/lib/school/activity/activity";
import { CLASSES_PATH } from "@/lib/school/classes/class";
import type { Guest } from "@/lib/server/school/classes/class-list";
import type { Pupil } from "@/lib/server/school/room/pupils";
import styles from "./Classes.module.css";
import type { ChangeAction } from "./actions";

export type PupilQuestion = "renamePupil" | "newCode" | "merge" | "erasePupil";

interface Props {
  change: ChangeAction;
  ask: (about: PupilQuestion) => void;
}

export function PupilRow(
  props: Props & { classId: string; pupil: Pupil; showsCode: boolean },
): ReactElement {
  const { pupil, change, ask } = props;
  const { playerId, name } = pupil;
  const t = useTranslations("classes");
  const { call, failure } = useCall("classes");
  const [shown, show] = useOptimistic<PupilAllowances>(pupil);

  function allow(changed: Partial<PupilAllowances>): void {
    const allowed = { extraTime: shown.extraTime, forgiving: shown.forgiving, ...changed };
    const store = (): ReturnType<ChangeAction> => {
      show(allowed);
      return change({ type: "allow", playerId, ...allowed });
    };
    call(store, { mayOverlap: true });
  }

  return (
    <li className={styles.pupil}>
      <bdi className={styles.name}>{name}</bdi>
      <span className={styles.code}>
        {props.showsCode ? pupil.code : <span aria-hidden="true">••••••</span>}
      </span>
      <div role="group" aria-label={t("list.allowances", { name })} className={styles.allowances}>
        {(["extraTime", "forgiving"] as const).map((allowance) => (
          <Tick
            key={allowance}
            label={t(`list.${allowance}`)}
            checked={shown[allowance]}
            onChange={(event) => allow({ [allowance]: event.target.checked })}
          />
        ))}
      </div>
      <Menu button={{ icon: "more", "aria-label": t("list.more", { name }) }}>
        <Button tone="quiet" icon="edit" onClick={() => ask("renamePupil")}>
          {t("list.rename")}
        </Button>
        <LinkButton
          tone="quiet"
          icon="print"
          href={`${CLASSES_PATH}/${props.classId}/cards?pupil=${playerId}`}
        >
          {t("list.card")}
        </LinkButton>
        <Button tone="quiet" icon="lock" onClick={() => ask("newCode")}>
          {t("list.newCode")}
        </Button>
        <Button tone="quiet" icon="bin" onClick={() => ask("erasePupil")}>
          {t("erase.button.pupil")}
        </Button>
      </Menu>
      {failure && (
        <Notice tone="bad" className={styles.across}>
          {failure}
        </Notice>
      )}
    </li>
  );
}

export function GuestRow(props: Props & { guest: Guest; mayMerge: boolean }): ReactElement {
  const { change, ask } = props;
  const { playerId, name, roomCount } = props.guest;
  const t = useTranslations("classes.guests");
  const { call, pending, failure } = useCall("classes");
  return (
    <li>
      <span className={styles.who}>
        <bdi className={styles.name}>{name}</bdi>
        <span className={styles.aside}>{t("rooms", { count: roomCount })}</span>
      </span>
      <Button
        icon="plus"
        aria-disabled={pending}
        onClick={() => call(() => change({ type: "listGuest", playerId }))}
      >
        {t("list")}
      </Button>
      {props.mayMerge && <Button onClick={() => ask("merge")}>{t("merge")}</Button>}
      <Button
        tone="quiet"
        icon="bin"
        aria-label={t("erase", { name })}
        onClick={() => ask("erasePupil")}
      />
      {failure && (
        <Notice tone="bad" className={styles.across}>
          {failure}
        </Notice>
      )}
    </li>
  );
}

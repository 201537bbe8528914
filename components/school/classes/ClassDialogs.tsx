import { useState } from "react";
import type { FormEvent, ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { SelectField, TextField } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { useCarried } from "@/components/sync/upgrade";
import { useCall } from "@/components/sync/useCall";
import type { ClassChange } from "@/lib/school/classes/class";
import { whoIs } from "@/lib/school/join/names";
import type { Pupil } from "@/lib/server/school/room/pupils";
import styles from "./Classes.module.css";
import { NamesField } from "./NamesField";
import { usePaste } from "./usePaste";
import type { ChangeAction } from "./actions";

interface Props {
  change: ChangeAction;
  onClose: () => void;
}

interface ChangeProps extends Props {
  title: string;
  submit: string;
  /** Undefined while the form is not ready. */
  asked: ClassChange | undefined;
  wide?: boolean;
  children: ReactNode;
}

function ChangeDialog(props: ChangeProps): ReactElement {
  const { asked, change, onClose } = props;
  const t = useTranslations("common");
  const { call, pending, failure } = useCall("classes");

  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    if (asked) call(() => change(asked), { onDone: onClose });
  }

  return (
    <Dialog title={props.title} wide={props.wide} onClose={onClose}>
      <form className={styles.stack} onSubmit={onSubmit}>
        {props.children}
        {failure && <Notice tone="bad">{failure}</Notice>}
        <DialogButtons>
          <Button tone="quiet" onClick={onClose}>
            {t("cancel")}
          </Button>
          <Button type="submit" tone="primary" aria-disabled={pending || !asked}>
            {props.submit}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}

/** For the class itself, unless it is given a pupil's id. */
export function RenameDialog(props: Props & { name: string; playerId?: string }): ReactElement {
  const { playerId } = props;
  const t = useTranslations("classes.rename");
  const [name, setName] = useCarried("newName", props.name);
  const asked: ClassChange = playerId
    ? { type: "renamePupil", playerId, name }
    : { type: "rename", name };
  return (
    <ChangeDialog
      {...props}
      title={t("title", { name: props.name })}
      submit={t("save")}
      asked={asked}
    >
      <TextField
        label={t("name")}
        autoComplete="off"
        data-autofocus
        value={name}
        onFocus={(event) => event.target.select()}
        onChange={(event) => setName(event.target.value)}
      />
    </ChangeDialog>
  );
}

export function AddDialog(props: Props & { pupils: Pupil[] }): ReactElement {
  const t = useTranslations("classes.list");
  const paste = usePaste(props.pupils.map(({ name }) => name));
  const { names, obstacle } = paste;
  return (
    <ChangeDialog
      {...props}
      wide
      title={t("add")}
      submit={t("addCount", { count: names.length })}
      asked={obstacle || names.length === 0 ? undefined : { type: "add", names }}
    >
      <NamesField paste={paste} />
    </ChangeDialog>
  );
}

export function NewCodeDialog(props: Props & { pupil: Pupil }): ReactElement {
  const { playerId, name } = props.pupil;
  const t = useTranslations("classes.newCode");
  return (
    <ChangeDialog
      {...props}
      title={t("title", { name })}
      submit={t("submit")}
      asked={{ type: "newCode", playerId }}
    >
      <p>{t("text")}</p>
    </ChangeDialog>
  );
}

export function MergeDialog(props: Props & { guest: Pupil; pupils: Pupil[] }): ReactElement {
  const { guest, pupils } = props;
  const t = useTranslations("classes.guests");
  const meant = whoIs(guest.name, pupils);
  const [intoId, setIntoId] = useState(meant.length === 1 ? meant[0]?.playerId : undefined);
  return (
    <ChangeDialog
      {...props}
      title={t("who", { name: guest.name })}
      submit={t("mergeSubmit")}
      asked={intoId ? { type: "mergeGuest", playerId: guest.playerId, intoId } : undefined}
    >
      <SelectField
        label={t("really")}
        value={intoId ?? ""}
        onChange={(event) => setIntoId(event.target.value)}
      >
        <option value="">{t("choose")}</option>
        {pupils.map(({ playerId, name }) => (
          <option key={playerId} value={playerId}>
            {name}
          </option>
        ))}
      </SelectField>
      <p>{t("mergeText")}</p>
    </ChangeDialog>
  );
}

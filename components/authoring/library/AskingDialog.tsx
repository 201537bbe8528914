import { useState } from "react";
import type { FormEvent, ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { TextField } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { useCarried } from "@/components/sync/upgrade";
import type { LibraryChange } from "@/lib/authoring/library/library";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";
import styles from "./Dialogs.module.css";
import type { Asking, Desk } from "./useDesk";

interface NamingProps {
  desk: Desk;
  title: string;
  label: string;
  submit: string;
  initial: string;
  changeFor: (name: string) => LibraryChange;
  /** Names that take one press instead of typing. */
  choices?: (choose: (name: string) => void) => ReactNode;
}

function NamingDialog(props: NamingProps): ReactElement {
  const { desk } = props;
  const t = useTranslations("common");
  const [name, setName] = useCarried("newName", props.initial);
  const [error, setError] = useState<string>();
  const close = (): void => desk.ask(undefined);
  const choose = (chosen: string): void => desk.change(props.changeFor(chosen), setError);

  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    choose(name);
  }

  return (
    <Dialog title={props.title} onClose={close}>
      <form className={styles.form} onSubmit={onSubmit}>
        <TextField
          label={props.label}
          autoComplete="off"
          data-autofocus
          value={name}
          error={error}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setName(event.target.value)}
        />
        {props.choices?.(choose)}
        <DialogButtons>
          <Button tone="quiet" onClick={close}>
            {t("cancel")}
          </Button>
          <Button type="submit" tone="primary" aria-disabled={desk.pending}>
            {props.submit}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}

function FilingDialog(props: { desk: Desk; quiz: StoredQuiz; folders: string[] }): ReactElement {
  const { desk, quiz } = props;
  const t = useTranslations("library.naming");
  const others = [...new Set([...props.folders, ""])].filter((folder) => folder !== quiz.folder);
  return (
    <NamingDialog
      desk={desk}
      title={t("file", { name: quiz.name })}
      label={t("folder")}
      submit={t("move")}
      initial={quiz.folder}
      changeFor={(folder) => ({ type: "file", quizId: quiz.id, folder })}
      choices={(choose) =>
        others.length > 0 && (
          <fieldset className={styles.folders}>
            <legend>{t("existing")}</legend>
            {others.map((folder) => (
              <Button
                key={folder}
                icon={folder ? "folder" : "minus"}
                onClick={() => choose(folder)}
              >
                {folder || t("noFolder")}
              </Button>
            ))}
          </fieldset>
        )
      }
    />
  );
}

function ErasingDialog({ desk, quiz }: { desk: Desk; quiz: StoredQuiz }): ReactElement {
  const t = useTranslations();
  const [error, setError] = useState<string>();
  const close = (): void => desk.ask(undefined);
  return (
    <Dialog title={t("library.bin.confirm", { name: quiz.name })} onClose={close}>
      <p>{t("library.bin.warning", { count: quiz.questionCount })}</p>
      {error && <Notice tone="bad">{error}</Notice>}
      <DialogButtons>
        <Button tone="quiet" data-autofocus onClick={close}>
          {t("common.cancel")}
        </Button>
        <Button
          tone="danger"
          icon="bin"
          aria-disabled={desk.pending}
          onClick={() => desk.change({ type: "erase", quizId: quiz.id }, setError)}
        >
          {t("library.bin.erase")}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}

export function AskingDialog(props: {
  desk: Desk;
  asking: Asking;
  folders: string[];
}): ReactElement {
  const { desk, asking, folders } = props;
  const t = useTranslations("library.naming");
  const renaming = { desk, label: t("name"), submit: t("save") };
  switch (asking.about) {
    case "file":
      return <FilingDialog desk={desk} quiz={asking.quiz} folders={folders} />;
    case "erase":
      return <ErasingDialog desk={desk} quiz={asking.quiz} />;
    case "rename":
      return (
        <NamingDialog
          {...renaming}
          title={t("rename")}
          initial={asking.quiz.name}
          changeFor={(name) => ({ type: "rename", quizId: asking.quiz.id, name })}
        />
      );
    case "renameFolder":
      return (
        <NamingDialog
          {...renaming}
          title={t("renameFolder")}
          initial={asking.folder}
          changeFor={(name) => ({ type: "renameFolder", folder: asking.folder, name })}
        />
      );
  }
}

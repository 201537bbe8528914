"use client";

import { useRouter } from "next/navigation";
import type { FormEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { AuthorPage } from "@/components/ui/AuthorPage";
import { Button, LinkButton } from "@/components/ui/Button";
import { TextField } from "@/components/ui/Field";
import { Link } from "@/components/ui/Link";
import { Notice } from "@/components/ui/Notice";
import { useCarried } from "@/components/sync/upgrade";
import { useCall } from "@/components/sync/useCall";
import { CLASSES_PATH } from "@/lib/school/classes/class";
import type { NewClass } from "@/lib/school/classes/class";
import type { ListedClass } from "@/lib/server/school/classes/classes";
import styles from "./Classes.module.css";
import { NamesField } from "./NamesField";
import { usePaste } from "./usePaste";
import type { Answer } from "./actions";

interface Props {
  classes: ListedClass[];
  create: (asked: NewClass) => Answer<string>;
}

function NewClassForm({ create }: Pick<Props, "create">): ReactElement {
  const t = useTranslations("classes");
  const router = useRouter();
  const [name, setName] = useCarried("className", "");
  const paste = usePaste([]);
  const { call, pending, failure } = useCall("classes");

  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (paste.obstacle) return event.currentTarget.querySelector("textarea")?.focus();
    call(() => create({ name, names: paste.names }), {
      onDone: (id) => router.push(`${CLASSES_PATH}/${id}`),
    });
  }

  return (
    <form method="post" className={styles.panel} onSubmit={onSubmit}>
      <h2>{t("create.title")}</h2>
      <TextField
        className={styles.short}
        label={t("create.name")}
        placeholder={t("create.example")}
        autoComplete="off"
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <NamesField paste={paste} />
      {failure && <Notice tone="bad">{failure}</Notice>}
      <div>
        <Button type="submit" tone="primary" icon="plus" aria-disabled={pending}>
          {t("create.submit")}
        </Button>
      </div>
    </form>
  );
}

export function ClassesPage({ classes, create }: Props): ReactElement {
  const t = useTranslations("classes");
  return (
    <AuthorPage className={styles.page}>
      <header className={styles.intro}>
        <h1>{t("title")}</h1>
        <p className={styles.aside}>{t("intro")}</p>
      </header>
      {classes.length > 0 && (
        <ul className={`ruled-list ${styles.rows}`}>
          {classes.map(({ id, name, pupilCount }) => (
            <li key={id}>
              <span className={styles.who}>
                <Link href={`${CLASSES_PATH}/${id}`}>{name}</Link>
                <span className={styles.aside}>{t("pupilCount", { count: pupilCount })}</span>
              </span>
              <LinkButton tone="quiet" href={`${CLASSES_PATH}/${id}/markbook`}>
                {t("pages.markbook")}
              </LinkButton>
              <LinkButton icon="play" href={`/quizmaster/rooms/new?class=${id}`}>
                {t("openRoomShort")}
              </LinkButton>
            </li>
          ))}
        </ul>
      )}
      <NewClassForm create={create} />
    </AuthorPage>
  );
}

import { useRouter } from "next/navigation";
import { useEffect, useRef, useTransition } from "react";
import type { FormEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { TextField } from "@/components/ui/Field";
import { LIBRARY_PATH } from "@/lib/account/next-path";
import { libraryAddress, SEARCH_LIMITS } from "@/lib/authoring/library/library";
import { isLongerThan } from "@/lib/quiz/text";
import styles from "./LibraryPage.module.css";

const TYPING_PAUSE_MS = 250;

/** The query lives in the address, so Back from a hit returns to the results. */
export function SearchBox({ query }: { query: string }): ReactElement {
  const t = useTranslations("library.search");
  const router = useRouter();
  const field = useRef<HTMLInputElement>(null);
  const timer = useRef<number>(undefined);
  const [pending, startTransition] = useTransition();

  useEffect(() => () => clearTimeout(timer.current), []);
  useEffect(() => {
    if (field.current && field.current !== document.activeElement) field.current.value = query;
  }, [query]);

  function search(): void {
    clearTimeout(timer.current);
    timer.current = undefined;
    const typed = field.current?.value ?? "";
    // A pasted page would not fit in an address.
    const isTooLong = isLongerThan(typed, SEARCH_LIMITS.query);
    field.current?.setCustomValidity(
      isTooLong ? t("queryTooLong", { limit: SEARCH_LIMITS.query }) : "",
    );
    if (isTooLong) field.current?.reportValidity();
    else startTransition(() => router.replace(libraryAddress(typed), { scroll: false }));
  }

  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    search();
  }

  return (
    <form
      role="search"
      action={LIBRARY_PATH}
      noValidate
      className={styles.search}
      onSubmit={onSubmit}
    >
      <TextField
        ref={field}
        type="search"
        name="q"
        label={t("label")}
        aside={pending && <span>{t("searching")}</span>}
        autoComplete="off"
        defaultValue={query}
        onBlur={() => timer.current !== undefined && search()}
        onChange={() => {
          clearTimeout(timer.current);
          timer.current = window.setTimeout(search, TYPING_PAUSE_MS);
        }}
      />
    </form>
  );
}

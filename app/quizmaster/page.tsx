import type { ReactElement } from "react";
import { currentTranslator } from "@/lib/server/locale";
import { requireAuthor } from "./signed-in";

export default async function LibraryPage(): Promise<ReactElement> {
  await requireAuthor();
  const t = await currentTranslator();
  return (
    <main>
      <h1>{t("account.bar.library")}</h1>
    </main>
  );
}

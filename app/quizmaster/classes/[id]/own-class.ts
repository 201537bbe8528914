import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { requireAuthor } from "@/app/quizmaster/signed-in";
import { CLASSES_PATH } from "@/lib/school/classes/class";
import { findOwnClass } from "@/lib/server/school/classes/classes";
import type { StoredClass } from "@/lib/server/school/classes/classes";
import { database } from "@/lib/server/database";
import { currentTranslator } from "@/lib/server/locale";

export interface ClassProps {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

export async function ownClass({ params }: ClassProps): Promise<StoredClass> {
  const { id } = await params;
  const author = await requireAuthor(`${CLASSES_PATH}/${id}`);
  return findOwnClass(database(), author.id, id) ?? notFound();
}

/** A browser names a PDF after the page's title. */
export function titledForClass(
  page: "pupils" | "markbook" | "cards" | "pupilPages",
): (props: ClassProps) => Promise<Metadata> {
  return async (props) => {
    const [{ name }, t] = [await ownClass(props), await currentTranslator()];
    return { title: `${name} – ${t(`classes.pages.${page}`)}` };
  };
}

import type { Metadata } from "next";
import type { ReactElement } from "react";
import { requireAuthor } from "@/app/quizmaster/signed-in";
import { ClassesPage } from "@/components/classes/ClassesPage";
import { CLASSES_PATH } from "@/lib/room/class";
import { listClasses } from "@/lib/server/classes/classes";
import { database } from "@/lib/server/database";
import { currentTranslator } from "@/lib/server/locale";
import { createOwnClass } from "./actions";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await currentTranslator())("classes.title") };
}

export default async function Classes(): Promise<ReactElement> {
  const author = await requireAuthor(CLASSES_PATH);
  return <ClassesPage classes={listClasses(database(), author.id)} create={createOwnClass} />;
}

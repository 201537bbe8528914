import type { ReactElement } from "react";
import { requireAuthor } from "@/app/quizmaster/signed-in";
import { titled } from "@/app/titled";
import { ClassesPage } from "@/components/school/classes/ClassesPage";
import { CLASSES_PATH } from "@/lib/school/classes/class";
import { listClasses } from "@/lib/server/school/classes/classes";
import { database } from "@/lib/server/database";
import { createOwnClass } from "./actions";

export const generateMetadata = titled("classes.title");

export default async function Classes(): Promise<ReactElement> {
  const author = await requireAuthor(CLASSES_PATH);
  return <ClassesPage classes={listClasses(database(), author.id)} create={createOwnClass} />;
}

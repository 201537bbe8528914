import type { Metadata } from "next";
import type { ReactElement } from "react";
import { Words } from "@/app/words";
import { PrintedTable } from "@/components/marks/PrintedTable";
import { currentTranslator } from "@/lib/server/locale";
import { ownResults } from "../own-results";
import type { RoomProps } from "../own-results";

export async function generateMetadata({ params }: RoomProps): Promise<Metadata> {
  const { view } = await ownResults((await params).id);
  const t = await currentTranslator();
  return { title: { absolute: `${view.name} – ${t("marks.print.table")}` } };
}

export default async function TablePage({ params }: RoomProps): Promise<ReactElement> {
  const { view } = await ownResults((await params).id);
  return (
    <Words areas={["marks"]}>
      <PrintedTable results={view} />
    </Words>
  );
}

import type { Metadata } from "next";
import type { ReactElement } from "react";
import { Words } from "@/app/words";
import { Slips } from "@/components/marks/Slips";
import { currentTranslator } from "@/lib/server/locale";
import { ownResults } from "../own-results";
import type { RoomProps } from "../own-results";

export async function generateMetadata({ params }: RoomProps): Promise<Metadata> {
  const { view } = await ownResults((await params).id);
  const t = await currentTranslator();
  return { title: { absolute: `${view.name} – ${t("marks.print.slips")}` } };
}

export default async function SlipsPage({
  params,
  searchParams,
}: RoomProps & { searchParams: Promise<{ pupil?: string | string[] }> }): Promise<ReactElement> {
  const { view } = await ownResults((await params).id);
  const { pupil = "" } = await searchParams;
  return (
    <Words areas={["marks"]}>
      <Slips results={view} firstChosen={String(pupil)} />
    </Words>
  );
}

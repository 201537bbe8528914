import type { ReactElement } from "react";
import { Words } from "@/app/words";
import { Slips } from "@/components/school/results/Slips";
import { ownResults, titledForRoom } from "../own-results";
import type { RoomProps } from "../own-results";

export const generateMetadata = titledForRoom("print.slips");

export default async function SlipsPage({
  params,
  searchParams,
}: RoomProps & { searchParams: Promise<{ pupil?: string | string[] }> }): Promise<ReactElement> {
  const { view } = await ownResults((await params).id);
  const { pupil = "" } = await searchParams;
  return (
    <Words areas={["marks", "review", "marking"]}>
      <Slips results={view} firstChosen={String(pupil)} />
    </Words>
  );
}

import type { ReactElement } from "react";
import { Words } from "@/app/words";
import { PrintedTable } from "@/components/school/results/PrintedTable";
import { ownResults, titledForRoom } from "../own-results";
import type { RoomProps } from "../own-results";

export const generateMetadata = titledForRoom("print.table");

export default async function TablePage({ params }: RoomProps): Promise<ReactElement> {
  const { view } = await ownResults((await params).id);
  return (
    <Words areas={["marks"]}>
      <PrintedTable results={view} />
    </Words>
  );
}

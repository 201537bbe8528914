import type { ReactElement } from "react";
import { finishedMission } from "@/app/spacemaths/own-mission";
import { Printable } from "@/components/spacemaths/reports/Printable";
import { Report } from "@/components/spacemaths/reports/Report";

export default async function ReportPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const { id } = await props.params;
  const { result, child, otherBest } = await finishedMission(id);
  return (
    <Printable back={`/spacemaths/${id}`}>
      <Report result={result} name={child.name} otherBest={otherBest} />
    </Printable>
  );
}

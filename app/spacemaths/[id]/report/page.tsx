import type { ReactElement } from "react";
import { finishedMission } from "@/app/spacemaths/own-mission";
import { Paper } from "@/components/spacemaths/reports/Paper";
import { Report } from "@/components/spacemaths/reports/Report";

export default async function ReportPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const { id } = await props.params;
  const { result, child, otherBest } = await finishedMission(id);
  return (
    <Paper back={`/spacemaths/${id}`}>
      <Report result={result} name={child.name} otherBest={otherBest} />
    </Paper>
  );
}

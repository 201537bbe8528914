import type { ReactElement } from "react";
import { finishedMission } from "@/app/spacemaths/own-mission";
import { Paper } from "@/components/spacemaths/reports/Paper";
import { Certificate } from "@/components/spacemaths/reports/Certificate";

export default async function CertificatePage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const { id } = await props.params;
  const { result, child } = await finishedMission(id);
  return (
    <Paper back={`/spacemaths/${id}`}>
      <Certificate result={result} name={child.name} />
    </Paper>
  );
}

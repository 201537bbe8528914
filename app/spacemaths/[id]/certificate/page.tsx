import type { ReactElement } from "react";
import { finishedMission } from "@/app/spacemaths/own-mission";
import { Printable } from "@/components/spacemaths/reports/Printable";
import { Certificate } from "@/components/spacemaths/reports/Certificate";

export default async function CertificatePage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const { id } = await props.params;
  const { result, child } = await finishedMission(id);
  return (
    <Printable back={`/spacemaths/${id}`}>
      <Certificate result={result} name={child.name} />
    </Printable>
  );
}

import type { ReactElement } from "react";
import { FactGrids } from "@/components/spacemaths/reports/FactGrids";
import { Printable } from "@/components/spacemaths/reports/Printable";
import { LIMITS } from "@/lib/quiz/limits";
import { lineSchema } from "@/lib/quiz/schema";
import { database } from "@/lib/server/database";
import { factsKnownBy } from "@/lib/server/spacemaths/spacemaths";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { playTime } from "@/lib/server/play/heartbeat";
import { gridsOf, listsOf } from "@/lib/spacemaths/facts";

interface Props {
  searchParams: Promise<{ name?: string | string[] }>;
}

/** Only this device's own household is searched for the name. */
export default async function FactsPage({ searchParams }: Props): Promise<ReactElement> {
  const name = lineSchema(LIMITS.playerName)
    .catch("")
    .parse((await searchParams).name);
  const db = database();
  const facts = factsKnownBy(db, { deviceId: (await currentDevice()) ?? "", name }, playTime(db));
  return (
    <Printable back="/spacemaths">
      <FactGrids name={name} lists={listsOf(facts)} grids={gridsOf(facts)} />
    </Printable>
  );
}

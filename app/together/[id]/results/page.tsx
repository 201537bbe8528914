import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { titled } from "@/app/titled";
import { takeNightControls } from "@/app/together/night-actions";
import { Words } from "@/app/words";
import { Results } from "@/components/family/night/Results";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { resultsOfNight } from "@/lib/server/family/night/results";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { playTime } from "@/lib/server/play/heartbeat";

export const generateMetadata = titled("night.results.title");

export default async function NightResultsPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const { id } = await props.params;
  const reader = { deviceId: await currentDevice(), authorId: (await currentAuthor())?.id };
  const db = database();
  const results = resultsOfNight(db, id, reader, playTime(db)) ?? notFound();
  return (
    <Words areas={["night", "together", "history"]}>
      <Results results={results} takeControls={takeNightControls.bind(null, id)} />
    </Words>
  );
}

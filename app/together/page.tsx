import type { ReactElement } from "react";
import { titled } from "@/app/titled";
import { Words } from "@/app/words";
import { NightSetup } from "@/components/family/night/NightSetup";
import { usualHelps } from "@/lib/family/household/member";
import { pickRounds } from "@/lib/family/night/rounds";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { membersOn } from "@/lib/server/family/household/members";
import { quizzesForNight } from "@/lib/server/family/night/starting";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { currentLocale } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";
import { unguessable } from "@/lib/server/random";
import { start } from "./night-actions";

export const generateMetadata = titled("night.title");

export default async function NightSetupPage(): Promise<ReactElement> {
  const [deviceId, author] = [await currentDevice(), await currentAuthor()];
  const [db, locale] = [database(), await currentLocale()];
  const quizzes = quizzesForNight(db, { deviceId, authorId: author?.id });
  const hasYoungChild = membersOn(db, deviceId, playTime(db)).some((member) =>
    usualHelps(member).includes("easier"),
  );
  return (
    <Words areas={["night", "togetherOptions"]}>
      <NightSetup
        key={locale}
        quizzes={quizzes}
        picked={pickRounds(quizzes, { locale, hasYoungChild }, unguessable)}
        start={start}
      />
    </Words>
  );
}

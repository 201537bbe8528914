import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { PracticeResults } from "@/components/family/practice/PracticeResults";
import { Sitting } from "@/components/family/practice/Sitting";
import { LinkButton } from "@/components/ui/Button";
import { MessagePage } from "@/components/ui/MessagePage";
import { summaryOfPractice } from "@/lib/family/practice/practice";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { missedCountsOf } from "@/lib/server/family/practice/missed";
import { resultsOfPractice } from "@/lib/server/family/results";
import { membersOn } from "@/lib/server/family/household/members";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { currentTranslator } from "@/lib/server/locale";
import { findPlay } from "@/lib/server/play/devices";
import { practicePlays } from "@/lib/server/play/games";
import { playTime } from "@/lib/server/play/heartbeat";
import { seatsOf } from "@/lib/server/play/players";
import { start } from "../actions";

/** A sitting, and afterwards its results, whose score is open to anybody with the address. */
export default async function PracticePage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const [db, deviceId] = [database(), await currentDevice()];
  const play = findPlay(db, (await props.params).id, deviceId);
  if (play?.game !== "practice") notFound();
  const now = playTime(db);
  const state = practicePlays.state(db, play.id, now);
  const { playerId, quizId, helps } = state;
  const [seat] = Object.values(seatsOf(db, play.id));
  const { subject, score, asked } = summaryOfPractice(state);

  if (play.standing === "finished") {
    const member = membersOn(db, deviceId, now).find((one) => one.playerId === playerId);
    const authorId = (await currentAuthor())?.id;
    const who = member ? { playerId: member.playerId } : { name: "" };
    const questions = resultsOfPractice(db, play, authorId, now);
    return (
      <PracticeResults
        playedAt={play.createdAt}
        seat={seat}
        subject={subject}
        score={score}
        count={asked}
        questions={questions}
        order={{ who, quizId: questions.length > 0 ? quizId : null, helps }}
        due={member ? missedCountsOf(db, member.playerId, authorId, now).due : 0}
        start={start}
      />
    );
  }
  if (!play.role) {
    const t = await currentTranslator();
    return (
      <MessagePage title={t("practice.elsewhere.title")} text={t("practice.elsewhere.text")}>
        <LinkButton href="/" tone="primary">
          {t("common.home")}
        </LinkButton>
      </MessagePage>
    );
  }
  return (
    <Sitting
      key={play.id}
      playId={play.id}
      first={practicePlays.look(db, play.id, play.role, now)}
      seat={seat}
      subject={subject}
      readsAloud={helps.includes("readAloud")}
    />
  );
}

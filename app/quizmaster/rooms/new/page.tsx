import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { makeQuizPrivate, openPlannedRoom } from "@/app/quizmaster/rooms/actions";
import { requireAuthor } from "@/app/quizmaster/signed-in";
import { titled } from "@/app/titled";
import { Words } from "@/app/words";
import { RoomForm } from "@/components/school/opening/RoomForm";
import { questionCountOf } from "@/lib/quiz/quiz";
import { draftOf } from "@/lib/school/opening/draft";
import { allQuestionsOf, planAgain, ROOMS_PATH } from "@/lib/school/opening/opening";
import { planOfRoom } from "@/lib/school/opening/plan-of-room";
import { usualSettings } from "@/lib/school/room/settings";
import type { RoomPlan } from "@/lib/school/room/settings";
import { listClasses } from "@/lib/server/school/classes/classes";
import { quizIdsIn } from "@/lib/school/activity/task";
import { database } from "@/lib/server/database";
import { publicUrl } from "@/lib/server/http/network";
import { playTime } from "@/lib/server/play/heartbeat";
import { readableBy, selectQuizzes } from "@/lib/server/quiz/quizzes";
import { findOwnRoom } from "@/lib/server/school/room/rooms";

/** `again` and `replace` name a room whose options fill the form. */
type Query = Partial<Record<"quiz" | "class" | "again" | "replace", string | string[]>>;

export const generateMetadata = titled("rooms.form.title");

export default async function NewRoomPage(props: {
  searchParams: Promise<Query>;
}): Promise<ReactElement> {
  const given = Object.entries(await props.searchParams);
  const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
  const author = await requireAuthor(`${ROOMS_PATH}/new?${query}`);
  const db = database();
  const now = playTime(db);
  const quizzes = selectQuizzes(db, readableBy(author.id)).filter((one) => one.questionCount > 0);
  const classes = listClasses(db, author.id);
  const replaces = query.get("replace") ?? undefined;

  function firstPlan(): RoomPlan {
    const modelId = replaces ?? query.get("again");
    if (!modelId) {
      const quizId = query.get("quiz");
      const marking = quizzes.find(({ id }) => id === quizId)?.marking ?? "standard";
      const classId = classes.find(({ id }) => id === query.get("class"))?.id;
      const task = allQuestionsOf(quizId ? [quizId] : []);
      return { ...usualSettings(marking), name: "", classId, task };
    }
    const { name, className, groupId, state } =
      findOwnRoom(db, author.id, modelId, now) ?? notFound();
    const plan = planOfRoom(name, className === null ? undefined : groupId, state);
    return replaces ? plan : planAgain(plan, now);
  }

  const plan = firstPlan();
  const wanted = quizIdsIn(plan.task);
  const found = wanted.flatMap((quizId) => quizzes.filter(({ id }) => id === quizId));
  const available = questionCountOf(found);
  return (
    <Words areas={["rooms", "marking", "spacemaths"]}>
      <RoomForm
        key={String(query)}
        first={{ ...draftOf(plan, available, now), quizIds: found.map(({ id }) => id) }}
        hasLostQuiz={found.length < wanted.length}
        replaces={replaces}
        quizzes={quizzes}
        classes={classes}
        isPublic={Boolean(publicUrl())}
        open={openPlannedRoom}
        makePrivate={makeQuizPrivate}
      />
    </Words>
  );
}

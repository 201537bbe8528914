import { notFound, redirect } from "next/navigation";
import type { ReactElement } from "react";
import { makeQuizPrivate, openPlannedRoom } from "@/app/quizmaster/rooms/actions";
import { requireAuthor } from "@/app/quizmaster/signed-in";
import { titled } from "@/app/titled";
import { Words } from "@/app/words";
import { RoomForm } from "@/components/school/opening/RoomForm";
import { draftOf, freshDraft } from "@/lib/school/opening/draft";
import type { RoomDraft } from "@/lib/school/opening/draft";
import { paperSittersPath, planAgain, ROOMS_PATH } from "@/lib/school/opening/opening";
import { planOfRoom } from "@/lib/school/opening/plan-of-room";
import { isRuledOut, stockOf, WAYS } from "@/lib/school/opening/ways";
import { listClasses } from "@/lib/server/school/classes/classes";
import { quizIdsIn } from "@/lib/school/activity/task";
import { findPaper } from "@/lib/server/authoring/paper/papers";
import { database } from "@/lib/server/database";
import { publicUrl } from "@/lib/server/http/network";
import { playTime } from "@/lib/server/play/heartbeat";
import { offeredQuizzes } from "@/lib/server/school/opening/offered-quizzes";
import { findOwnRoom } from "@/lib/server/school/room/rooms";

/** `again` and `replace` name a room whose options fill the form. */
type Query = Partial<Record<"quiz" | "way" | "class" | "again" | "replace", string | string[]>>;

export const generateMetadata = titled("rooms.form.title");

export default async function NewRoomPage(props: {
  searchParams: Promise<Query>;
}): Promise<ReactElement> {
  const given = Object.entries(await props.searchParams);
  const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
  const author = await requireAuthor(`${ROOMS_PATH}/new?${query}`);
  const db = database();
  const now = playTime(db);
  const quizzes = offeredQuizzes(db, author.id);
  const classes = listClasses(db, author.id);
  const replaces = query.get("replace") ?? undefined;

  const modelId = replaces ?? query.get("again");
  const model = modelId ? (findOwnRoom(db, author.id, modelId, now) ?? notFound()) : undefined;
  const printed = model?.state.task.kind === "test" && model.state.task.printed;
  if (printed && findPaper(db, author.id, printed.code)) redirect(paperSittersPath(printed.code));
  const wanted = model ? quizIdsIn(model.state.task) : query.getAll("quiz");
  const found = wanted.flatMap((quizId) => quizzes.filter(({ id }) => id === quizId));
  const [quizIds, stock] = [found.map(({ id }) => id), stockOf(found)];

  const way = WAYS.find((one) => one === query.get("way") && !isRuledOut(one, stock));

  function firstDraft(): RoomDraft {
    if (!model) {
      const classId = classes.find(({ id }) => id === query.get("class"))?.id ?? "";
      const fresh = freshDraft(quizIds, stock, found[0]?.marking ?? "standard", now);
      return { ...fresh, classId, way: way ?? fresh.way };
    }
    const { name, className, groupId, state } = model;
    const plan = planOfRoom(name, className === null ? undefined : groupId, state);
    return { ...draftOf(replaces ? plan : planAgain(plan, now), stock, now), quizIds };
  }

  return (
    <Words areas={["rooms", "marking", "spacemaths", "togetherOptions"]}>
      <RoomForm
        key={String(query)}
        first={firstDraft()}
        hasLostQuiz={found.length < wanted.length}
        isWayChosen={(model ?? way) !== undefined}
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

import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import type { ReactElement } from "react";
import { makeQuizPrivate } from "@/app/quizmaster/rooms/actions";
import { requireAuthor } from "@/app/quizmaster/signed-in";
import { Words } from "@/app/words";
import { LivePage } from "@/components/school/room/LivePage";
import { RoomWarnings } from "@/components/school/opening/RoomWarnings";
import { roomPath, ROOMS_PATH } from "@/lib/school/opening/opening";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { missionIn, quizIdsIn } from "@/lib/school/activity/task";
import { database } from "@/lib/server/database";
import { joinAddresses } from "@/lib/server/http/addresses";
import { publicUrl } from "@/lib/server/http/network";
import { playTime } from "@/lib/server/play/heartbeat";
import { findQuiz, readableBy } from "@/lib/server/quiz/quizzes";
import { seenByTeacher } from "@/lib/server/school/room/room-watching";
import { findOwnRoom } from "@/lib/server/school/room/rooms";
import { replayInTurns } from "@/lib/server/school/pupil/attempts";

interface Props {
  params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const [db, author, { id }] = [database(), await currentAuthor(), await params];
  const room = author && findOwnRoom(db, author.id, id, playTime(db));
  return room ? { title: room.name } : {};
}

export default async function RoomPage({ params }: Props): Promise<ReactElement> {
  const { id } = await params;
  const [db, author] = [database(), await requireAuthor(`${ROOMS_PATH}/${id}`)];
  const addresses = await joinAddresses();
  await replayInTurns(db, findOwnRoom(db, author.id, id, playTime(db)) ?? notFound());
  const now = playTime(db);
  const room = findOwnRoom(db, author.id, id, now) ?? notFound();
  const { task, settings } = room.state;
  if (task.kind === "together") redirect(roomPath(id, task.kind));
  const quizIds = quizIdsIn(task);
  return (
    <Words areas={["rooms", "marking", "release"]}>
      <LivePage
        key={id}
        roomId={id}
        projectorKey={room.projectorKey}
        className={room.className}
        addresses={addresses}
        first={seenByTeacher(db, room, now)}
        warnings={
          <RoomWarnings
            quizzes={quizIds.flatMap((quizId) => findQuiz(db, quizId, readableBy(author.id)) ?? [])}
            mission={missionIn(task)}
            isLocalHomework={settings.homework !== undefined && !publicUrl()}
            homeworkFor={settings.homework && room.className !== null ? room.groupId : undefined}
            makePrivate={makeQuizPrivate}
          />
        }
      />
    </Words>
  );
}

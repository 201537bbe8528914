import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { Words } from "@/app/words";
import { Doorway } from "@/components/school/join/Doorway";
import { JoinForm } from "@/components/school/join/JoinForm";
import { tidyCode } from "@/lib/common/codes";
import { HOUSEHOLD_CODE_LENGTH, joiningPath } from "@/lib/family/household/code";
import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { currentTranslator } from "@/lib/server/locale";
import { ownRoomWithCode } from "@/lib/server/school/join/door";
import { join } from "./actions";

export default async function JoinPage(props: {
  searchParams: Promise<{ code?: string | string[] }>;
}): Promise<ReactElement> {
  const code = tidyCode(String((await props.searchParams).code ?? ""));
  if (code.length === HOUSEHOLD_CODE_LENGTH) redirect(joiningPath(code));
  const ownRoomId = ownRoomWithCode(database(), await currentDevice(), code);
  if (ownRoomId) redirect(`/join/${ownRoomId}`);
  const t = await currentTranslator();
  return (
    <Words areas={["join"]}>
      <Doorway title={t("join.title")}>
        <JoinForm action={join} room={{ code }} />
      </Doorway>
    </Words>
  );
}

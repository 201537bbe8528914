import type { ReactElement, ReactNode } from "react";
import { Words } from "@/app/words";
import { TopBar } from "@/components/account/TopBar";
import { LeftEdits } from "@/components/authoring/editor/LeftEdits";
import { FocusKeeper } from "@/components/ui/FocusKeeper";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { signOutHere } from "./account/actions";

export default async function QuizmasterLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactElement> {
  const author = await currentAuthor();
  return (
    <Words areas={["account"]}>
      <TopBar name={author?.name} isAdmin={author?.isAdmin ?? false} signOut={signOutHere} />
      {children}
      <FocusKeeper />
      {author && <LeftEdits />}
    </Words>
  );
}

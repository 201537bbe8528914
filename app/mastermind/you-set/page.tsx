import type { ReactElement } from "react";
import { YouSet } from "@/components/mastermind/you-set/YouSet";
import { storedSetup } from "@/lib/server/mastermind/mastermind-setup";

export default async function YouSetPage(): Promise<ReactElement> {
  const { colours, duplicates } = await storedSetup();
  return <YouSet setup={{ colours, duplicates }} />;
}

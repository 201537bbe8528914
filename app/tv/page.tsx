import type { ReactElement } from "react";
import { Words } from "@/app/words";
import { Doorway } from "@/components/school/join/Doorway";
import { PairingForm } from "@/components/show/big-screen/PairingForm";
import { tidyCode } from "@/lib/common/codes";
import { currentTranslator } from "@/lib/server/locale";
import { pairingOf } from "@/lib/show/pairing";
import { enterCode } from "./actions";

/** A QR code's link only fills in the form, so opening it changes nothing. */
export default async function PairingPage(props: {
  searchParams: Promise<{ code?: string | string[] }>;
}): Promise<ReactElement> {
  const code = tidyCode(String((await props.searchParams).code ?? ""));
  const pairing = pairingOf(code);
  const t = await currentTranslator();
  return (
    <Words areas={["bigScreen"]}>
      <Doorway title={t(pairing ? `bigScreen.${pairing}.question` : "bigScreen.title")}>
        <PairingForm action={enterCode} code={code} pairing={pairing} />
      </Doorway>
    </Words>
  );
}

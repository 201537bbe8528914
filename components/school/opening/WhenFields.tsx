import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { SelectField } from "@/components/ui/Field";
import { deviceTimeZone } from "@/components/ui/time-zone";
import { useHydrated } from "@/components/ui/useHydrated";
import { ROOM } from "@/lib/school/room/settings";
import { MomentField } from "./MomentField";
import { Pills } from "./Pills";
import type { Drafting } from "./useDrafting";

const ATTEMPTS = Array.from({ length: ROOM.mostAttempts }, (_, at) => at + 1);

export function WhenFields({ draft, set, errorAt }: Drafting): ReactElement {
  const t = useTranslations("rooms.form");
  const hydrated = useHydrated();
  const way = draft.isHomework ? "homework" : "live";
  return (
    <>
      <Pills
        legend={t("way")}
        values={["live", "homework"] as const}
        chosen={way}
        nameOf={(one) => t(`ways.${one}`)}
        hint={t(`wayHints.${way}`)}
        onPress={(one) => set({ isHomework: one === "homework" })}
      />
      {draft.isHomework && hydrated && (
        <>
          <MomentField
            label={t("opens")}
            at={draft.opensAt}
            error={errorAt("opensAt")}
            onChange={(opensAt) => set({ opensAt })}
          />
          <MomentField
            label={t("closes")}
            at={draft.closesAt}
            hint={t("timeZone", { zone: deviceTimeZone() })}
            error={errorAt("closesAt")}
            onChange={(closesAt) => set({ closesAt })}
          />
          <SelectField
            label={t("attempts")}
            value={draft.attempts}
            onChange={({ target }) => set({ attempts: Number(target.value) })}
          >
            {ATTEMPTS.map((count) => (
              <option key={count} value={count}>
                {t("attemptCount", { count })}
              </option>
            ))}
          </SelectField>
        </>
      )}
    </>
  );
}

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { isTeam } from "@/lib/school/results/results";
import type { PupilResult } from "@/lib/school/results/results";

/** Stands after a row's name, and says whose marks they are. */
export function TeamName({ pupil }: { pupil: PupilResult }): ReactElement | null {
  const t = useTranslations("marks.teams");
  if (!pupil.team) return null;
  return (
    <>
      {" "}
      <small>
        (<bdi>{isTeam(pupil) ? t("itself") : pupil.team.name}</bdi>)
      </small>
    </>
  );
}

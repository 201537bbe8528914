import type { useTranslations } from "use-intl";
import { OP_NAMES } from "@/lib/spacemaths/notation";
import { isTimed } from "@/lib/spacemaths/plan";
import type { Plan } from "@/lib/spacemaths/plan";

export function planName(plan: Plan, t: ReturnType<typeof useTranslations<"spacemaths">>): string {
  const { level } = plan;
  const name =
    plan.kind === "tables"
      ? t("plan.tables", { tables: plan.tables.join(", "), count: plan.tables.length })
      : t("plan.level", {
          level,
          kind: plan.kind === "mission" ? t("start.mission") : t(`ops.${OP_NAMES[plan.op]}`),
        });
  return isTimed(plan) ? t("plan.timed", { name }) : name;
}

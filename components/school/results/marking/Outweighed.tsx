import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useNames } from "@/components/school/results/desk";
import type { TypedGroup } from "@/lib/school/results/typed-groups";

/** Names the pupils whom a ruling on this group does not reach. */
export function Outweighed(props: { group: TypedGroup; className?: string }): ReactElement | null {
  const t = useTranslations("marks.giving");
  const { outweighed, part } = props.group;
  const names = useNames(outweighed).join(", ");
  if (outweighed.length === 0) return null;
  return (
    <p className={props.className}>
      {t(part === undefined ? "outweighed" : "gapOutweighed", { names })}
    </p>
  );
}

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { SelectField } from "@/components/ui/Field";
import { Link } from "@/components/ui/Link";
import { CLASSES_PATH } from "@/lib/school/classes/class";
import type { ListedClass } from "@/lib/server/school/classes/classes";

interface Props {
  classes: ListedClass[];
  /** Empty for none. */
  classId: string;
  error: string | undefined;
  onChange: (classId: string) => void;
}

export function ClassField({ classes, classId, error, onChange }: Props): ReactElement {
  const t = useTranslations("rooms.form");
  return (
    <SelectField
      label={t("class")}
      value={classId}
      hint={classes.length === 0 && <Link href={CLASSES_PATH}>{t("addClass")}</Link>}
      error={error}
      onChange={({ target }) => onChange(target.value)}
    >
      <option value="">{t("noClass")}</option>
      {classes.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}

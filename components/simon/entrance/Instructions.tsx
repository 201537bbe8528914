import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useSpoken } from "@/components/play/sound/useSpoken";
import { Button } from "@/components/ui/Button";
import { Icon } from "@/components/ui/Icon";
import styles from "./Entrance.module.css";
import { CallPicture, Drawing } from "@/components/simon/Pictures";
import { Ring } from "@/components/simon/Ring";

/** Both games, in pictures, in words and aloud. */
export function Instructions({ onDone }: { onDone: () => void }): ReactElement {
  const t = useTranslations("simon.instructions");
  const modes = useTranslations("simon.modes");
  const readAloud = useSpoken(
    `${modes("repeat")}. ${t("repeat")} ${modes("listen")}. ${t("listen")}`,
  );
  return (
    <>
      <h2>{t("title")}</h2>
      <div className={styles.lessons}>
        <section>
          <h3>{modes("repeat")}</h3>
          <figure>
            <Ring lit={["red"]}>
              <Drawing name="eye" />
            </Ring>
            <figcaption>
              <Drawing name="eye" /> {t("watch")}
            </figcaption>
          </figure>
          <figure>
            <Ring lit={["red"]}>
              <Drawing name="finger" />
            </Ring>
            <figcaption>
              <Drawing name="finger" /> {t("press")}
            </figcaption>
          </figure>
          <p>{t("repeat")}</p>
        </section>
        <section>
          <h3>{modes("listen")}</h3>
          <figure>
            <CallPicture colour="green" simonSays />
            <figcaption>
              <Drawing name="finger" /> {t("press")}
            </figcaption>
          </figure>
          <figure>
            <CallPicture colour="green" simonSays={false} />
            <figcaption>
              <Icon name="hand" /> {t("wait")}
            </figcaption>
          </figure>
          <p>{t("listen")}</p>
        </section>
      </div>
      <div className={styles.onward}>
        <Button large tone="primary" icon="play" onClick={onDone}>
          {t("done")}
        </Button>
        <Button large icon="sound" onClick={readAloud}>
          {t("read")}
        </Button>
      </div>
      <p className={styles.controls}>{t("controls")}</p>
    </>
  );
}

import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { keepFocus } from "@/components/ui/keep-focus";
import type { Colour } from "@/lib/simon/calls";
import type { Mode } from "@/lib/simon/settings";
import { Shape } from "./Pictures";
import { Ring } from "./Ring";
import ring from "./Ring.module.css";
import styles from "./Simon.module.css";
import type { Voice } from "./useCommentary";

interface Props {
  mode: Mode;
  voice: Voice;
  lit: Colour | undefined;
  listening: boolean;
  onPress: (colour: Colour) => void;
  /** What the hub shows. */
  children: ReactNode;
}

export function Board({ mode, voice, lit, listening, onPress, children }: Props): ReactElement {
  const t = useTranslations("simon");
  const pad = (colour: Colour): ReactElement => (
    <button
      key={colour}
      type="button"
      lang={voice.language}
      className={ring.pad}
      data-colour={colour}
      data-lit={lit === colour}
      aria-disabled={!listening}
      // A pad answers as the finger lands. Only keys and screen readers click without a pointer.
      onPointerDown={(event) => event.button === 0 && onPress(colour)}
      onClick={(event) => event.detail === 0 && onPress(colour)}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      onMouseDown={keepFocus}
      onContextMenu={(event) => event.preventDefault()}
    >
      <span className={ring.label}>
        <Shape name={colour} />
        <span>{voice[colour]}</span>
      </span>
    </button>
  );
  return (
    <div
      role="group"
      aria-label={t("pads")}
      className={styles.board}
      data-mode={mode}
      data-unlit={!lit}
    >
      <Ring pad={pad}>{children}</Ring>
    </div>
  );
}

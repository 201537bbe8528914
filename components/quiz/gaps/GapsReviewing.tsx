import type { ReactElement } from "react";
import { PlaceByPlace } from "@/components/quiz/common/PartList";
import type { ReviewingProps } from "@/components/quiz/common/reviewed";
import styles from "./GapsReviewing.module.css";
import { NumberedPicture } from "./NumberedPicture";

export function GapsReviewing(props: ReviewingProps): ReactElement {
  const { picture, parts } = props.question;
  const spots = parts.map(({ spot }) => spot);
  if (!picture || !spots.some(Boolean)) return <PlaceByPlace {...props} />;
  return (
    <div className={styles.labelled}>
      <NumberedPicture picture={picture} spots={spots} />
      <PlaceByPlace {...props} />
    </div>
  );
}

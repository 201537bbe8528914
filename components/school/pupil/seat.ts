import type { ReactNode } from "react";
import type { Play } from "@/components/play/usePlay";
import type { PupilMove, PupilView } from "@/lib/school/room/views";

/** The seat that this device holds. */
export interface DeviceSeat {
  /** Where its views come from, and its moves go. */
  url: string;
  /** Gives up every seat on the device, and goes to the name form. */
  handOver: () => Promise<void>;
  /** Links to the pupil's released tests in the class's other rooms. */
  otherTests: ReactNode;
}

export type PupilPlay = Play<PupilMove, PupilView>;

"use client";

import dynamic from "next/dynamic";

// One address serves the door and every kind of room, and a device fetches only what it is shown.
export const JoinForm = dynamic(() =>
  import("@/components/school/join/JoinForm").then((code) => code.JoinForm),
);
export const NightForm = dynamic(() =>
  import("@/components/school/join/NightForm").then((code) => code.NightForm),
);
export const Waiting = dynamic(() =>
  import("@/components/school/join/Waiting").then((code) => code.Waiting),
);
export const PupilPage = dynamic(() =>
  import("@/components/school/pupil/PupilPage").then((code) => code.PupilPage),
);
export const PhonePage = dynamic(() =>
  import("@/components/together/phone/PhonePage").then((code) => code.PhonePage),
);

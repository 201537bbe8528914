import type { ReactElement } from "react";

const PATHS = {
  back: "M19 12H5m6-6-6 6 6 6",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
  check: "m5 13 4.5 4.5L19 7",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4v5l3 3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  cross: "m6 6 12 12M18 6 6 18",
  down: "m6 9 6 6 6-6",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  edit: "m4 20 1-4L16 5l3 3L8 19zM14 7l3 3",
  eye: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zm10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  eyeShut: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zM4 3l16 18",
  flag: "M6 21V4m0 1h13l-3 4 3 4H6",
  folder: "M3 6h6l2 2h10v11H3z",
  forward: "M5 12h14m-6-6 6 6-6 6",
  half: "m4 13 4.5 4.5L19 6M10.5 8.5l7 6",
  hand: "M8 13V5a1.5 1.5 0 0 1 3 0v6-7.5a1.5 1.5 0 0 1 3 0V11 5a1.5 1.5 0 0 1 3 0v6.5V8a1.5 1.5 0 0 1 3 0v7q0 7-6.5 7-4 0-6-3l-4-6q1.5-2 4.5 1.5z",
  heart: "M12 20 4.5 12.5a4.6 4.6 0 0 1 7.5-5 4.6 4.6 0 0 1 7.5 5z",
  home: "M4 11 12 4l8 7v9h-5v-6H9v6H4z",
  link: "M10 14a4 4 0 0 0 5.7 0l3.3-3.3A4 4 0 0 0 13.3 5L12 6.3M14 10a4 4 0 0 0-5.7 0L5 13.3a4 4 0 0 0 5.7 5.7l1.3-1.3",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6v.1m0 5.9v.1m0 5.9v.1",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  minus: "M5 12h14",
  more: "M5 12h.5m6.25 0h.5m6.25 0h.5",
  muted: "M4 9v6h4l5 4V5L8 9zm13 1 4 4m0-4-4 4",
  offline:
    "M8.5 15.5a5 5 0 0 1 4.5-1.4M5.5 12a9 9 0 0 1 3.5-2.2M11 5a14 14 0 0 1 10.5 3.5M12 19v.1M4 3l16 17",
  online: "M8.5 15.5a5 5 0 0 1 7 0M5.5 12a9.5 9.5 0 0 1 13 0M2.5 8.5a14 14 0 0 1 19 0M12 19v.1",
  pause: "M8 5v14m8-14v14",
  people:
    "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 20a6 6 0 0 1 12 0M16 5.2a3 3 0 0 1 0 5.6M18 14.8a6 6 0 0 1 3 5.2",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20.5c1-7 14-7 15 0",
  phone: "M7 3h10v18H7zM11 17.5h2",
  picture: "M4 5h16v14H4zm0 11 5-5 4 4 2-2 5 5M15.5 9v.1",
  pin: "M12 21c-4-4.5-6.5-8-6.5-11.5a6.5 6.5 0 0 1 13 0c0 3.5-2.5 7-6.5 11.5zm0-11.5v.1",
  play: "M7 5v14l12-7z",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  screen: "M3 4h18v12H3zM12 16v4m-4 0h8",
  search: "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14zm5 12 4 4",
  sliders: "M4 7h16M4 17h16M9 4v6m6 4v6",
  sound: "M4 9v6h4l5 4V5L8 9zm12.5 0a4 4 0 0 1 0 6M19 6.5a8 8 0 0 1 0 11",
  speech: "M4 5h16v11h-9l-4 4v-4H4zM8 9h8m-8 3h5",
  sprout: "M12 21v-9m0 2C7 14 4 11 4 7c5 0 8 3 8 7zm0-2c0-5 3-8 8-8 0 5-3 8-8 8z",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  unlock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 6.7-1.4",
  up: "m6 15 6-6 6 6",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
  warning: "M12 4 2.5 20h19zM12 10v4m0 3v.1",
} as const;

export type IconName = keyof typeof PATHS;

/** Decoration only: the control that holds it carries the name. */
export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg
      viewBox="0 0 24 24"
      width="1.15em"
      height="1.15em"
      fill="none"
      stroke="currentColor"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
      style={{ flex: "none", verticalAlign: "-0.2em" }}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}

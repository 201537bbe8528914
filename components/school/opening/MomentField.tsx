import { useState } from "react";
import type { ReactElement } from "react";
import { TextField } from "@/components/ui/Field";

interface Props {
  label: string;
  at: number;
  /** With NaN while the field holds no whole date and time. */
  onChange: (at: number) => void;
  hint?: string;
  error?: string;
}

function onWallClock(at: number): string {
  if (Number.isNaN(at)) return "";
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** In the device's time zone, so it cannot be rendered on the server. */
export function MomentField({ at, onChange, ...framing }: Props): ReactElement {
  const [first] = useState(() => onWallClock(at));
  return (
    <TextField
      {...framing}
      type="datetime-local"
      max="2200-01-01T00:00"
      defaultValue={first}
      onChange={({ target }) =>
        onChange(target.validity.rangeOverflow ? NaN : new Date(target.value).getTime())
      }
    />
  );
}

import { setOf } from "./language";
import type { Unit } from "./language";

const SIZES: Record<string, Record<string, number>> = {
  length: { mm: 1, cm: 10, m: 1000, km: 1e6 },
  mass: { mg: 1, g: 1000, kg: 1e6, tonne: 1e9 },
  volume: { ml: 1, cl: 10, dl: 100, l: 1000 },
  time: { s: 1, min: 60, h: 3600, day: 86_400, week: 604_800 },
  calendar: { month: 1, year: 12 },
};

/** Each unit's name, with the symbols for it that every language shares. */
const SYMBOLS: Record<string, string> = {
  mm: "mm",
  cm: "cm",
  m: "m",
  km: "km",
  mg: "mg",
  g: "g",
  kg: "kg",
  ml: "ml",
  cl: "cl",
  dl: "dl",
  l: "l",
  s: "s",
  min: "min",
  h: "h",
  kmh: "km/h kmh",
  mps: "m/s",
  percent: "%",
  degree: "°",
  celsius: "°c c celsius",
  fahrenheit: "°f f fahrenheit",
  kelvin: "kelvin",
  dollar: "$ usd",
  pound: "£",
  euro: "€ euro",
  krone: "kr nok",
  kb: "kb",
  mb: "mb",
  gb: "gb",
  tb: "tb",
  hz: "hz hertz",
  volt: "volt",
  watt: "watt",
};

/** The shared symbols, and one language's words for the same units or for others. */
export function unitsWith(words: Record<string, string>): Map<string, Unit> {
  const unitNamed = (name: string): Unit => {
    const [measure, sizes] = Object.entries(SIZES).find(([, known]) => name in known) ?? [];
    return { name, measure, size: sizes?.[name] };
  };
  return new Map(
    [...Object.entries(SYMBOLS), ...Object.entries(words)].flatMap(([name, spellings]) =>
      [...setOf(spellings)].map((spelling): [string, Unit] => [spelling, unitNamed(name)]),
    ),
  );
}

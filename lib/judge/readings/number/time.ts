import { accept, doubt, refuse } from "@/lib/judge/judgements";
import { isCopied } from "@/lib/judge/readings/copying";
import type { Context, Reader } from "@/lib/judge/readings/reader";
import { read } from "@/lib/judge/words/read";

interface Time {
  /** Minutes after twelve. */
  minutes: number;
  /** Undefined where the text does not say. */
  isAfternoon?: boolean;
  way: "twelveHour" | "twentyFourHour" | "words";
}

const HALF_DAY = 720;
const HALF = / ?(?:([ap])\.? ?m\.?|in the (morning|afternoon|evening)|at (night))$/;
const DIGITAL = /^(?:kl\.? ?)?(\d\d?)(?:[:.h ]?([0-5]\d))?( ?o'? ?clock)?( ?h(?:rs|ours)?)?$/;
const SPOKEN = /^(?:a )?(.+?)(?: min(?:ute)?s?)? (past|after|over|to|på) (.+)$/;
const PARTS_OF_HOUR = new Map([
  ["quarter", 15],
  ["kvart", 15],
  ["half", 30],
]);

function numberIn(text: string, { language }: Context): number {
  const [word, ...more] = read(text, language);
  return word?.kind === "number" && more.length === 0 ? Number(word.key) : NaN;
}

function inWords(text: string, context: Context): number {
  const [, part = "", link, hour = ""] = SPOKEN.exec(text) ?? [];
  // "Half four" is after four, but "halv fire" is before it.
  const [, half, near = ""] = /^hal([fv]) (\S+)$/.exec(text) ?? [];
  if (half) return numberIn(near, context) * 60 + (half === "f" ? 30 : -30);
  if (!link) return numberIn(/^(.+) o'? ?clock$/.exec(text)?.[1] ?? "", context) * 60;
  const minutes = PARTS_OF_HOUR.get(part) ?? numberIn(part, context);
  return (
    numberIn(hour, context) * 60 +
    (minutes < 60 ? minutes : NaN) * (link === "to" || link === "på" ? -1 : 1)
  );
}

function timeIn(written: string, context: Context): Time | undefined {
  const whole = written.trim().toLowerCase().replaceAll("’", "'").replace(/ ?: ?/, ":");
  if (/^(12 )?(noon|midday|midnight)$/.test(whole))
    return { minutes: 0, isAfternoon: !whole.endsWith("night"), way: "words" };
  const half = HALF.exec(whole)?.slice(1).find(Boolean);
  const said = half === undefined ? undefined : half !== "a" && half !== "morning";
  const text = whole.replace(HALF, "");
  const [, hour, minute = "0"] = DIGITAL.exec(text) ?? [];
  if (hour === undefined) {
    const minutes = inWords(text, context) % HALF_DAY;
    return Number.isNaN(minutes) ? undefined : { minutes, isAfternoon: said, way: "words" };
  }
  const minutes = (Number(hour) * 60 + Number(minute)) % HALF_DAY;
  const isLong = Number(hour) > 12 || hour.startsWith("0");
  if (Number(hour) > 24 || (Number(hour) > 12 && said === false)) return undefined;
  if (!isLong || (said !== undefined && Number(hour) <= 12))
    return { minutes, isAfternoon: said, way: "twelveHour" };
  return { minutes, isAfternoon: Number(hour) % 24 >= 12, way: "twentyFourHour" };
}

function isMeantAsTime(answer: string, { says, question }: Context): boolean {
  if (/\d ?[ap]\.?m\b|clock|\b(past|noon|midnight)\b|quarter to/i.test(answer)) return true;
  if (/^\d\d\.[0-5]\d$/.test(answer) && /klokk|what time/i.test(question)) return true;
  return /^\d\d?:\d\d$/.test(answer) ? !says("ratio") : says("clock") && !/ to /.test(answer);
}

function digitsOf(minutes: number): string {
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
}

/** A time of day, by either clock or in words. */
export const readTime: Reader = (answer, context) => {
  const wanted = isMeantAsTime(answer, context) ? timeIn(answer, context) : undefined;
  if (!wanted) return undefined;
  const { says, form, question } = context;
  const isWayAsked = says("clock") || says("words") || says("figures") || /digital/i.test(question);
  const isStrict = form ? form === "asWritten" : isWayAsked;
  return {
    isStrict,
    form: isStrict ? "asWritten" : "any",
    judge(text) {
      const typed = timeIn(text, context);
      if (!typed) return undefined;
      const isOtherHalf = typed.isAfternoon === !(wanted.isAfternoon ?? !typed.isAfternoon);
      if (typed.minutes !== wanted.minutes || isOtherHalf) return refuse("otherTime");
      if (isCopied(question, answer, text)) return refuse("repeatsQuestion");
      const lacksHalf = wanted.isAfternoon !== undefined && typed.isAfternoon === undefined;
      const addsHalf = wanted.isAfternoon === undefined && typed.isAfternoon !== undefined;
      const isWayOff = typed.way !== wanted.way || (says("clock") && (lacksHalf || addsHalf));
      if (isStrict && isWayOff) return refuse("notation");
      const isHalfDoubtful =
        lacksHalf && (wanted.isAfternoon ? wanted.way === "twentyFourHour" : wanted.minutes < 60);
      return isHalfDoubtful ? doubt("incomplete") : accept("time");
    },
    facts: () => [{ code: "time", values: { time: answer, only: String(isStrict) } }],
    samples: () => [
      digitsOf(wanted.minutes + HALF_DAY),
      `${digitsOf(wanted.minutes)} am`,
      `${digitsOf(wanted.minutes)} pm`,
      digitsOf((wanted.minutes + 60) % HALF_DAY),
    ],
  };
};

import { counted } from "./language";
import type { Language } from "./language";
import { unitsWith } from "./units";

/** Each unit in the singular and the plural, and in both spellings where there are two. */
function spelled(...units: string[]): string {
  return units
    .flatMap((unit) => [unit, unit.replace(/tre$/, "ter")])
    .flatMap((unit) => [unit, `${unit}s`])
    .join(" ");
}

export const ENGLISH_NUMBERS = {
  cardinals: new Map([
    ...counted(
      `zero nought nil none, one once, two twice, three, four, five, six, seven, eight, nine, ten, eleven,
      twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen`,
      0,
    ),
    ...counted("twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred", 20, 10),
    ...Object.entries({ dozen: 12, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 }),
  ]),
  ordinals: new Map([
    ...counted(
      `first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth,
      thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth`,
      1,
    ),
    ...counted(
      "twentieth, thirtieth, fortieth, fiftieth, sixtieth, seventieth, eightieth, ninetieth, hundredth",
      20,
      10,
    ),
  ]),
  fractions: new Map([
    ...counted(
      `half halves, third thirds, quarter quarters fourth fourths, fifth fifths, sixth sixths,
    seventh sevenths, eighth eighths, ninth ninths, tenth tenths, elevenths, twelfth twelfths`,
      2,
    ),
    ...Object.entries({
      fifteenths: 15,
      sixteenths: 16,
      twentieths: 20,
      hundredths: 100,
      thousandths: 1000,
    }),
  ]),
  decades: counted(
    "twenties, thirties, forties, fifties, sixties, seventies, eighties, nineties",
    20,
    10,
  ),
  months: counted(
    `january jan, february feb, march mar, april apr, may, june jun, july jul, august aug,
    september sep sept, october oct, november nov, december dec`,
    1,
  ),
  units: unitsWith({
    mm: spelled("millimetre"),
    cm: spelled("centimetre"),
    m: spelled("metre"),
    km: spelled("kilometre", "km"),
    inch: "inch inches",
    foot: "foot feet ft",
    yard: spelled("yard", "yd"),
    mile: `${spelled("mile")} mi`,
    mg: spelled("milligram"),
    g: spelled("gram", "gramme"),
    kg: spelled("kilogram", "kilo", "kg"),
    tonne: spelled("tonne", "ton"),
    ounce: `${spelled("ounce")} oz`,
    pound: spelled("pound", "lb"),
    ml: spelled("millilitre"),
    l: spelled("litre"),
    pint: spelled("pint"),
    gallon: spelled("gallon"),
    s: spelled("second", "sec"),
    min: spelled("minute", "min"),
    h: spelled("hour", "hr"),
    day: spelled("day"),
    week: spelled("week"),
    month: spelled("month"),
    year: `${spelled("year", "yr")} yearsold`,
    kmh: "kph kmperhour kilometresperhour kilometersperhour",
    mph: "mph milesperhour milesanhour",
    mps: "metrespersecond meterspersecond",
    percent: "percent",
    degree: `${spelled("degree")} deg`,
    celsius: "degreesc degreescelsius centigrade degreescentigrade",
    fahrenheit: "degreesf degreesfahrenheit",
    dollar: spelled("dollar"),
    euro: "euros",
    cent: spelled("cent"),
    penny: "p penny pence",
    kb: spelled("kilobyte"),
    mb: spelled("megabyte"),
    gb: spelled("gigabyte"),
    volt: "volts",
    watt: "watts",
    point: spelled("point"),
    times: "times",
    oclock: "oclock",
    am: "am",
    pm: "pm",
    ad: "ad ce",
    bc: "bc bce beforechrist",
  }),
} satisfies Partial<Language>;

import { ASKINGS, counted, groupsOf, pairsOf, setOf } from "./language";
import type { Language } from "./language";
import { unitsWith } from "./units";

const TENS = "tjue tyve, tretti tredve, førti, femti, seksti, sytti, åtti, nitti, hundre";
const cardinals = new Map([
  ...counted(
    `null ingen, en ei et ett, to, tre, fire, fem, seks, sju syv, åtte, ni, ti, elleve, tolv, tretten,
    fjorten, femten, seksten, sytten, atten, nitten`,
    0,
  ),
  ...counted(TENS, 20, 10),
  ...Object.entries({
    halvannen: 1.5,
    halvannet: 1.5,
    dusin: 12,
    tusen: 1e3,
    million: 1e6,
    millioner: 1e6,
    milliard: 1e9,
    milliarder: 1e9,
  }),
]);
const ordinals = new Map([
  ...counted(
    `første, andre annen, tredje, fjerde, femte, sjette, sjuende syvende, åttende, niende, tiende,
    ellevte, tolvte, trettende, fjortende, femtende, sekstende, syttende, attende, nittende, tjuende tyvende`,
    1,
  ),
  ...counted("trettiende tredevte", 30),
]);

const NUMBER_PART = new RegExp(
  [...cardinals.keys(), ...ordinals.keys(), "og"].sort((a, b) => b.length - a.length).join("|"),
  "gy",
);
/** A shorter word, such as Tito (ti + to), is made of number words only by chance. */
const SHORTEST_COMPOUND = 6;

function splitNumber(word: string): string[] | undefined {
  if (word.length < SHORTEST_COMPOUND) return undefined;
  const parts = word.match(NUMBER_PART);
  if (!parts || parts.length < 2 || parts.join("") !== word) return undefined;
  // The older way of counting says the ones first: femogførti.
  const [ones = "", and, tens = ""] = parts.slice(-3);
  const isOnesFirst = and === "og" && (cardinals.get(ones) ?? 10) < 10;
  return isOnesFirst ? [...parts.slice(0, -3), tens, ones] : parts;
}

const IRREGULAR_PLURALS = pairsOf(`menn=mann, bøker=bok, tenner=tann, hender=hånd, føtter=fot,
  trær=tre, knær=kne, gjess=gås, ender=and, øyne=øye, kyr=ku, røtter=rot, netter=natt, tær=tå`);
const ENDINGS = ["en", "et", "a", "er", "ene", "ne", "e", "t", "tt"];

/** The definite article is an ending in Norwegian, so it is removed here along with the plural. */
function singularsOf(word: string): string[] {
  const irregular = IRREGULAR_PLURALS.get(word);
  if (irregular) return [irregular];
  const singulars: string[] = [];
  for (const ending of ENDINGS) {
    if (!word.endsWith(ending) || word.length <= ending.length + 1) continue;
    const stem = word.slice(0, -ending.length);
    singulars.push(stem);
    if (ending !== "e") singulars.push(`${stem}e`);
    if (stem.endsWith("mm")) singulars.push(stem.slice(0, -1));
  }
  return singulars;
}

const SOUNDS: [RegExp, string][] = [
  [/aa|å/g, "o"],
  [/oe/g, "ø"],
  [/ae|æ/g, "e"],
  [/skj|sch|sh|sj|kj|tj|s?k(?=[iy])/g, "ʃ"],
  [/^[hgl]j|^g(?=[iy])/, "j"],
  [/hv|w/g, "v"],
  [/(?<=[lnr])d|(?<=i)g$/g, ""],
  [/c(?=[eiy])|z/g, "s"],
  [/[cq]/g, "k"],
  [/x/g, "ks"],
  [/ph/g, "f"],
  [/(.)\1/g, "$1"],
];

export const NORWEGIAN: Language = {
  tag: "nb",
  ownLetters: "æøå",
  decimalComma: true,

  articles: setOf("en ei et ein eit den det de"),
  oneOf: setOf("en ei et"),
  links: setOf("av i på til ved for fra med som om hos sin sitt sine cirka ca omtrent rundt"),
  and: setOf("og"),
  or: setOf("eller enten"),
  of: setOf("av"),
  fillers:
    setOf(`jeg tror tipper mener vet gjetter kanskje sikkert vel nok jo selvfølgelig eh hm hmm
    han hun vi du dette der er var har hadde blir ble være må kan vil at svaret svar heter het kalles
    navnet nøyaktig nesten bare både også men stykker stk`),
  remarks: setOf("i på fra for som med ved fordi da når der"),
  roughly: setOf("tidlig sent opptil"),
  negations: setOf("ikke ikkje nei aldri verken hverken uten unntatt"),
  contrasts: setOf(
    "nord sør syd øst vest nordre søndre østre vestre ny nye new gamle øvre nedre store lille indre ytre",
  ),
  truths: groupsOf(
    "sant sann s ja j riktig rett, usant usann u nei n galt feil",
    (first) => first === "sant",
  ),

  cardinals,
  ordinals,
  fractions: counted(
    `halv halvt halvparten, tredel tredeler tredjedel tredjedeler, kvart firedel firedeler fjerdedel fjerdedeler,
    femdel femdeler femtedel femtedeler, seksdel seksdeler sjettedel sjettedeler, sjudel sjudeler sjuendedel sjuendedeler,
    åttedel åttedeler åttendedel åttendedeler, nidel nideler niendedel niendedeler, tidel tideler tiendedel tiendedeler`,
    2,
  ),
  decades: new Map(),
  multipliers: setOf("par tiere hundrere"),
  ordinalEndings: setOf(""),
  minus: setOf("minus"),
  point: setOf("komma"),
  splitNumber,
  months: counted(
    `januar jan, februar feb, mars, april apr, mai, juni, juli, august aug, september sep sept,
    oktober okt, november nov, desember des`,
    1,
  ),
  units: unitsWith({
    mm: "millimeter",
    cm: "centimeter",
    m: "meter moh",
    km: "kilometer",
    mil: "mil",
    foot: "fot",
    mg: "milligram",
    g: "gram",
    kg: "kilo kilogram",
    tonne: "tonn",
    ml: "milliliter",
    dl: "desiliter",
    l: "liter",
    s: "sek sekund sekunder",
    min: "minutt minutter",
    h: "t time timer",
    day: "dag dager døgn",
    week: "uke uker",
    month: "måned måneder mnd",
    year: "år",
    kmh: "km/t kilometeritimen kmitimen",
    percent: "prosent",
    degree: "grad grader",
    celsius: "gradercelsius graderc",
    krone: "krone kroner",
    ore: "øre",
    hg: "hekto",
    dollar: "dollar",
    pound: "pund",
    point: "poeng",
    times: "gang ganger",
    ad: "ekr evt etterkristus",
    bc: "fkr fvt førkristus",
  }),

  shortForms: pairsOf(`st=sankt, dr=doktor, nr=nummer, jr=junior, fn=forente nasjoner, tv=fjernsyn,
    usa=forente stater, pluss=+, minus=-, ikke sikker=kanskje, rest=r,
    nø=nordøst, nv=nordvest, sø=sørøst`),
  sorts: groupsOf(
    `mountain fjell, river elv, lake innsjø, sea hav, island øy, city by hovedstad, country land,
    county fylke kommune, planet, language språk, colour farge, number nummer tall, letter bokstav,
    year år, film, book bok, battle slag`,
    (first) => first,
  ),
  titles: setOf(
    "sir doktor professor kong dronning prins prinsesse kronprins keiser president statsminister pave sankt general kaptein junior senior",
  ),
  roles:
    setOf(`person mann kvinne gutt jente figur helt konge leder oppfinner forsker fysiker oppdager polfarer
    forfatter dikter maler kunstner komponist musiker sanger artist skuespiller regissør spiller fotballspiller
    skiløper utøver politiker nordmann far mor sønn datter bror søster gud`),
  nicknames: new Map(),
  asking: groupsOf(
    "hvem kven, hvilken hvilket hvilke hva denne, hvor når hvorfor hvordan",
    (_, index) => ASKINGS[index] ?? "other",
  ),
  doing: setOf("bli blir ble går gikk gjør lager endrer forandrer"),
  formulae: pairsOf(`o2=oksygen, h2=hydrogen, n2=nitrogen, cl2=klor, o3=ozon, h2o=vann, h20=vann,
    co2=karbondioksid, c02=karbondioksid, so2=svoveldioksid, ch4=metan, nh3=ammoniakk,
    nacl=natriumklorid, hcl=saltsyre, h2so4=svovelsyre, naoh=natriumhydroksid,
    caco3=kalsiumkarbonat, c6h12o6=glukose`),
  wishes: {
    order: /rekkefølge|ranger|sorter|henholdsvis|st til \p{L}+st/iu,
    several: /\b(to|tre|fire|fem|begge)\b/i,
    inFull: /står .* for|forkortelse for|fulle navn|fornavn|mellomnavn/i,
    exactDay: /\b(dato|dag|måned)/i,
    wording: /\b(sier|roper|uttrykk|fullfør|tittel|sang|film|bok|spill|lek)/i,
    count: /\b(hvor (mange|mye|gammel)|antall)/i,
    grammar: /\b(preteritum|fortid|verb|substantiv|adjektiv|språk|ord|bestemt form)/i,
    maker: /\b(skrevet|malt|komponert|sunget|oppfunnet|oppdaget|spilt) av\W*$/i,
    spelling: /\b(stave|flertall|preteritum)/i,
  },

  articleIsEnding: true,
  families: [{ of: "words", endings: ["e", "er", "ing"] }],
  adjective: /^.{3,}(isk|lig)e?$/,
  stemOf: (word) => word.replace(/(?<=.{3})(ene|er|en|et|te|e|a|t)$/, ""),
  singularsOf,
  respellings: [],
  soundsOf: (word) => [SOUNDS.reduce((sound, [letters, as]) => sound.replace(letters, as), word)],
};

import { doubleMetaphone } from "double-metaphone";
import { ENGLISH_NUMBERS } from "./english-numbers";
import { ENGLISH_EAR } from "./english-sounds";
import { ASKINGS, groupsOf, pairsOf, setOf } from "./language";
import type { Language } from "./language";

const IRREGULAR_PLURALS = pairsOf(`children=child, feet=foot, geese=goose, lice=louse, mice=mouse,
  oxen=ox, people=person, teeth=tooth, dice=die`);

const PLURAL_ENDINGS: [string, string][] = [
  ["s", ""],
  ["es", ""],
  ["ies", "y"],
  ["ves", "f"],
  ["ves", "fe"],
  ["men", "man"],
  ["i", "us"],
  ["ae", "a"],
  ["ia", "ium"],
  ["ria", "rion"],
  ["mena", "menon"],
  ["ices", "ex"],
  ["ices", "ix"],
];

const PLURAL_END = /([^s]s|men|i|ae|a)$/;

function singularsOf(word: string): string[] {
  const irregular = IRREGULAR_PLURALS.get(word);
  if (irregular) return [irregular];
  if (word.length < 4 || !PLURAL_END.test(word)) return [];
  return PLURAL_ENDINGS.filter(([plural]) => word.endsWith(plural))
    .map(([plural, singular]) => word.slice(0, -plural.length) + singular)
    .filter((singular) => singular + "es" !== word || /([sxzo]|[cs]h)$/.test(singular));
}

export const ENGLISH: Language = {
  ...ENGLISH_NUMBERS,
  tag: "en",
  ownLetters: "",
  decimalComma: false,

  articles: setOf("a an the"),
  oneOf: setOf("a an"),
  links:
    setOf(`of in on at to by for from with as during using since into through between his her its their your about around
    approximately approx roughly circa`),
  and: setOf("and"),
  or: setOf("or either"),
  of: setOf("of"),
  fillers: setOf(`i im id think thought guess believe reckon say know sure maybe perhaps probably
    possibly definitely obviously surely course um umm er erm uh hmm oh ah well ok okay so just please easy
    it he she they we you that this these those there thats theres hes shes theyre is are am was were
    be been has have had do does did would will must might could can my answer called named known name
    exactly nearly almost only both also mainly mostly usually every each all but very really quite
    turn turns become becomes get gets use uses make makes made means comes goes ones`),
  remarks: setOf("in on at from for as with by who which when where because since during"),
  roughly: setOf("early late mid up over"),
  negations: setOf(`not no never neither nor non except without isnt wasnt arent werent dont doesnt
    didnt cant cannot wont couldnt wouldnt hasnt havent`),
  contrasts: setOf(`north south east west northern southern eastern western central new old upper
    lower great greater little lesser inner outer left right anti half semi sub ex vice grand flat`),
  truths: groupsOf(
    "true t yes y yeah yep correct, false f no n nope incorrect",
    (first) => first === "true",
  ),

  multipliers: setOf(
    "pairs tens dozens hundreds thousands millions billions halves thirds quarters",
  ),
  ordinalEndings: setOf("st nd rd th"),
  minus: setOf("minus negative"),
  point: setOf("point"),
  splitNumber: () => undefined,

  shortForms:
    pairsOf(`st=saint, st.=street, us=united states, equals==, bce=bc, mt=mount, dr=doctor, mr=mister, prof=professor, gen=general,
    capt=captain, jr=junior, sr=senior, rd=road, ave=avenue, vs=versus, tv=television,
    uk=united kingdom, usa=united states, united states of america=united states,
    un=united nations, eu=european union, wwi=world war 1, wwii=world war 2, ww=world war,
    mon=monday, tue=tuesday, tues=tuesday, thu=thursday, thurs=thursday, wed=wednesday, fri=friday, squared=^ 2, cubed=^ 3,
    plus=+, positive=+, negative=-, minus=-, sharp=#, not sure=maybe, dont know but=maybe,
    math=maths, mathematics=maths, airplane=aeroplane, mom=mum, eggplant=aubergine, zucchini=courgette,
    gasoline=petrol, truck=lorry, elevator=lift, ladybug=ladybird, diaper=nappy, sidewalk=pavement,
    counterclockwise=anticlockwise, checkers=draughts, fall=autumn,
    dont=do not, doesnt=does not, didnt=did not, isnt=is not, arent=are not, wasnt=was not, werent=were not,
    hasnt=has not, havent=have not, hadnt=had not, cant=can not, cannot=can not, couldnt=could not,
    wont=will not, wouldnt=would not, shouldnt=should not, mustnt=must not, im=i am, ive=i have,
    youre=you are, theyre=they are, youve=you have, weve=we have, theyve=they have, youll=you will,
    theyll=they will, remainder=r, rem=r, ne=north east, nw=north west, se=south east, sw=south west, ctrl=control,
    α=alpha, β=beta, γ=gamma, δ=delta, λ=lambda, π=pi, ω=omega`),
  sorts: groupsOf(
    `mountain mount peak volcano range, river, lake loch, sea ocean, desert, island isle, forest rainforest,
    waterfall falls, city town capital village, country nation republic, state province, county, continent,
    planet, language, colour color, number, letter, year, tree, gas, element, metal, disease,
    school college university, company corporation inc ltd, club fc team, band,
    film movie, book novel, song, empire dynasty kingdom, battle, ship hms rms uss,
    series, origin, wave, law, army, system, process,
    bone, race, premiere`,
    (first) => first,
  ),
  titles:
    setOf(`sir dame lord madame mme mrs ms miss doctor professor mister king queen prince princess emperor empress tsar
    pharaoh president pope saint general captain admiral colonel lieutenant governor senator junior senior`),
  roles:
    setOf(`person man woman boy girl child character hero heroine villain detective wizard monarch
    ruler leader minister chancellor dictator founder inventor scientist physicist chemist biologist naturalist
    astronomer mathematician philosopher explorer navigator astronaut cosmonaut aviator pilot nurse
    author writer novelist poet playwright dramatist painter artist sculptor architect designer engineer
    composer musician singer songwriter guitarist drummer pianist rapper actor actress comedian director
    presenter host star player footballer cricketer golfer boxer athlete sprinter swimmer gymnast
    driver cyclist champion manager coach politician activist father mother son daughter brother sister
    wife husband friend englishman frenchman god goddess secretary archbishop bishop commander`),
  nicknames:
    pairsOf(`bill=william, billy=william, bob=robert, bobby=robert, dick=richard, jim=james,
    jimmy=james, joe=joseph, tom=thomas, tony=anthony, ted=edward, patty=patricia, teddy=theodore, mike=michael,
    nick=nicholas, andy=andrew, dave=david, steve=stephen, charlie=charles, johnny=john, abe=abraham,
    liz=elizabeth, maggie=margaret, kate=catherine, ed=edward`),
  asking: groupsOf(
    "who whom whose whos, which what whats this name, where when why how",
    (_, index) => ASKINGS[index] ?? "other",
  ),
  doing:
    setOf(`turn turns turned turning become becomes became becoming get gets got getting go goes went going
    make makes making change changes changed changing`),
  formulae:
    pairsOf(`o2=oxygen, h2=hydrogen, n2=nitrogen, cl2=chlorine, o3=ozone, h2o=water, h20=water,
    co2=carbon dioxide, c02=carbon dioxide, so2=sulfur dioxide, ch4=methane, nh3=ammonia,
    nacl=sodium chloride, hcl=hydrochloric acid, h2so4=sulfuric acid, naoh=sodium hydroxide,
    caco3=calcium carbonate, c6h12o6=glucose`),
  wishes: {
    order:
      /\b(order|sequence|rank|respectively|\w+est to \w+est|top to bottom|left to right|first to last)/i,
    several: /\b(two|three|four|five|both|pair|couple|duo|trio|list)\b/i,
    inFull: /\b(stands? for|short for|in full|(full|first|middle|christian) name)\b/i,
    exactDay: /\b(date|day|month)\b/i,
    wording:
      /\b(says?|said|shout|cry|phrase|saying|words|line|quot\w+|complete|title|song|film|movie|book|album|game|show)\b/i,
    count: /\b(how (many|much|old|long)|number of|population)\b/i,
    grammar: /\b(tense|participle|verb|noun|adjective|adverb|language|word|anagram|rhyme)/i,
    maker: /\b(written|painted|composed|sung|invented|discovered|directed|played) by\W*$/i,
    spelling: /\b(spel(l|t)|plural|tense|participle)/i,
  },

  articleIsEnding: false,
  families: [
    { of: "words", endings: ["", "e", "es", "ed", "ing"] },
    { of: "words", endings: ["", "e", "ed", "ing", "ation"] },
    { of: "words", endings: ["ate", "ates", "ated", "ating", "ation", "acy", "ative", "ature"] },
    { of: "names", endings: ["a", "an"] },
    { of: "names", endings: ["", "ian", "ese"] },
    { of: "names", endings: ["", "ism", "ist"] },
  ],
  adjective: /^.{3,}(al|ar|ary|ian|ic|ican|ous|ive|ish)$/,
  stemOf: (word) => word.replace(/our/, "or").replace(/(?<=.{4})(ing|ion|ed|es|e|s)$/, ""),
  singularsOf,
  respellings: [
    [/our/, "or"],
    [/re(s?)$/, "er$1"],
    [/([iy])s(e|ing|ation)/, "$1z$2"],
    [/[ao]e(?=.)/, "e"],
    [/oeuvre/, "euver"],
    [/ll/, "l"],
    [/ence/, "ense"],
    [/ogue/, "og"],
    [/mme/, "m"],
    [/que/, "ck"],
    [/inium/, "inum"],
    [/sulph/, "sulf"],
    [/grey/, "gray"],
    [/ough/, "ow"],
    [/aught/, "aft"],
    [/ou(?=[ls])/, "o"],
    [/^mou/, "mu"],
    [/^ty/, "ti"],
    [/^py/, "pa"],
    [/^ke/, "cu"],
    [/^sc/, "sk"],
    [/llery/, "lry"],
    [/cosy/, "cozy"],
    [/ughnut/, "nut"],
    [/ghurt/, "gurt"],
  ],
  // Young children write "th" as they say it: teef.
  soundsOf: (word) =>
    word.includes("th")
      ? [word, word.replaceAll("th", "f")].flatMap(doubleMetaphone)
      : doubleMetaphone(word),
  ear: ENGLISH_EAR,
};

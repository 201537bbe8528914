import { groupsOf, pairsOf, setOf } from "@/lib/judge/languages/language";
import { oppositesOf, scalesOf, signed, synonymsOf } from "./grammar";
import type { Grammar } from "./grammar";

export const ENGLISH_GRAMMAR: Grammar = {
  empty:
    setOf(`a an the i im me my we us our you your his her its their some any very really quite too
    just also still even well ok um yes please think believe guess maybe perhaps probably possibly
    basically actually simply able there theres here such either both what how why been being be
    itself themselves something anything etc e g ie eg firstly secondly lastly`),
  pronouns: setOf("it its they them he she him this these those thats"),
  auxiliaries:
    setOf(`is are am was were has have had having do does did will would can could may might
    must shall should`),
  light:
    setOf(`make get go come put take give let use cause happen occur become turn mean keep stay need
    help allow try want see show tell know say call thing stuff way kind type sort part amount level
    number lot bit place one other another each every all only own good time reason
    provide contain present available around away back over again up down out off`),
  anybody: setOf("people person"),
  links: groupsOf(
    `from, to into onto towards toward, by, than, with, of, for, as like,
    in on at during inside within through across along between about near under via throughout`,
    (first) => first,
  ),
  openers:
    setOf(`but because cos coz cuz so therefore thus hence since although though however whereas
    while when whenever if unless until then which that who where due meaning causing after before`),
  restarts: setOf("too its it they theres just only"),
  denials: setOf("not no never neither nor non none nothing nobody without hardly barely unable"),
  preventing: setOf("stop prevent avoid fail absence absent"),
  supposing:
    setOf(`need needs needed needing require requires required must should would depend depends
    rely relies necessary essential vital important want wants if unless when whenever until otherwise
    without lack lacks lacking lacked`),
  reasons: setOf("reason cause factor matter problem answer true"),
  amounts: signed(
    "high much many lots plenty enough sufficient big large huge great excess loads",
    "low little few lack insufficient shortage limited scarce small tiny",
  ),
  changes: signed(
    "more most increase rise raise gain extra boost",
    "less least decrease reduce reduction fall drop decline shrink minimise minimize limit",
  ),
  scales: scalesOf(`temperature temp heat warmth / hot warm / cold cool chilly,
    speed rate velocity / fast quick quickly rapid rapidly / slow slowly,
    light brightness / bright sunny / dark dim darkness,
    weight mass / heavy / lighter lightweight,
    water moisture / wet moist damp / dry arid drought,
    cost price / expensive costly / cheap inexpensive,
    strength / strong strongly powerful / weak weakly,
    length / long / short, thickness / thick / thin, width / wide broad / narrow,
    depth / deep / shallow, volume loudness / loud / quiet,
    frequency / often frequent frequently / rare rarely seldom,
    wealth money / rich wealthy / poverty, quality / good / poor bad badly poorly, ease / easy easily / difficult`),
  synonyms:
    synonymsOf(`make produce create form generate build, release emit give-off give-out let-out
    produce, absorb take-in soak-up take-up suck-up, move travel go flow pass spread, need require,
    keep stay remain maintain, same equal constant identical unchanged, protect defend shield guard,
    damage harm hurt destroy ruin break, carry transport take bring deliver transfer, get obtain receive,
    collide collision hit bump crash, die kill death dead, lose loss escape, change turn convert become,
    start begin, end finish, join connect attach link touch, separate split divide apart, eat feed consume,
    remove get-rid take-away, hide conceal, find search look-for, trap hold store keep, use use-up consume,
    job work employment, illness disease sickness ill sick, home house housing, poor poverty,
    energy power, cold freezing icy, hot boiling scorching, accept take admit, shake vibrate, spin rotate turn, shut close, whole complete entire full,
    avoid escape evade flee, prevent stop block halt, people everyone everybody`),
  opposites:
    oppositesOf(`absorb release, absorb reflect, absorb emit, attract repel, expand contract,
    melt freeze, evaporate condense, push pull, together apart, gain lose, win lose, before after`),
  reversing: ["un", "non"],
  implied: pairsOf("speed=move"),
  mutual: setOf(`connect join link attach touch equal meet mix react combine separate attract repel
    collide marry same different`),
  irregular:
    pairsOf(`made=make, got=get, went=go, gone=go, goes=go, came=come, took=take, taken=take, gave=give,
    given=give, kept=keep, lost=lose, held=hold, broke=break, broken=break, grew=grow, grown=grow, ate=eat,
    eaten=eat, fell=fall, fallen=fall, rose=rise, risen=rise, froze=freeze, frozen=freeze, built=build,
    brought=bring, bought=buy, sold=sell, caught=catch, fought=fight, found=find, sent=send, spent=spend,
    paid=pay, ran=run, saw=see, seen=see, sank=sink, sunk=sink, shot=shoot, won=win, wore=wear, worn=wear,
    blew=blow, blown=blow, flew=fly, flown=fly, threw=throw, thrown=throw, drank=drink, drove=drive,
    driven=drive, hid=hide, hidden=hide, stuck=stick, stole=steal, stolen=steal, burnt=burn, bent=bend,
    began=begin, begun=begin, became=become, fed=feed, led=lead, lit=light, met=meet, said=say, told=tell,
    knew=know, known=know, wrote=write, written=write, spoke=speak, spoken=speak, chose=choose,
    chosen=choose, shook=shake, shrank=shrink, spun=spin, dug=dig, slept=sleep, felt=feel, meant=mean,
    dying=die, better=good, best=good, worse=bad, worst=bad, children=child, feet=foot, teeth=tooth,
    mice=mouse, men=man, women=woman, leaves=leaf`),
  rewordings: pairsOf(`go up=increase, goes up=increases, going up=increasing, went up=increased,
    go down=decrease, goes down=decreases, going down=decreasing, went down=decreased,
    move up=rise, moves up=rises, move down=fall, moves down=falls,
    turn up=increase, turn down=decrease, speed up=faster, speeds up=faster, sped up=faster, a lot=lots, alot=lots, short of=lack of,
    not only=also, not just=also, as well as=and, instead of=but not, rather than=but not, no longer=not,
    in order to=to, such as=like, for example=like, each other=together, one another=together,
    not sure=maybe, cant=can not, cannot=can not, wont=will not, dont=do not, doesnt=does not,
    didnt=did not, isnt=is not, arent=are not, wasnt=was not, werent=were not, hasnt=has not,
    havent=have not, hadnt=had not, couldnt=could not, wouldnt=would not, shouldnt=should not,
    aint=is not, theyre=they are, theyve=they have, theyll=they will, bc=because`),
  pastEnding: /..[^e]ed$/,
  plainFormsOf(word) {
    const [, root] = /^(.{3,}?)(?:er|est|ness|ens?|ened)$/.exec(word) ?? [];
    return root ? [root, `${root}e`, root.replace(/(.)\1$/, "$1").replace(/i$/, "y")] : [];
  },
};

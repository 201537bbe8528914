import { groupsOf, pairsOf, setOf } from "@/lib/judge/languages/language";
import { oppositesOf, scalesOf, signed, synonymsOf } from "./grammar";
import type { Grammar } from "./grammar";

export const NORWEGIAN_GRAMMAR: Grammar = {
  empty:
    setOf(`en ei et ein eit å jeg eg meg vi oss du deg man seg sin sitt sine hans hennes deres noe
    noen veldig ganske altfor svært også jo vel ja tror kanskje sikkert der her både enten hva hvordan
    hvorfor være vært bli blitt osv`),
  pronouns: setOf("den det de dem dei han hun ho dette disse denne"),
  auxiliaries: setOf("er var har hadde ha blir ble vart kan kunne vil ville skal skulle må måtte"),
  light:
    setOf(`gjøre få gå komme ta gi la bruke skje føre bety holde trenge hjelpe se vite si ting måte
    type slags del mengde nivå antall sted annen andre hver alle bare egen god bra tid grunn finnes står ligger
    bort tilbake igjen opp ned ut inn`),
  anybody: setOf("folk menneske person"),
  links: groupsOf(
    "fra frå, til mot, by av, than enn, with med, for, in i på ved under gjennom mellom om hos rundt over",
    (first) => first,
  ),
  openers: setOf(
    "men fordi så derfor dermed siden ettersom mens når da hvis dersom som at hvor slik",
  ),
  restarts: setOf("altfor bare det de"),
  denials: setOf("ikke ikkje ingen intet ingenting aldri uten utan verken hverken knapt"),
  preventing: setOf("hindre forhindre stoppe unngå"),
  supposing:
    setOf(`trenger trenge treng trengs behøver krever må måtte bør ville avhengig nødvendig viktig
    hvis dersom viss når ellers uten utan mangler mangel`),
  reasons: setOf("grunn årsak problem svar sant"),
  amounts: signed(
    "høy mye mange masse nok stor tilstrekkelig",
    "lav lite liten små mangel mangle dårlig",
  ),
  changes: signed(
    "mer mere meir mest flere øke stige større høyere",
    "mindre minst færre minke synke senke redusere avta falle lavere",
  ),
  scales: scalesOf(`temperatur / varm varme / kald kulde kjølig,
    fart hastighet / rask fort hurtig / sakte langsom treg, lys / / mørk mørke,
    vekt / tung tyngre / lett, vann fuktighet / våt fuktig / tørr tørt tørke,
    pris kostnad / dyrt dyrere / billig, styrke / sterk / svak, lengde / lang lengre / kort,
    tykkelse / tykk / tynn, hyppighet / ofte hyppig / sjelden, rikdom penger / rik / fattig fattigdom`),
  synonyms:
    synonymsOf(`lage produsere danne skape, slippe-ut avgi utslipp, absorbere ta-opp suge-opp,
    bevege flytte, trenge behøve, beskytte verne forsvare, skade ødelegge, frakte transportere bære føre,
    kollidere kollisjon støte krasje, dø død drepe, miste tape tap, endre forandre, starte begynne,
    spise ete, jobb arbeid, sykdom syk, hjem hus bolig, samme lik, mat næring, skjule gjemme`),
  opposites:
    oppositesOf(`opp ned, inn ut, åpen lukket, åpne lukke, positiv negativ, nord sør, øst vest,
    høyre venstre, tiltrekke frastøte, smelte fryse, vinne tape, øke miste, kjøpe selge, lett vanskelig, hard myk,
    glatt ru, full tom, levende død, gammel ny, riktig feil, samme forskjellig, utvide trekke`),
  reversing: ["u"],
  implied: pairsOf("fart=bevege"),
  mutual: setOf("koble møte blande reagere ligne kollidere"),
  irregular:
    pairsOf(`gjør=gjøre, gjorde=gjøre, gjort=gjøre, får=få, fikk=få, fått=få, går=gå, gikk=gå,
    gått=gå, kom=komme, tar=ta, tok=ta, tatt=ta, gir=gi, ga=gi, gav=gi, gitt=gi, ser=se, vet=vite, sett=se, dør=dø,
    døde=dø, steg=stige, sank=synke, falt=falle, frøs=fryse, fant=finne, funnet=finne, vant=vinne,
    økt=øke, økte=øke, bedre=god, best=god, godt=god, trær=tre, røtter=rot, tenner=tann, menn=mann`),
  rewordings: pairsOf(`går opp=øker, går ned=synker, ikke bare=også, i stedet for=men ikke,
    på grunn av=fordi, pga=fordi, for eksempel=som, karbondioksyd=karbondioksid`),
  verbEnding: /(r|te)$/,
  plainFormsOf(word) {
    const [, root] = /^(.{3,}?)(?:ere|est|este|t|e)$/.exec(word) ?? [];
    return root ? [root, `${root}e`] : [];
  },
};

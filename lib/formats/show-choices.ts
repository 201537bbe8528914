import type { QuestionContent } from "@/lib/quiz/quiz";
import { foldText } from "@/lib/quiz/text";

/** More than anybody would type word for word. */
const MOST_TYPED = { words: 7, characters: 60 };
/** Only this much of a text is examined, since a longer question cannot be stored anyway. */
const MOST_READ = 2500;

/** Matches any of the patterns as whole words. `\b` would know only ASCII letters. */
function words(...patterns: string[]): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${patterns.join("|")})(?![\\p{L}\\p{N}])`, "u");
}

const POINTS_AT_CHOICES = words(
  "(?:which|what|who|whom|one|none|all|each|any) (?:\\S+ ){0,4}(?:of|among|from) (?:these|those|the (?:following|below|above|options|choices|alternatives|answers|statements))",
  "(?:of|among) (?:these|the following)(?: \\S+){0,3},? (?:which|who|what)",
  "(?:which|what) (?:\\S+ ){0,4}(?:below|listed|following)(?= is| are| was| does| has| best|[?:,])",
  "which (?:one|ones|statements?|sentences?|options?|answers?|choices?|alternatives?)",
  "which (?:\\S+ ){0,3}(?:(?:is|are|was|were|does|do|did|has|have|can|would) (?:not|never)|(?:is|are|was|were|does|do|did|has|ca)n't|cannot)",
  "(?:which|what) (?:\\S+ ){0,2}(?:is|are) (?:true|false|correct|incorrect|wrong)",
  "(?:choose|select|pick|tick|mark) (?:the (?:best|correct|right|true|false|incorrect)|one|all)",
  "odd (?:one|man|word) out|(?:does not|doesn't) belong|best describes|true or false|except[ :.?…_]*$",
  "(?:hvilke[nt]?|hvem|hva|kva|kven|vilke[nt]|vilka|vem) (?:\\S+ ){0,3}a[vf] (?:disse|desse|dessa|dette|følgende|følgjande|följande|de følgende|alternativene|påstandene|utsagnene)",
  "(?:hvilke[nt]?|vilke[nt]) (?:påstand(?:er)?|utsagn|alternativ|setning|svar|påstående)",
  "(?:hvilke[nt]?|hvem|vilke[nt]) (?:\\S+ ){0,3}(?:ikke|ikkje|inte)",
  "hva (?:er|var) (?:ikke|riktig(?= om|\\?)|sant|galt|feil(?= om|\\?))|(?:skal ut|passer ikke inn|hører ikke (?:hjemme|til))",
  "velg (?:det |den )?(?:riktige?|rette?|beste)|sant eller (?:usant|galt)|(?:unntatt|bortsett fra|außer|excepto|exceto|sauf|tranne|behalve|кроме)[ :.?…_]*$",
  "(?:welche[rsnm]?|wer|was) (?:\\S+ ){0,2}(?:dieser|der folgenden|von diesen|davon)|welche aussagen?|welche[rs]? (?:\\S+ ){0,4}(?:nicht|keine?)",
  "^(?:lequel|laquelle|lesquel(?:le)?s)|parmi (?:ces|les suivant\\S*|les propositions)|(?:lequel|laquelle) de\\S*|quelle (?:affirmation|proposition)|l'intrus",
  "(?:cuál(?:es)?|cual|quién|qual|quais) (?:de (?:est[oa]s|l[oa]s siguientes)|d[oa]s seguintes|dest[ea]s|das alternativas)|qué afirmación",
  "(?:qual[ei]|chi) (?:di|tra|fra|de\\S+) (?:quest[ie]|(?:i |le )?seguenti)",
  "(?:welke?|wie) van (?:deze|de volgende|onderstaande)|któr\\S+ z (?:poniższych|tych|podanych|wymienionych)",
  "из (?:этих|перечисленн\\S+|следующ\\S+|нижеперечисленн\\S+)|aşağıdaki\\S*|mikä (?:näistä|seuraavista)|manakah|(?:أي|أيّ) (?:مما يلي|من التالي\\S*)|निम्नलिखित|इनमें से",
);
const UNSPACED_POINTERS = /[以下]列?哪|下列|以下のうち|次のうち|次の中|다음 중|ข้อใด/u;
/** A negation in capitals ("Which is NOT…") shows that a question needs its choices. */
const STRESSED = words("NOT|EXCEPT|IKKE|UNNTATT|NICHT|INTE|NIET|NÃO");

const ABOUT_OTHER_CHOICES = words(
  "(?:all|none|both|neither|any|either) (?:of )?(?:the )?(?:above|these|them|those|below|options|answers|choices)$",
  "^(?:both|neither|all three|begge(?: deler| to)?|beide[s]?|amb[oa]s|les deux)$",
  "^(?:(?:both|only|neither|både|bare|kun) )?[a-e](?:, ?[a-e])*,? (?:and|or|nor|&|og|eller|und|et|y) [a-e](?: only| are correct)?$",
  "(?:alle|alt|ingen|ingenting) (?:av )?(?:de |det )?(?:disse|dem|delene|over|ovenfor|ovennevnte|nevnte|alternativene|svarene)",
  "(?:alle|keine[rs]?) (?:der )?(?:oben )?(?:genannten|antworten|davon)",
  "(?:tod[oa]s|ningun[oa]|nenhuma?) (?:de )?(?:l[oa]s |d?[oa]s )?anteriores",
  "(?:toutes|aucune) (?:de )?(?:[ldc]es) (?:réponses|propositions)|(?:tutte le|nessuna delle) precedenti",
  "вс[её] (?:выше)?перечисленн\\S+|^以上\\S{1,4}",
);

const TRUE_OR_FALSE = words(
  "^(?:true|false|sant|usant|sann|usann|riktig|rett|galt|feil|fleip|fakta|falskt|sandt|falsk|wahr|richtig|falsch|vrai|faux|verdadero|verdadeiro|vero|falso|waar|onwaar|prawda|fałsz|верно|неверно|正确|错误)$",
);

function isTooLongToType(answer: string): boolean {
  return answer.length > MOST_TYPED.characters || answer.split(" ").length > MOST_TYPED.words;
}

/** As "Both “Trout” and “Pike”" does. */
function quotesAnother(options: string[]): boolean {
  const quoted = options.map((option) => `“${option.replace(/\.$/, "")}”`);
  return options.some((option) => quoted.some((other) => option.includes(other)));
}

function folded(text: string): string {
  return foldText(text.slice(0, MOST_READ));
}

/** Whether a question makes no sense, or cannot fairly be answered, without its choices. */
export function needsChoices({ text, answer, keywords, wrong }: QuestionContent): boolean {
  if (wrong.length === 0) return false;
  const asked = folded(text);
  const options = [answer, ...wrong].map((option) => folded(option).replace(/[.!]$/, ""));
  return (
    options.every((option) => TRUE_OR_FALSE.test(option)) ||
    [answer, ...keywords].map(folded).every(isTooLongToType) ||
    options.some((option) => ABOUT_OTHER_CHOICES.test(option)) ||
    quotesAnother([answer, ...wrong]) ||
    POINTS_AT_CHOICES.test(asked) ||
    UNSPACED_POINTERS.test(asked) ||
    (/\p{Ll}/u.test(text) && STRESSED.test(text))
  );
}

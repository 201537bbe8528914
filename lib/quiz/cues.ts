/**
 * What a question's wording says about the answer that it wants. A question is often in another
 * language than its answer, so each pattern holds both English and Norwegian.
 */
const CUES = {
  spelling:
    /(^|[.:)]\s*)spell\b|\b(you|we|and|correctly|please) spell|\bspell (the|this|these|it|out)\b|spelling|misspel|(how|correctly).{0,80}\bspel(t|led)|spel(t|led) correctly|dictation|homophone|word (that )?you hear|\bstav(e|es|emåten?)?\b|diktat|rettskriv/i,
  inflection:
    /\b(plural|singular|tense|participle|comparative|superlative|contraction|contracted|possessive|feminine|masculine|infinitive|imperative|preterite)( form)?( of| for|:)|^(contract|shorten)\b|short(ened)? form of|show possession|question tag|tag question|unscramble|(rearrange|reorder) the words|\b(in|into|to) the (plural|singular|preterite|imperfect|subjunctive|imperative|\w+ tense)|\b(put|write|rewrite|change)\b.{0,80} (in|into|to) the (simple |present |past )?(past|present|future|perfect)\b|\bmake .{0,80}\bplural|\ba or an\b|\badd (the |a )?(suffix|prefix|["'‘“]?-?(ing|ed|ly|er|est)\b)|\bconjugate|(__|…|\.\.\.).{0,80}\(\p{L}+\)|\(\p{L}+\) ?__|flertall|\bentall|preteritum|perfektum|bestemt form|\bbøy\b/iu,
  punctuation:
    /\bpunctuate|\b(add|insert|put|rewrite|correct|write|use|using|with)\b.{0,80}\b(apostrophe|punctuation|hyphens?|commas?|speech marks|full stop|question mark)|\bsett (inn )?(komma|tegn)|tegnsetting/i,
  capitals:
    /\b(add|put|rewrite|correct|write|use|using|with)\b(.{0,3}|.{0,76}(?!the ).{4})\bcapital(s(?! of)| letter| where)|\b(add|put|correct|use) the capital letter|capitali[sz]e|\b(mind|watch|check|correct) (the |your )?capital(s\b(?! of)|i[sz]ation)|\b(needs?|should have|missing) (a )?capital letter|groß(schreib| oder klein)|(lower|upper)[- ]?case (of|for|letter)|\bstore? (for)?bokstav/i,
  translation:
    /\btranslat(e|ion)\b|how (do|would) you say|oversett|tradui[st]|übersetz|traduc[ei]/i,
  rewriting:
    /\b(make|turn|change|put|write|rewrite)\b.{0,40}\b(negative|a question|passive|active|reported speech|indirect speech)\b|^rewrite|correct (the|this) (sentence|mistake|error)|skriv om/i,
  meaning: /what does (the \w+ (word|phrase) )?["“'‘«].{1,40}["”'’»] mean|hva betyr/i,
  plainQuestion: /^\W*(what|which|who|name|hva|hvilke[nt]?|hvem)\b/i,
  yesOrNo: /^\W*(is|are|does|do|can|er|har|kan)\b/i,
  genotype: /genotyp|\ballel|zygo[tu]|punnett|\bgametes?\b/i,
  code: /python|javascript|\bjava\b|html|\bcss\b|\bsql\b|\bcode\b|programming|\boperator|\bprint\(/i,
  output: /\b(output|returns?|prints?|value|evaluates?)\b|[\])] ?[+*]/i,
  geometry:
    /\b(sides?|angles?|lines?|segment|hypotenuse|parallel|diagonal|radius|chord|vinkel\w*)\b/i,
  hyphen: /hyphen|bindestrek/i,
  respectively: /respectively|henholdsvis/i,
  gap: /__/,
  initials: /\bstands? for\b|\bstår .{1,20} for\b/i,
  name: /\b(names?|called|word equation|in words|in full)\b|\bnavn|\bheter\b|\bkalle[sr]\b/i,
  explanation:
    /\b(why|explain|describe|reasons?|evidence|what (\w+ )?happens?|how (do|does|did|can|could|will|would|should))\b|hvorfor|forklar|beskriv|\bgrunn(er)?\b|hva skjer|hvordan/i,
  quotation:
    /\b(quot\w+|lyrics?|titles?|motto|slogan|saying|proverb|catchphrase|recite|(next|first|last|opening|this|famous) (line|words))\b|sitat|tittel|ordtak/i,
  music: /\b(notes?|key|flats?|scale|chord|semitones?)\b/i,
  rule: /\bformula|\bequation|how (do|would) (you|we) (find|calculate|work out)|\bformel/i,

  chemistry: /\bformulae?\b|\bsymbols?\b|\bions?\b|\bbalance|\bformel|\bionet\b|balanser/i,
  stateSymbols: /state symbols|tilstand/i,

  unit: /\b(give|state|include|including|with|write|remember|and)\b[^.?]{0,24}\bunits?\b|\bunits? (is |are )?(needed|required)|\b(med|oppgi|husk) (\p{L}+ )?(måle)?(enhet|benevning)/iu,
  unitName: /\bunits?\b|enhet/i,
  precision:
    /decimal place|\d ?(d\.? ?p|s\.? ?f)\b|\bsig(nificant|\.)? ?(fig|digit)|nearest (whole|integer|tenth|hundredth|thousandth|penny|cent)|desimal(er)?\b|gjeldende siff/i,
  simplest:
    /simplif|simplest|lowest terms|single (log|fraction)|cancel|reduce|rationali[sz]e|like terms|forkort|forenkl|trekk sammen/i,
  standard: /standard (index )?form|scientific notation|standardform/i,
  decimal:
    /\b(as|to|into) (a |an )?(decimal|ordinary number|whole number|integer)|decimal form|desimaltall/i,
  fraction: /\b(as|to|into) (a |an )?(single )?fraction|what fraction|\b(som|til) (en )?brøk/i,
  improper: /improper|top-heavy|uekte/i,
  mixed: /mixed (number|fraction)|blandet tall/i,
  percent: /per ?cent|prosent|%/i,
  asPercent: /\b(as|to|into) (a )?per ?cent|what per ?cent|\b(som|til|i|mange) prosent/i,
  words: /\b(in|using|as) (a )?words?\b|med (bokstaver|ord)/i,
  figures: /\b(in|using|as) (a )?(figures|digits|numerals?|numbers?)\b|med (siff|tall)/i,
  roman: /\broman\b|romertall/i,
  binary: /binary|binær|totall/i,
  division: /divi[ds]|÷|\bshare|\bdelt\b/i,
  times: /magnif|how many times|scale factor|forstørr/i,
  estimate: /calculate|work out|\bfind\b|estimate|measure|read off|regn ut|beregn|anslå/i,
  working:
    /\b(calculate|work out|solve|simplify|expand|factori[sz]e|evaluate|differentiate|integrate|rearrange|your working|regn ut|beregn|løs|forenkle?|faktoriser|deriver|utregning(en)?)\b|(^|[.,]\s+)(find|finn)\b/i,
  span: /\b(range|between|when|years?|score|odds|interval|ratio|mellom|når)\b/i,
  uncertainty: /uncertaint|usikkerhet/i,
  named: /time signature|taktart|\b(date|vision|odds)\b/i,
  temperature: /temperat|\b(boil|melt|freez|hot|cold|warm|kok|smelt|fryse|varm|kald)/i,
  ratio: /\bratio|\bscale\b|forhold|målestokk/i,
  clock: /\b(12|24|twelve|twenty.four)[- ]?(hour|h\b|hr|timers)|\ba\.?m\.? (or|and) p\.?m/i,

  algebra:
    /simplif|expand|factori[sz]e|\bfactor\b|\bsolve|expression|differentiat|formula|vector|derivative|d\/dx|integra[tl]|in terms of|nth term|like terms|multiply out|equation|forenkl|faktoriser|\bløs\b|uttrykk|deriver/i,
  letters: /\b\d*[a-z][²³^]|\b\d*[a-z] ?[+×*=÷−] ?\d*[a-z\d]\b/i,
  expanded: /\bexpand|multiply out|(remove the|without) brackets|gang ut|multipliser ut|løs opp/i,
  factorised: /factori[sz]e|\bfactor(ed)?\b(?! of)|faktoriser/i,
  solve:
    /\bsolve|\broots\b|solutions?|\bfind [a-z]\b|values? of [a-z]\b|the subject|rearrange|in terms of|\bløs\b|nullpunkt/i,
  relation: /[=<>≤≥]/,
  equation: /\bequation (of|for)|\bwrite (an|the) equation|likning(en)? (til|for)/i,
  shape:
    /in the form|complet\w+ the square|\b(as|to) a (single )?power|index (form|notation)|factorial|på formen|som (en )?potens/i,
  primes: /prime factor|product of (its )?primes|primtallsfaktor/i,
  exact: /\bexact|in terms of (π|pi)|\bsurd|eksakt/i,

  order:
    /\b(order|sequence|rank|arrange|sort|respectively|ascending|descending|alphabetical|chronological|next|food chain|starting (with|from|at|nearest)|beginning with|first (three|four|five|six)|stages|steps|life cycle|\bfrom .{1,40} to\b|\w+est (to \w+est|first)|top to bottom|left to right|first to last)|rekkefølge|ranger|sorter|henholdsvis/i,
  parts:
    /__.{1,200}?\w.{0,200}__|…|\.\.\.|missing|\b(terms|count|pattern|forms|table|superlative|participle|conjugate|bøy)\b|configur|\b(find|give|state|are|is) (the|its) [\w-]+( [\w-]+)?(, .{1,30})? and (the|its) |how many .{1,40} and /i,
  anyOrder: /any order|valgfri rekkefølge/i,
  several:
    /\b(two|three|four|five|six|seven|both|pair|list|all|factors|multiples|which|name|tre|fem|begge|alle|nevn|hvilke)\b/i,
} satisfies Record<string, RegExp>;

export type Cue = keyof typeof CUES;

/** Says whether the question has a cue, and looks for each only once. */
export function cuesIn(question: string): (cue: Cue) => boolean {
  const found: Partial<Record<Cue, boolean>> = {};
  return (cue) => (found[cue] ??= CUES[cue].test(question));
}

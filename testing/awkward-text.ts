import fc from "fast-check";

const AWKWARD = [
  ..."=+-@'\"#,;|*\\/&<>_ \t\n\x01\x7f\u00a0\ufffd",
  ...[
    "<b>",
    "</p>",
    "&amp;",
    "]]>",
    "007",
    "-5",
    "＝",
    "1/2",
    "1.",
    "A)",
    "Q:",
    "{=x}",
    "\\;",
    "_x0041_",
  ],
  ..."{}~%[]:→",
  ...[
    "___",
    ", ",
    " = ",
    "->",
    '""',
    "[not: x]",
    "[spot: 1 1]",
    "%50%",
    "{1:SA:=x}",
    "[[1]]",
    "\\}",
  ],
  ...["$x^2$", "\\(\\frac{1}{2}\\)", "$a ___ b$", "&#126;", "1. a", "2. b"],
  ...["constructor", "__proto__", "Question", "Answer", "TRUE", "?", "  ", "\n\n"],
  ...["blåbær", "Ελλάδα", "Москва", "東京", "مصر", "हिन्दी", "H₂O", "👩‍🔬"],
];

/** For tests: a short text of the signs that files give a meaning to. It may be empty. */
export const words: fc.Arbitrary<string> = fc
  .array(
    fc.oneof(
      { weight: 4, arbitrary: fc.constantFrom(...AWKWARD) },
      fc.string({ unit: "grapheme", maxLength: 4 }),
    ),
    { maxLength: 4 },
  )
  .map((pieces) => pieces.join("").trim());

export const filled: fc.Arbitrary<string> = words.filter((text) => /[^\s\p{Cc}]/u.test(text));

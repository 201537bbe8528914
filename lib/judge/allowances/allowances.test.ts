import { describe, expect, test } from "vitest";
import { check, judged } from "@/testing/judge";
import type { Case } from "@/testing/judge";

const ALLOWANCES: Record<string, Case[]> = {
  keyword: [["Which country?", "Myanmar; Burma", ["burma", "Burma!"], ["Burmah"]]],
  punctuation: [
    ["Which snack?", "Hula-Hoops", ["hulahoops", "hula hoops."], []],
    ["Which city?", "São Paulo", ["sao paulo"], []],
    ["Which formula?", "H2O", [], ["H2O2", "HO"]],
    ["Which language?", "F#", ["f #"], ["F", "F++"]],
    ["Which king?", "Charles I", [], ["charles i think"]],
    ["Which city?", "Αθήνα", ["ΑΘΗΝΑ"], []],
    ["Which word?", "мой", [], ["мои"]],
    ["Which word?", "かぎ", [], ["かき"]],
  ],
  formula: [["Which acid?", "H₂SO₄", ["h2so4"], ["h2so3", "h2so", "H2SO44"]]],
  equivalent: [
    ["Expand it.", "2x + 2", ["2x+2"], ["2x-2", "2x", "2(x+2)"]],
    ["Which law?", "E=mc²", ["e=mc2"], ["e=mc"]],
    ["Which power?", "2⁵", ["2^5"], ["25", "2"]],
  ],
  time: [["What time is it?", "3:30 pm", ["3:30"], ["3:30 am"]]],
  article: [
    ["Which bird?", "an owl", ["owl", "the owl"], ["the", "an"]],
    ["Which key has no sharps?", "A minor", [], ["minor", "C minor", "A sharp minor"]],
  ],
  number: [
    [
      "What is 7 × 8?",
      "56",
      ["fifty-six", "56.0", "LVI"],
      ["5 6", "-56", "5.6", "fifty", "56 57", "56%"],
    ],
    [
      "What is the share?",
      "0.75",
      ["3/4", "3 / 4", "¾", "three quarters", ".75", "0,75", "nought point seven five"],
      ["75", "3.4"],
    ],
    ["How many?", "2.5", ["2½", "two and a half"], ["21/2"]],
    ["How many?", "1,500", ["1500", "1 500", "fifteen hundred"], ["1.5", "1.500"]],
    ["What is a million in digits?", "1,000,000", ["1000000"], ["a million"]],
    ["How cold?", "-12", ["minus twelve", "negative 12"], ["12"]],
    ["Which year?", "1905", ["nineteen oh five"], ["1950", "05"]],
    ["Which decade?", "1970s", ["70s"], ["1980s"]],
    ["Which film?", "Rocky IV", ["Rocky 4", "rocky four"], ["Rocky", "Rocky V"]],
    ["How many?", "forty-two", ["٤٢"], []],
  ],
  unit: [
    ["How far?", "3 km", ["3", "3 kilometers", "3000 m"], ["3 miles", "3 m"]],
    ["How many cm are in a metre?", "100", ["100 cm"], ["100 m", "100 mm"]],
    ["How hot?", "37°C", ["37 degrees", "37 celsius"], ["37°F"]],
    ["What area?", "9 cm²", ["9", "9 square centimetres"], ["9 cm"]],
    ["When?", "55 BC", [], ["55", "55 AD"]],
    ["How much?", "£2m", ["2 million pounds"], ["£2", "$2m"]],
  ],
  abbreviation: [
    ["Which country?", "New Zealand", ["NZ"], ["Zealand"]],
    ["Which book?", "The Lord of the Rings", ["LOTR"], ["rings"]],
    ["Which city?", "St Petersburg", ["Saint Petersburg"], []],
    ["Which country?", "South Korea", ["S. Korea"], ["N. Korea"]],
    ["Which gas?", "carbon dioxide", [], ["cd"]],
    ["Where?", "Baker Street", ["Baker St"], []],
  ],
  plural: [
    ["What falls?", "leaves", ["leaf"], ["loaves"]],
    ["What grows?", "potato", ["potatoes"], ["potatos"]],
    ["What bites?", "teeth", ["tooth"], []],
    ["Which city?", "Athens", [], ["Athen"]],
    ["Who was it?", "Adams", [], ["Adam"]],
  ],
  variant: [
    ["Which place?", "harbour", ["harbor"], []],
    ["Which edge?", "kerb", ["curb"], []],
    ["Which tube?", "oesophagus", ["esophagus"], []],
    ["Which walk?", "tour", [], ["tor"]],
  ],
  wordForm: [
    ["What dries a puddle?", "evaporation", ["evaporating", "evaporate"], []],
    ["Where is she from?", "Brazil", ["Brazilian"], []],
    ["Which country?", "Niger", [], ["Nigerian", "Nigeria"]],
    ["What is the past tense of jump?", "jumped", [], ["jumping"]],
  ],
  date: [
    [
      "When were the landings?",
      "6 June 1944",
      ["June 6, 1944", "1944-06-06", "June 1944"],
      ["7 June 1944", "June 1945", "June"],
    ],
    ["On what date?", "25 December", ["25/12"], ["December", "24 December"]],
    ["On what date was it?", "6 June 1944", [], ["1944"]],
    ["When was it shot?", "March–May 1950", ["1950"], ["March 1950", "1951"]],
    ["In which year?", "1945", ["May 1945"], ["before 1945", "1939-1945"]],
  ],
  initials: [["Who wrote it?", "Clive Staples Lewis", ["C. S. Lewis"], ["C. D. Lewis"]]],
  smallWords: [
    ["Which city?", "Lima", ["I think it's Lima", "in Lima", "not sure but Lima", "Lima 🙂"], []],
    ["How many?", "twenty", ["about 20"], ["more than 20"]],
    ["Which show?", "Doctor Who", [], ["doctor"]],
  ],
  title: [
    ["Who ruled?", "Queen Anne", ["Anne"], ["Princess Anne", "queen"]],
    ["Who spoke?", "Martin Luther King Jr.", ["Martin Luther King"], ["Martin Luther"]],
  ],
  givenWord: [
    ["Which pole has penguins?", "South Pole", ["south"], ["pole", "North Pole"]],
    ["Which state lies west of Maryland?", "West Virginia", [], ["Virginia"]],
    ["Which is heavier, gold or lead?", "gold", ["gold is heavier"], ["gold lead", "lead"]],
  ],
  sortWord: [
    ["Where does it rise?", "Lake Titicaca", ["Titicaca"], ["Mount Titicaca"]],
    ["Which animal roars?", "lion", [], ["sea lion"]],
    ["Which country?", "Panama", [], ["Panama City"]],
  ],
  surname: [
    ["Who wrote Emma?", "Jane Austen", ["Austen"], ["Jane", "Cassandra Austen"]],
    ["Which Dutch painter?", "Vincent van Gogh", ["van Gogh"], ["Theo van Gogh"]],
    ["Emma was written by?", "Jane Austen", ["Austen"], []],
    ["Who is Tony Stark?", "Iron Man", [], ["man"]],
    ["Who won in 1995?", "South Africa", [], ["Africa"]],
    ["In which city was the painter born?", "San Diego", [], ["Diego"]],
    ["What was his full name?", "John Smith", [], ["Smith"]],
  ],
  fullName: [
    ["Who painted it?", "Monet", ["Claude Monet"], ["Monet, Renoir", "Monet and Renoir"]],
    ["Who is the clever friend?", "Hermione", ["Hermione Granger"], []],
    [
      "Who walked first?",
      "Neil Armstrong; Armstrong",
      ["Neil Alden Armstrong"],
      ["Lance Armstrong", "Armstrong Aldrin"],
    ],
  ],
  mainPart: [
    ["What stood there?", "the ancient marble Parthenon", ["Parthenon"], []],
    ["How many live there?", "300 people", ["300"], ["people"]],
    ["What shapes make a cube?", "6 squares", [], ["6"]],
    ["Which note?", "B flat", [], ["B"]],
    ["Which instrument?", "French horn", [], ["French", "horn"]],
  ],
  extraWords: [
    [
      "What is the capital of Kenya?",
      "Nairobi",
      ["Biggest capital city: Nairobi"],
      ["Nairobi, Mombasa", "Nairobi, Texas"],
    ],
    ["Which city?", "Leeds", ["Leeds, England"], ["East Leeds", "Leeds York"]],
    ["Who lost?", "Napoleon", ["Napoleon in 1815"], []],
    ["What is 8 - 3?", "five", ["8-3=5"], []],
    ["How many has a crab?", "10", ["10 limbs"], ["10 pairs"]],
    ["Which country?", "Guinea", [], ["Equatorial Guinea", "guinea pig"]],
    ["Which cells?", "red blood cells", [], ["red and white blood cells"]],
  ],
  wordOrder: [
    [
      "Name the colours.",
      "red, white and blue",
      ["blue, white, red", "white and blue and red"],
      ["red and blue", "red white blue green"],
    ],
    ["Put them in order.", "do, re, mi", [], ["re, do, mi"]],
    ["Which sweet?", "milk chocolate", [], ["chocolate milk"]],
    ["What was the score?", "3-1", [], ["1-3"]],
  ],
  yesOrNo: [
    ["Do pigs fly?", "No", ["n", "false", "no they don't"], ["yes", "yes and no"]],
    ["True or false: ice floats.", "True", ["t", "yes"], ["not true", "true or false"]],
  ],
};

describe("standard marking", () => {
  test.each(Object.entries(ALLOWANCES))(
    "the %s rule accepts what it should, and no more",
    (rule, cases) => check(rule, cases),
  );

  test("an author's aside, alternative or address is optional", () => {
    for (const [right, typed] of [
      ["ATP (adenosine triphosphate)", "ATP"],
      ["Myanmar (or Burma)", "Burma"],
      ["Myanmar / Burma", "Burma"],
      ["Myanmar or Burma", "Burma"],
      ["Lima, Peru", "Lima"],
      ["x = 3", "3"],
    ]) {
      expect(judged("What is it?", right, typed).verdict, right).toBe("accepted");
    }
    expect(judged("What is it?", "Mercury (planet)", "planet").verdict).toBe("wrong");
    expect(judged("Which band?", "AC/DC", "DC").verdict).toBe("wrong");
    expect(judged("What do they shout?", "truth or dare", "truth").verdict).toBe("wrong");
  });

  test.each([
    ["Which city?", "Lima", "Lima or Quito", "hedge", false],
    ["Which colours?", "black and white", "black or white", "hedge", false],
    ["Which city?", "Lima", "not Lima", "negation", false],
    ["Which city?", "Lima", "Lima, not Quito", "negation", true],
    ["What is the plural of goose?", "geese", "goose", "repeatsQuestion", false],
    ["Write 7 in words.", "seven", "7", "repeatsQuestion", false],
    ["Which Wright flew first?", "Orville Wright; Wright", "Wright", "repeatsQuestion", false],
    ["Which year?", "1815", "1816", "otherNumber", false],
    ["Which salt?", "sodium chloride", "sodium", "incomplete", true],
    ["Which metal?", "sodium", "sodium chloride", "saysMore", true],
    ["Who sang?", "Paul Simon; Simon", "Carly Simon", "contradiction", true],
    ["Which sweet?", "milk chocolate", "chocolate milk", "wrongOrder", true],
    ["Which bird?", "penguin", "pengwin", "nearlySpelt", true],
    ["Which bird?", "penguin", "ostrich", "different", false],
    ["Which bird?", "penguin", "no idea", "different", false],
    ["Who painted it?", "Rembrandt van Rijn", "Rembrant", "incomplete", true],
  ])("%s %s: refuses %s by the %s rule", (question, right, typed, rule, close) => {
    expect(judged(question, right, typed)).toEqual({ verdict: "wrong", close, rule });
  });

  test("follows Norwegian numbers, articles and letters in a Norwegian quiz", () => {
    const inNorwegian = (rule: string, cases: Case[]) =>
      check(rule, cases, "standard", { language: "nb" });
    inNorwegian("number", [
      ["Hvor mange?", "45", ["førtifem", "femogførti"], ["førti"]],
      ["Hva blir det?", "1,500", ["1,5", "halvannen"], ["1500"]],
      ["Hva blir det?", "1500", ["1.500", "1 500"], ["1,500"]],
      ["Når?", "17. mai", ["syttende mai"], ["18. mai"]],
    ]);
    inNorwegian("plural", [["Hvilket dyr?", "elg", ["elgen", "elger"], ["helg"]]]);
    inNorwegian("article", [
      ["Hvilket dyr?", "får", ["et får"], ["far", "ikke får", "får eller geit"]],
    ]);
    inNorwegian("surname", [["Hvem malte Skrik?", "Edvard Munch", ["Munch"], ["Edvard"]]]);
    expect(judged("Which city?", "Bodø", "Bodo").verdict).toBe("accepted");
  });
});

import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";

const parts = (...answers: string[]): QuestionContent["parts"] =>
  answers.map((answer) => ({ answer }));

/** A model-written test of 12 questions and 18 marks, with every type, and a full-marks answer to each. */
const WITH_ANSWERS: [Partial<QuestionContent>, string[]][] = [
  [
    { text: "Which gas do plants take in for photosynthesis?", answer: "carbon dioxide" },
    ["carbon dioxide"],
  ],
  [
    {
      type: "gaps",
      text: "Ice ___ at 0 °C, and water ___ at 100 °C.",
      parts: parts("melts", "boils"),
    },
    ["melts", "boils"],
  ],
  [
    {
      text: "A cyclist rides 120 m in 15 s. Work out the speed, and give the unit.",
      answer: "8 m/s",
      marks: 2,
    },
    ["8 m/s"],
  ],
  [
    {
      type: "choices",
      text: "Which of these are metals?",
      parts: parts("copper", "zinc"),
      wrong: ["sulfur", "neon"],
    },
    ["copper", "zinc"],
  ],
  [
    {
      type: "order",
      text: "Put these planets in order, nearest the Sun first.",
      parts: parts("Mercury", "Earth", "Jupiter", "Neptune"),
    },
    ["Mercury", "Earth", "Jupiter", "Neptune"],
  ],
  [
    {
      type: "match",
      text: "Match each quantity to its unit.",
      parts: [
        { prompt: "force", answer: "newton" },
        { prompt: "energy", answer: "joule" },
        { prompt: "current", answer: "ampere" },
      ],
      wrong: ["watt"],
    },
    ["newton", "joule", "ampere"],
  ],
  [
    {
      type: "points",
      text: "Give two things that a seed needs in order to germinate.",
      marks: 2,
      parts: [
        { answer: "water", keywords: ["moisture"] },
        { answer: "oxygen", keywords: ["air"] },
        { answer: "warmth", keywords: ["a suitable temperature"] },
      ],
    },
    ["It needs water and oxygen."],
  ],
  [
    {
      type: "open",
      text: "Say how you would make a test of paper towels fair.",
      answer: "Change only the brand, and keep the size and the amount of water the same.",
    },
    ["I would use the same size of towel and the same amount of water each time."],
  ],
  [{ text: "What is the chemical formula of water?", answer: "H₂O" }, ["H2O"]],
  [
    {
      text: "Which part of a cell holds its DNA?",
      answer: "nucleus",
      wrong: ["membrane", "cytoplasm"],
      showChoices: true,
    },
    ["nucleus"],
  ],
  [{ text: "Which force pulls things towards the Earth?", answer: "gravity" }, ["gravity"]],
  [{ text: "How many legs has an insect?", answer: "6" }, ["six"]],
];

export const SCIENCE_TEST: QuestionContent[] = WITH_ANSWERS.map(([question]) => ({
  ...BLANK_QUESTION,
  ...question,
}));

/** The open question's mark is the teacher's to give, so these earn 17 by themselves. */
export const SCIENCE_ANSWERS: string[][] = WITH_ANSWERS.map(([, given]) => given);

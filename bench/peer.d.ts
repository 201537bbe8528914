declare module "qb-answer-checker" {
  export default function checkAnswer(answerline: string, given: string): { directive: string };
}

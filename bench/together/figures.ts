import { comparison, median, percentile } from "@/bench/report";
import type { Figure } from "@/bench/report";
import { benchAuthor } from "@/bench/scene";
import type { Scene } from "@/bench/scene";
import { Hall } from "./hall";
import type { QuestionReport } from "./hall";

const [FEW, MANY] = [20, 200];
/** The first questions run before the server's code is compiled, and are not timed. */
const QUESTIONS = { all: 9, untimed: 2 };

async function figuresOf(scene: Scene, inTeams: boolean): Promise<Figure[]> {
  const author = await benchAuthor(scene.db);
  const hallOf = (size: number): Hall => new Hall(scene, author, size, inTeams);
  const [small, large] = [hallOf(FEW), hallOf(MANY)];
  const [few, many]: [QuestionReport[], QuestionReport[]] = [[], []];
  for (let question = 0; question < QUESTIONS.all; question++) {
    few.push(await small.playQuestion());
    many.push(await large.playQuestion());
  }
  await Promise.all([small.end(), large.end()]);
  const revealMs = (reports: QuestionReport[]): number =>
    median(reports.slice(QUESTIONS.untimed).map((report) => report.revealMs));
  const answerMs = many.flatMap((report) => report.answerMs);
  const faults = [...few, ...many].reduce((sum, report) => sum + report.faults, 0);
  const phones = `${MANY} phones${inTeams ? " in teams" : ""}`;
  return [
    {
      name: `Answers lost, late or refused when ${phones} answer in two seconds`,
      measured: String(faults),
      baseline: `${answerMs.length} answers, with a round trip of ${median(answerMs).toFixed(0)} ms at the median and ${percentile(answerMs, 95).toFixed(0)} ms at the 95th percentile`,
      target: { text: "none", met: faults === 0 },
    },
    comparison(
      `A reveal's way to the last of ${phones}`,
      revealMs(many),
      { name: `of ${FEW}`, amount: revealMs(few) },
      5,
    ),
  ];
}

export async function togetherFigures(scene: Scene): Promise<Figure[]> {
  return [...(await figuresOf(scene, false)), ...(await figuresOf(scene, true))];
}

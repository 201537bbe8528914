import type { Version } from "@/lib/authoring/paper/deal";
import { detailsOf } from "@/lib/authoring/paper/heading";
import type { Paper } from "@/lib/authoring/paper/heading";
import type { PaperOptions } from "@/lib/authoring/paper/options";
import { TEST_STYLES } from "@/lib/formats/test-styles";
import { totalMarks } from "@/lib/quiz/types/types";
import { paragraphXml, plain } from "./paragraphs";
import { keyXml, questionXml } from "./questions";
import type { Desk } from "./questions";
import { WordFile } from "./word-file";
import type { FindPicture } from "./word-file";

const line = (style: string, text: string | false | undefined): string =>
  text ? paragraphXml({ style, content: plain(text) }) : "";

function testBody({ questions }: Version, desk: Desk): string[] {
  const { t, credit, showsMarks } = desk.paper;
  const blanks = [t("paper.name"), t("paper.class"), t("paper.date"), t("paper.score")];
  const hasChoices = questions.some(({ choices }) => choices.length > 0);
  return [
    line(TEST_STYLES.blanks, `${blanks.join(" \t ")} \t / ${totalMarks(questions)}`),
    line(TEST_STYLES.remark, credit),
    line(TEST_STYLES.remark, !showsMarks && hasChoices && t("paper.circle")),
    ...questions.map((question) => questionXml(question, desk)),
  ];
}

function keyBody({ questions }: Version, desk: Desk): string[] {
  const { t, showsMarks } = desk.paper;
  return [
    ...questions.map((question) => keyXml(question, desk)),
    line(TEST_STYLES.remark, showsMarks && t("paper.total", { count: totalMarks(questions) })),
  ];
}

/** The printed test as a .docx file. The keys come after all the tests, as they do on paper. */
export function writeTest(
  paper: Paper,
  versions: Version[],
  key: PaperOptions["key"],
  findPicture: FindPicture,
): Uint8Array {
  const { title, t } = paper;
  const file = new WordFile(paper.typeSize, findPicture);
  const addSheets = (kind: string[], bodyOf: typeof testBody): void => {
    for (const version of versions) {
      const { letter, questions } = version;
      const labels = [...kind, ...(letter ? [t("paper.version", { letter })] : []), paper.name];
      const footer = `${[title, ...labels].join(" · ")}\t${t("paper.page")} `;
      file.addSheet(questions[0]?.number ?? 1, footer, (list) =>
        [
          line(TEST_STYLES.title, title),
          line(TEST_STYLES.details, [...labels, ...detailsOf(questions, paper)].join(" · ")),
          ...bodyOf(version, { paper, file, list }),
        ].join(""),
      );
    }
  };
  if (key !== "only") addSheets([], testBody);
  if (key !== "without") addSheets([t("paper.key")], keyBody);
  return file.finish(versions[0]?.questions[0]?.quiz.language ?? "en");
}

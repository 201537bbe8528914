import type { FileReading } from "@/lib/formats/reading";
import { Unreadable } from "@/lib/formats/unreadable";
import { childAt, childrenOf, readXml, rootNameOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import type { Zip } from "@/lib/formats/zip";
import { LIMITS } from "@/lib/quiz/limits";
import { Bank } from "./bank";
import { picturesIn } from "./pictures";
import type { FindPicture } from "./pictures";
import { metadataOf, qtiTask } from "./qti-item";
import { qti2Task } from "./qti2-item";
import type { ToolQuestion } from "./tool-question";

const SECTION_START = 20;

interface Assessment {
  title: string;
  tasks: ToolQuestion[];
}

export function isQtiRoot(name: string | undefined): boolean {
  return name === "questestinterop" || name === "assessmentItem";
}

export function readQti(text: string, roundsApart?: boolean): FileReading {
  const bank = new Bank("qti", roundsApart);
  assessmentsIn(text).forEach((assessment, index) => deposit(bank, assessment, index));
  return bank.reading();
}

/** Reads every document, since manifests are often missing or wrong. */
export function readQtiPackage(zip: Zip, roundsApart?: boolean): FileReading | undefined {
  const bank = new Bank("qti", roundsApart);
  const findPictures = picturesIn(zip);
  const seen = new Set<string>();
  const singles = new Map<string, ToolQuestion[]>();
  const tests: string[] = [];
  let isQti = false;

  for (const name of documentsIn(zip)) {
    const text = zip.text(name) ?? "";
    const root = rootNameOf(text);
    if (root === "assessmentTest") tests.push(text);
    if (!isQtiRoot(root)) continue;
    isQti = true;
    for (const assessment of assessmentsIn(text, findPictures(name))) {
      const { title, tasks } = assessment;
      const fingerprint = JSON.stringify([title, tasks]);
      if (root === "assessmentItem") singles.set(name, tasks);
      else if (!seen.has(fingerprint)) deposit(bank, assessment, seen.size);
      seen.add(fingerprint);
    }
  }
  testsOf(tests, singles).forEach((test, index) => deposit(bank, test, seen.size + index));
  return isQti ? bank.reading() : undefined;
}

/** A Canvas course holds each quiz twice: whole, and cut down to what Common Cartridge allows. */
function documentsIn(zip: Zip): string[] {
  const whole = new Set(
    zip.names.flatMap((name) => /non_cc_assessments\/([^/]+)\.xml\.qti$/.exec(name)?.[1] ?? []),
  );
  return zip.names.filter((name) => {
    const [folder = "", file] = name.split("/").slice(-2);
    return /\.(xml|qti|dat)$/i.test(name) && !(file === "assessment_qti.xml" && whole.has(folder));
  });
}

function assessmentsIn(text: string, findPicture?: FindPicture): Assessment[] {
  const assessments: Assessment[] = [];
  let tasks: ToolQuestion[] = [];
  let count = 0;
  readXml(text, (element, open) => {
    const { name, attributes } = element;
    if (name === "item" || name === "assessmentItem") {
      count += 1;
      if (count > LIMITS.uploadQuestions) throw new Unreadable("tooManyQuestions");
      const heading = open
        .filter((each) => each.name === "section")
        .map(headingOf)
        .findLast(Boolean);
      tasks.push({
        ...(name === "item" ? qtiTask(element) : qti2Task(element)),
        heading,
        findPicture,
      });
    } else if (name === "assessment" || name === "objectbank") {
      const title = attributes.title ?? metadataOf(childAt(element, "qtimetadata"), "bank_title");
      assessments.push({ title, tasks });
      tasks = [];
    }
    return name === "item";
  });
  return [...assessments, { title: "", tasks }];
}

/** A section from which some questions are drawn holds variants of one, and its title is no heading. */
function headingOf(section: XmlElement): string | undefined {
  // The choice comes before the questions, so a long section need not be searched.
  const start = { ...section, children: section.children.slice(0, SECTION_START) };
  const drawn = childAt(start, "selection_ordering", "selection", "selection_number");
  return drawn || childAt(start, "selection") ? undefined : section.attributes.title;
}

/** The items that a test of QTI 2 lists, each under the heading nearest to it. */
function listedIn(element: XmlElement, heading?: string): { href: string; heading?: string }[] {
  return childrenOf(element).flatMap((child) => {
    if (child.name === "assessmentItemRef") return { href: child.attributes.href ?? "", heading };
    return listedIn(child, (child.name === "assessmentSection" && headingOf(child)) || heading);
  });
}

/** QTI 2 has a file for each item, and tests that list them. What no test lists comes last. */
function testsOf(tests: string[], singles: Map<string, ToolQuestion[]>): Assessment[] {
  const fileOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
  const byFile = new Map<string, string | undefined>();
  for (const name of singles.keys()) {
    byFile.set(fileOf(name), byFile.has(fileOf(name)) ? undefined : name);
  }
  const unlisted = new Map(singles);
  const listed = tests.map((text) => {
    const test = readXml(text);
    const tasks = listedIn(test).flatMap(({ href, heading }) => {
      const name = byFile.get(fileOf(href)) ?? "";
      unlisted.delete(name);
      return (singles.get(name) ?? []).map((task) => ({ ...task, heading }));
    });
    return { title: test.attributes.title ?? "", tasks };
  });
  return [...listed, { title: "", tasks: [...unlisted.values()].flat() }];
}

/** Items outside any titled assessment make one quiz, however many files they are spread over. */
function deposit(bank: Bank, { title, tasks }: Assessment, index: number): void {
  bank.enter([title], title && String(index));
  for (const task of tasks) bank.add(task);
}

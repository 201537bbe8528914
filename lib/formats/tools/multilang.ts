const SPAN = String.raw`<span(?=[^<>]*\sclass="multilang")[^<>]*\slang="([\w-]+)"[^<>]*>((?:(?!<\/?span)[^]|<span[^<>]*>[^<]*<\/span>){0,20000})<\/span>`;
const TAG = String.raw`\{mlang ([\w, -]+)\}((?:(?!\{mlang)[^]){0,20000})\{mlang\}`;
const VERSION = new RegExp(`${SPAN}|${TAG}`, "gi");
const MOST_LANGUAGES = 100;

interface Version {
  language: string;
  text: string;
}

/** Does not depend on their order, so that a question and its answers get the same language. */
function chosenAmong(versions: Version[]): string {
  const english = versions.find(({ language }) => /^en(?![a-z])/i.test(language));
  const [first] = versions.toSorted((one, other) => (one.language < other.language ? -1 : 1));
  return (english ?? first)?.text ?? "";
}

/** Moodle shows one language of each run of versions. English is kept if it is there. */
export function inOneLanguage(source: string): string {
  if (!/multilang|\{mlang/.test(source)) return source;
  let [text, end] = ["", 0];
  let run: Version[] = [];
  for (const found of source.matchAll(VERSION)) {
    const version = { language: found[1] ?? found[3] ?? "", text: found[2] ?? found[4] ?? "" };
    const between = source.slice(end, found.index);
    const isRepeat = run.some(({ language }) => language === version.language);
    if (run.length === 0 || isRepeat || between.trim() !== "" || run.length > MOST_LANGUAGES) {
      text += chosenAmong(run) + between;
      run = [];
    }
    run.push(version);
    end = found.index + found[0].length;
  }
  return text + chosenAmong(run) + source.slice(end);
}

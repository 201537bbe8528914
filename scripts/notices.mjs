import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { ROOT } from "./run.mjs";

const BUILD = join(ROOT, ".next");
/** Next keeps its own copies of other people's packages under `dist/compiled`. */
const PACKAGE = /^.*\/(?:node_modules|next\/dist\/compiled)\/((?:@[^/]+\/)?[^/]+)(?=\/)/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;
/** webpack writes its loader into every build, though as no module. */
const WEBPACK = join(ROOT, "node_modules/next/dist/compiled/webpack/webpack.js");
const HEADING = `Quizmaster's build holds code and fonts from the packages below, under these licences.
The packages that npm installs beside it carry their own.`;

/** @type {(folder: string) => string} */
function noticeIn(folder) {
  const texts = readdirSync(folder)
    .filter((name) => NOTICE_FILE.test(name))
    .map((name) => readFileSync(join(folder, name), "utf8").trim());
  if (texts.length > 0) return texts.join("\n\n");
  const manifest = join(folder, "package.json");
  const { license, author } = existsSync(manifest)
    ? JSON.parse(readFileSync(manifest, "utf8"))
    : {};
  if (!license) throw new Error(`${folder} is bundled, but states no licence.`);
  const by = author ? `, by ${author.name ?? author}` : "";
  return `Licensed under ${license}${by}. The package holds no text of it: see https://spdx.org/licenses/${license}.html`;
}

/**
 * The notices of the packages that these files belong to. Those with the same text share it.
 * @type {(files: string[]) => string}
 */
function noticesFor(files) {
  const packages = new Map(
    files.flatMap((file) => {
      const [folder, name] = PACKAGE.exec(file.replaceAll(sep, "/")) ?? [];
      return folder && name ? [[folder, name]] : [];
    }),
  );
  /** @type {Map<string, Set<string>>} */
  const namesByNotice = new Map();
  for (const [folder, name] of packages) {
    const notice = noticeIn(folder);
    namesByNotice.set(notice, (namesByNotice.get(notice) ?? new Set()).add(name));
  }
  const sections = [...namesByNotice].map(
    ([notice, names]) => `== ${[...names].sort().join(", ")} ==\n\n${notice}`,
  );
  return `${[HEADING, ...sections.sort()].join("\n\n\n")}\n`;
}

/**
 * Writes licences.txt from the lists of `bundled-files.mjs`. The commands bundle only packages
 * that the app bundles too.
 * @type {() => void}
 */
export function writeNotices() {
  const files = ["client", "server"].flatMap((side) =>
    readFileSync(join(BUILD, `bundled-${side}.txt`), "utf8").split("\n"),
  );
  writeFileSync(join(BUILD, "static", "licences.txt"), noticesFor([...files, WEBPACK]));
}

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, posix } from "node:path";

/** Writes an action's arguments as a page does. */
export const { encodeReply }: { encodeReply(args: unknown): Promise<string | FormData> } =
  createRequire(import.meta.url)("next/dist/compiled/react-server-dom-webpack/client.edge");

interface Manifest {
  node: Record<string, { filename: string; exportedName: string; workers: object }>;
}

function pathOf(file: string): string {
  return posix.dirname(`/${file}`).replace(/\/\(.*?\)/g, "") || "/";
}

/** Each action of the build by its file and name, with its id and a page that takes it. */
export function builtActions(): Map<string, { id: string; path: string }> {
  const manifest: Manifest = JSON.parse(
    readFileSync(".next/server/server-reference-manifest.json", "utf8"),
  );
  return new Map(
    Object.entries(manifest.node).map(([id, { filename, exportedName, workers }]) => {
      const pages = Object.keys(workers).map((page) => pathOf(page.slice("app/".length)));
      const path = pages.sort((one, other) => one.length - other.length)[0] ?? "";
      const name = `${filename.replaceAll("\\", "/")} ${exportedName}`;
      return [name, { id, path: path.replace(/\[\w+\]/g, "none") }];
    }),
  );
}

function methodsOf(file: string): string[] {
  if (/(^|\/)page\.[jt]sx?$/.test(file)) return ["GET"];
  if (!/(^|\/)route\.[jt]sx?$/.test(file)) return [];
  const exported = readFileSync(join("app", file), "utf8").match(/^export (\{[^}]*|[^=(]*)/gm);
  return exported?.join().match(/\b(GET|HEAD|OPTIONS|POST|PUT|PATCH|DELETE)\b/g) ?? ["UNKNOWN"];
}

/** Every way into the server: each page, each method of each route, and each action. */
export function entrances(): string[] {
  const routes = readdirSync("app", { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll("\\", "/"))
    .flatMap((file) => methodsOf(file).map((method) => `${method} ${pathOf(file)}`));
  return [...routes, ...builtActions().keys()].sort();
}

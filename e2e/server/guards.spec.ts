import { spawnSync } from "node:child_process";
import { Server } from "../support/server";
import { expect, test } from "../support/test";

test("a script that got into a page does not run, and no page can be framed", async ({ page }) => {
  const response = await page.goto("/");
  expect(response?.headers()["content-security-policy"]).toContain("frame-ancestors 'none'");
  const refused = await page.evaluate(
    () =>
      new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", (event) =>
          resolve(event.effectiveDirective),
        );
        document.body.insertAdjacentHTML(
          "beforeend",
          `<img src="/none" onerror="document.title = 'ran'">`,
        );
      }),
  );
  expect([refused, await page.title()]).toEqual(["script-src-attr", "Quizmaster"]);
});

test("a page links to its icons and a manifest, which its policy lets it load", async ({
  page,
}) => {
  await page.goto("/");
  const devtools = await page.context().newCDPSession(page);
  const { data, errors } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const listed = JSON.parse(data ?? "").icons.map(({ src }: { src: string }) => src);
  const widths = await page.locator("link[rel*=icon]").evaluateAll(async (links, more) => {
    const found: Record<string, number> = {};
    for (const src of [...links.map((link) => link.getAttribute("href")), ...more]) {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      found[src] = image.naturalWidth;
    }
    return found;
  }, listed);
  expect(widths).toEqual({
    "/favicon.ico": 48,
    "/icon.svg": expect.any(Number),
    "/apple-touch-icon.png": 180,
    "/icon-192.png": 192,
    "/icon-512.png": 512,
  });
});

test("a second server keeps off the folder, and Ctrl-C stops the first and frees it", async () => {
  const server = await new Server().start();
  const run = (...args: string[]) =>
    spawnSync(process.execPath, ["bin/quizmaster.mjs", ...args, "--data", server.dataFolder], {
      encoding: "utf8",
      timeout: 30_000,
    });
  const copy = `${server.dataFolder}/copy.db`;
  try {
    expect(run("--host", "127.0.0.1", "--port", "0").stderr).toContain("already running");
    expect(run("backup", copy).status).toBe(0);
    expect(run("restore", copy).stderr).toContain("already running");
    await server.stop("SIGINT");
    expect(run("restore", copy).stdout).toContain("is kept as");
  } finally {
    await server.remove();
  }
});

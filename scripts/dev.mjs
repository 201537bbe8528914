import "./install.mjs";

const { ensureCommands } = await import("./bundles.mjs");
await ensureCommands();
process.argv.push("--dev");
await import(new URL("../bin/quizmaster.mjs", import.meta.url).href);

import "./install.mjs";

const { ensureApp, ensureCommands } = await import("./bundles.mjs");
await ensureCommands();
await ensureApp();

import "./install.mjs";

const { bundle } = await import("./bundles.mjs");
await bundle(["scripts/fit-meaning.ts"], "dist/fit");
await import(new URL("../dist/fit/fit-meaning.js", import.meta.url).href);

import "./install.mjs";

const { bundle } = await import("./bundles.mjs");
await bundle(["scripts/grow-trees.ts"], "dist/trees");
await import(new URL("../dist/trees/grow-trees.js", import.meta.url).href);

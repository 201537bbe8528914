import { requireSupportedNode } from "../bin/node-version.mjs";

requireSupportedNode();
const { ensurePackages } = await import("./dependencies.mjs");
ensurePackages();

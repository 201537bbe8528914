import { requireSupportedNode } from "../bin/node-version.mjs";

requireSupportedNode();
const { ensureDependencies } = await import("./dependencies.mjs");
ensureDependencies();

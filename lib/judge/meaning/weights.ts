import type { Features } from "./features";

/** Written by `npm run fit`. */
export const WEIGHTS: Features = {
  bias: -0.87,
  cover: 0.97,
  newCover: 1.43,
  plainCover: 1.55,
  weakest: -0.5,
  found: -0.15,
  missing: -0.39,
  missingDegree: 0.44,
  missingNumber: -0.15,
  inOrder: -0.14,
  relevance: 0.19,
  strays: -0.22,
  replaced: 0.29,
  echo: -0.28,
  negation: -1,
  opposite: -0.46,
  otherNumber: -0.43,
  swappedRoles: -0.01,
  strayDenial: -0.06,
  disputed: -1.22,
};

import type { Features } from "./features";

/** Written by `npm run fit`. */
export const WEIGHTS: Features = {
  bias: -0.66,
  cover: 1.42,
  newCover: 1.11,
  firmCover: 1.34,
  weakest: -0.41,
  length: -0.47,
  missingDegree: 0.55,
  missingNumber: -0.38,
  strays: -0.31,
  echo: -0.36,
  negation: -0.83,
  opposite: -0.27,
  otherNumber: -0.26,
  swappedRoles: 0.06,
  strayDenial: 0.12,
  disputed: -0.89,
};

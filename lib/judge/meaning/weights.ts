import type { Features } from "./features";

/** Written by `npm run fit`. */
export const WEIGHTS: Features = {
  bias: -0.71,
  cover: 1.34,
  newCover: 1.15,
  firmCover: 1.49,
  weakest: -0.41,
  length: -0.46,
  missingDegree: 0.63,
  missingNumber: -0.38,
  strays: -0.33,
  echo: -0.35,
  negation: -0.9,
  opposite: -0.34,
  otherNumber: -0.36,
  swappedRoles: 0.07,
  strayDenial: 0.09,
  disputed: -0.94,
};

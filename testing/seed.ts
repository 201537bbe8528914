/** A fixed seed makes a failure repeat. Set SEED to explore other cases. */
export const SEED = Number(process.env.SEED ?? 1984);

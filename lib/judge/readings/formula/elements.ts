import { setOf } from "@/lib/judge/languages/language";

const ELEMENTS =
  setOf(`H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se
  Br Kr Rb Sr Y Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb Dy Ho Er
  Tm Yb Lu Hf Ta W Re Os Ir Pt Au Hg Tl Pb Bi Po At Rn Fr Ra Ac Th Pa U Np Pu Am Cm Bk Cf Es Fm Md No
  Lr Rf Db Sg Bh Hs Mt Ds Rg Cn Nh Fl Mc Lv Ts Og`);

/** How many atoms of each element a formula has. It is undefined unless every symbol is real. */
export function atomsIn(formula: string): Map<string, number> | undefined {
  const total = new Map<string, number>();
  // Each part of a hydrate has its own multiplier: CuSO4.5H2O.
  for (const part of formula.split(".")) {
    const [, first = "", rest = ""] = /^(\d*)(.*)$/.exec(part) ?? [];
    const pieces = rest.match(/[A-Z][a-z]?|\d+|./g) ?? [];
    const multipliers = [Number(first || 1)];
    let count = 1;
    for (const piece of pieces.toReversed()) {
      const times = count * (multipliers.at(-1) ?? NaN);
      count = /^\d/.test(piece) ? Number(piece) : 1;
      if (piece === ")") multipliers.push(times);
      else if (piece === "(") multipliers.pop();
      else if (ELEMENTS.has(piece)) total.set(piece, (total.get(piece) ?? 0) + times);
      else if (!/^[1-9]/.test(piece)) return undefined;
    }
    if (multipliers.length !== 1) return undefined;
  }
  return total.size > 0 ? total : undefined;
}

/** In how many ways a text could be given capitals to make symbols: one for h2o, two for co2. */
export function countCapitalisations(formula: string): number {
  const isSymbol = (letters: string): boolean =>
    ELEMENTS.has(letters.charAt(0).toUpperCase() + letters.slice(1).toLowerCase());
  const ways = [1];
  for (let end = 1; end <= formula.length; end++) {
    const last = formula.charAt(end - 1);
    const alone = /[a-z]/i.test(last) && !isSymbol(last) ? 0 : (ways[end - 1] ?? 0);
    ways[end] =
      alone + (end > 1 && isSymbol(formula.slice(end - 2, end)) ? (ways[end - 2] ?? 0) : 0);
  }
  return ways.at(-1) ?? 0;
}

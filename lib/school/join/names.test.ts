import { expect, test } from "vitest";
import { whoIs } from "./names";

const LIST = [
  "Åse Ødegård",
  "Łukasz Weiß",
  "Đorđe Sæther",
  "Bjørn Li",
  "Bjorn Aas",
  "Søren A",
  "Søren B",
];
const meant = (typed) =>
  whoIs(
    typed,
    LIST.map((name) => ({ name })),
  ).map(({ name }) => name);

test.each([
  ["Ase Odegard", ["Åse Ødegård"]],
  ["aase oedegaard", ["Åse Ødegård"]],
  ["Odegaard", ["Åse Ødegård"]],
  ["Ase O", ["Åse Ødegård"]],
  ["Lukasz Weiss", ["Łukasz Weiß"]],
  ["Djordje Saether", ["Đorđe Sæther"]],
  ["Bjørn", ["Bjørn Li"]],
  ["Bjorn L", ["Bjørn Li"]],
  ["Bjørn Ås", ["Bjorn Aas"]],
  ["Soren", ["Søren A", "Søren B"]],
  ["Ase Odegardsen", []],
  ["Ose", []],
])("%s may be %j", (typed, names) => {
  expect(meant(typed)).toEqual(names);
});

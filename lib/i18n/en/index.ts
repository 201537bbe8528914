import { account } from "./account";
import { common } from "./common";
import { editor } from "./editor";
import { home } from "./home";
import { library } from "./library";
import { marking } from "./marking";
import { mastermind } from "./mastermind";
import { mastermindCoach } from "./mastermind-coach";
import { mastermindHelp } from "./mastermind-help";
import { paper } from "./paper";
import { questions } from "./questions";
import { round } from "./round";
import { results } from "./results";
import { setup } from "./setup";
import { show } from "./show";
import { transfer } from "./transfer";

export const en = {
  account,
  common,
  editor,
  home,
  library,
  marking,
  mastermind,
  mastermindCoach,
  mastermindHelp,
  paper,
  questions,
  results,
  round,
  setup,
  show,
  transfer,
};

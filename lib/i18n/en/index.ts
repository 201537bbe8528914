import { account } from "./account";
import { aliens } from "./aliens";
import { common } from "./common";
import { editor } from "./editor";
import { exporting } from "./exporting";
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
import { simon } from "./simon";
import { spacemaths } from "./spacemaths";
import { transfer } from "./transfer";
import { worksheet } from "./worksheet";

export const en = {
  account,
  aliens,
  common,
  editor,
  exporting,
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
  simon,
  spacemaths,
  transfer,
  worksheet,
};

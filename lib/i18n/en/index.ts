import { account } from "./account";
import { admin } from "./admin";
import { aliens } from "./aliens";
import { classes } from "./classes";
import { common } from "./common";
import { editor } from "./editor";
import { exporting } from "./exporting";
import { history } from "./history";
import { home } from "./home";
import { household } from "./household";
import { join } from "./join";
import { library } from "./library";
import { marking } from "./marking";
import { marks } from "./marks";
import { master } from "./master";
import { mastermind } from "./mastermind";
import { mastermindCoach } from "./mastermind-coach";
import { mastermindHelp } from "./mastermind-help";
import { paper } from "./paper";
import { practice } from "./practice";
import { pupil } from "./pupil";
import { questions } from "./questions";
import { results } from "./results";
import { rooms } from "./rooms";
import { round } from "./round";
import { screen } from "./screen";
import { setup } from "./setup";
import { sharing } from "./sharing";
import { show } from "./show";
import { simon } from "./simon";
import { spacemaths } from "./spacemaths";
import { transfer } from "./transfer";
import { tv } from "./tv";
import { worksheet } from "./worksheet";

export const en = {
  account,
  admin,
  aliens,
  classes,
  common,
  editor,
  exporting,
  history,
  home,
  household,
  join,
  library,
  marking,
  marks,
  master,
  mastermind,
  mastermindCoach,
  mastermindHelp,
  paper,
  practice,
  pupil,
  questions,
  results,
  rooms,
  round,
  screen,
  setup,
  sharing,
  show,
  simon,
  spacemaths,
  transfer,
  tv,
  worksheet,
};

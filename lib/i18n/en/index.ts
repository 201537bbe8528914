import { account } from "./account/account";
import { admin } from "./account/admin";
import { aliens } from "./spacemaths/aliens";
import { classes } from "./school/classes";
import { common } from "./common";
import { editor } from "./authoring/editor";
import { exporting } from "./authoring/exporting";
import { history } from "./family/history";
import { home } from "./family/home";
import { household } from "./family/household";
import { join } from "./school/join";
import { library } from "./authoring/library";
import { marking } from "./judge/marking";
import { marks } from "./school/marks";
import { master } from "./show/master";
import { mastermind } from "./mastermind/mastermind";
import { mastermindCoach } from "./mastermind/coach";
import { mastermindHelp } from "./mastermind/help";
import { paper } from "./authoring/paper";
import { practice } from "./family/practice";
import { pupil } from "./school/pupil";
import { questions } from "./quiz/questions";
import { results } from "./show/results";
import { rooms } from "./school/rooms";
import { review } from "./play/review";
import { round } from "./play/round";
import { projector } from "./school/projector";
import { setup } from "./show/setup";
import { sharing } from "./authoring/sharing";
import { show } from "./show/show";
import { simon } from "./simon/simon";
import { spacemaths } from "./spacemaths/spacemaths";
import { importing } from "./authoring/importing";
import { bigScreen } from "./show/big-screen";
import { worksheet } from "./spacemaths/worksheet";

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
  review,
  rooms,
  round,
  projector,
  setup,
  sharing,
  show,
  simon,
  spacemaths,
  importing,
  bigScreen,
  worksheet,
};

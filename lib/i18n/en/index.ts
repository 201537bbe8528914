import { account } from "./account/account";
import { admin } from "./account/admin";
import { editor } from "./authoring/editor";
import { exporting } from "./authoring/exporting";
import { importing } from "./authoring/importing";
import { library } from "./authoring/library";
import { paper } from "./authoring/paper";
import { sharing } from "./authoring/sharing";
import { common } from "./common";
import { history } from "./family/history";
import { home } from "./family/home";
import { household } from "./family/household";
import { night } from "./family/night";
import { practice } from "./family/practice";
import { marking } from "./judge/marking";
import { readings } from "./judge/readings";
import { mastermindCoach } from "./mastermind/coach";
import { mastermindHelp } from "./mastermind/help";
import { mastermind } from "./mastermind/mastermind";
import { review } from "./play/review";
import { round } from "./play/round";
import { answering } from "./quiz/answering";
import { questions } from "./quiz/questions";
import { classes } from "./school/classes";
import { join } from "./school/join";
import { marks } from "./school/marks";
import { paperMarks } from "./school/paper-marks";
import { projector } from "./school/projector";
import { pupil } from "./school/pupil";
import { release } from "./school/release";
import { rooms } from "./school/rooms";
import { sitting } from "./school/sitting";
import { bigScreen } from "./show/big-screen";
import { master } from "./show/master";
import { results } from "./show/results";
import { setup } from "./show/setup";
import { show } from "./show/show";
import { simon } from "./simon/simon";
import { aliens } from "./spacemaths/aliens";
import { spacemaths } from "./spacemaths/spacemaths";
import { worksheet } from "./spacemaths/worksheet";
import { togetherHost } from "./together/host";
import { togetherPhone } from "./together/phone";
import { together } from "./together/together";
import { togetherBoard } from "./together/board";
import { togetherOptions } from "./together/options";

export const en = {
  account,
  admin,
  aliens,
  answering,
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
  night,
  paper,
  paperMarks,
  practice,
  pupil,
  questions,
  readings,
  release,
  results,
  review,
  rooms,
  round,
  projector,
  setup,
  sharing,
  show,
  simon,
  sitting,
  spacemaths,
  together,
  togetherBoard,
  togetherPhone,
  importing,
  bigScreen,
  togetherOptions,
  worksheet,
  togetherHost,
};

// Starts the page.

import { setUpCatalogue } from "./catalogue.js";
import { showCrash } from "./dialogs/crash.js";
import { setUpDialogs, setUpOnDemand } from "./dialogs/frame.js";
import { setUpGenerator } from "./dialogs/generate.js";
import { setUpHelp } from "./dialogs/help.js";
import { setUpOpen } from "./dialogs/open.js";
import { setUpSize } from "./dialogs/size.js";
import { byId } from "./dom.js";
import { welcome } from "./first-visit.js";
import { setUpIntake } from "./intake.js";
import { isEmbedded, isExplained, setUpAddress, wholePageAddress } from "./keeping/address.js";
import { setUpAutosave } from "./keeping/autosave.js";
import { restoreLastMaze } from "./keeping/last-maze.js";
import { setUpNameField } from "./keeping/name-field.js";
import { setUpNames } from "./keeping/names.js";
import { setUpTab } from "./keeping/tab.js";
import { setUpKeys } from "./keys.js";
import { setUpMessages, tellUnloaded } from "./messages.js";
import { openSavedMaze } from "./offline.js";
import { setUpAlgorithms } from "./panels/algorithms.js";
import { setUpAnnouncer } from "./panels/announcer.js";
import { setUpAnswer } from "./panels/answer.js";
import { setUpChips } from "./panels/chips.js";
import { setUpFindings } from "./panels/findings.js";
import { setUpGoal } from "./panels/goal.js";
import { setUpInspector } from "./panels/inspector.js";
import { setUpPad } from "./panels/pad.js";
import { setUpParameters } from "./panels/parameters.js";
import { setUpProgram } from "./panels/program.js";
import { setUpPseudocode } from "./panels/pseudocode.js";
import { setUpQueues } from "./panels/queue.js";
import { setUpSteps } from "./panels/step.js";
import { setUpTabs } from "./panels/tabs.js";
import { setUpWalk } from "./panels/walk.js";
import { setUpPaper } from "./paper.js";
import { setUpPreferences, startingLanguage } from "./preferences.js";
import { setUpPresenting } from "./presenting.js";
import { setUpPuzzleChoice } from "./puzzle-choice.js";
import { loadPuzzleOfLink } from "./puzzle-loader.js";
import { setUpCases } from "./reading/cases.js";
import { setUpRegion } from "./region.js";
import { startSession } from "./session.js";
import { setUpStage } from "./stage.js";
import { setUpTeaching } from "./teaching.js";
import { setUpTextBox } from "./text-box.js";
import { setUpTools } from "./tools.js";
import { setUpTransport } from "./transport.js";

async function main() {
  const embedded = isEmbedded();
  document.body.classList.toggle("embed", embedded);
  if (embedded && isExplained()) {
    document.body.classList.add("explained");
    byId("queues").after(byId("steps"));
  }
  setUpDialogs();
  await startSession(showCrash, startingLanguage(embedded));
  const linked = loadPuzzleOfLink(location.hash);
  const chooseAgain = setUpPreferences(embedded);
  if (!embedded) {
    await restoreLastMaze();
    chooseAgain();
  }
  await linked;
  setUpCatalogue(embedded);
  if (!embedded) {
    setUpAutosave();
    setUpNameField();
    setUpCases();
    setUpTextBox();
    setUpIntake();
    setUpPaper();
  }
  byId("open-whole", HTMLAnchorElement).href = wholePageAddress();
  setUpNames();
  setUpMessages();
  setUpTools();
  setUpSize();
  setUpRegion();
  setUpAnswer();
  setUpParameters();
  setUpPuzzleChoice();
  setUpAlgorithms();
  setUpChips();
  setUpGoal();
  setUpSteps();
  setUpQueues();
  setUpPseudocode();
  setUpInspector();
  setUpFindings();
  setUpProgram(() => import("./program-run.js"));
  setUpWalk();
  setUpPad();
  setUpTeaching();
  setUpTabs();
  setUpPresenting();
  setUpGenerator();
  setUpHelp();
  setUpOpen();
  setUpOnDemand("share", () => import("./dialogs/share.js").then((it) => it.setUpShare()), tellUnloaded);
  setUpKeys(embedded);
  byId("splash").remove();
  byId("app").hidden = false;
  setUpTransport();
  setUpStage(embedded);
  await openSavedMaze();
  setUpAddress(embedded);
  if (!embedded) setUpTab();
  setUpAnnouncer();
  if (!embedded) welcome();
}

// `boot.js` explains a failure to start.
if (typeof WebAssembly === "object") main();

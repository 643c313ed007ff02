// Every part of the page's text. Each has the same keys in `english` and in `chinese`.

import * as checker from "./checker.js";
import * as drawing from "./drawing.js";
import * as generalEnglish from "./en.js";
import * as family from "./family.js";
import * as figures from "./figures.js";
import * as generator from "./generator.js";
import * as handout from "./handout.js";
import * as keys from "./keys.js";
import * as library from "./library.js";
import * as names from "./names.js";
import * as orders from "./orders.js";
import * as ownPuzzle from "./own-puzzle.js";
import * as panel from "./panel.js";
import * as program from "./program.js";
import * as reading from "./reading.js";
import * as readingLate from "./reading-late.js";
import * as strip from "./strip.js";
import * as teaching from "./teaching.js";
import * as wave from "./wave.js";
import * as generalChinese from "./zh.js";

/** In the first load, in one language. */
export const AT_ONCE = /** @type {const} */ ([
  { ...generalEnglish, ...generalChinese },
  drawing,
  family,
  handout,
  names,
  orders,
  ownPuzzle,
  panel,
  reading,
  wave,
]);

/** Each comes with a feature that loads on demand, and that hands it to `addText`. */
export const ON_DEMAND = /** @type {const} */ ([
  // One to a line.
  checker,
  figures,
  generator,
  keys,
  library,
  program,
  strip,
  readingLate,
  teaching,
]);

// conda-forge, which a package mirror may offer where rustup and GitHub cannot be reached.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { findPrograms, say, succeeds } from "./commands.js";

export function findConda() {
  // On Windows, conda is a batch file on PATH; these variables name the real program.
  const activated = [process.env.MAMBA_EXE, process.env.CONDA_EXE];
  const onPath = ["micromamba", "mamba", "conda"].flatMap((name) => findPrograms(name));
  return [...onPath, ...activated].find((file) => file && existsSync(file));
}

/**
 * Where an environment has its programs.
 * @param {string} prefix
 */
export const programFolders = (prefix) => [join(prefix, "bin"), join(prefix, "Library", "bin")];

/**
 * Does nothing where there is no conda.
 * @param {string} prefix
 * @param {string[]} packages
 */
export function installFromConda(prefix, packages) {
  const conda = findConda();
  if (!conda) return;
  say(`Installing ${packages.join(", ")} from conda-forge into ${prefix}`);
  succeeds(conda, [
    "create",
    "-y",
    "-q",
    "-p",
    prefix,
    "--override-channels",
    "-c",
    "conda-forge",
    ...packages,
  ]);
}

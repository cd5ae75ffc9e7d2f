// npm's `prepare` script. dist/ is not in git, so packing and installing from a git URL must build it.

import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { sep } from "node:path";

const { BRICKFALL_BUILT, INIT_CWD = ".", npm_command: command = "" } = process.env;

// npm also runs this after installing the checkout's own tools, which the build itself asks it to do.
const startedHere = (realpathSync(INIT_CWD) + sep).startsWith(realpathSync(".") + sep);
const installingTools = startedHere && ["ci", "install"].includes(command);

if (!BRICKFALL_BUILT && !installingTools) {
  // Standard output belongs to npm, which may be printing JSON.
  const { status, error } = spawnSync("sh", ["dev", "build"], { stdio: ["ignore", 2, 2] });
  if (error) console.error(`Building Brickfall needs a POSIX shell: ${error.message}`);
  process.exitCode = status ?? 1;
}

// What a page costs a phone depends on the machine, so it is given as a ratio to an earlier release in the same run.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/** Any commit will do, as in `BENCH_AGAINST=main npm run bench -- combo`. */
export const PAST_RELEASE = process.env.BENCH_AGAINST ?? "32ad44b";

/** Builds it from git history, once, with its own packages. Returns the folder. */
export function buildPastRelease(): string {
  const commit = execFileSync("git", ["rev-parse", "--verify", `${PAST_RELEASE}^{commit}`], { encoding: "utf8" });
  // Outside the work tree, where no tool will take it for source.
  const cwd = join(homedir(), ".cache", "matchbox-bench", commit.trim());
  if (!existsSync(join(cwd, "dist/worker/miniflare.json"))) {
    mkdirSync(cwd, { recursive: true });
    const input = execFileSync("git", ["archive", commit.trim()], { maxBuffer: Infinity });
    execFileSync("tar", ["-x"], { cwd, input });
    execFileSync(process.execPath, ["scripts/run.js", "node", "scripts/build-worker.js"], { cwd, stdio: [0, 2, 2] });
  }
  return cwd;
}

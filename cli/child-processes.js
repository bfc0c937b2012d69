import { spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";

/** The shell's input closes only when this process is gone. A signal to the whole terminal must not end the wait. */
const KILL_ONCE_INPUT_CLOSES = 'trap "" HUP INT QUIT TERM; read -r line; kill -KILL "$0"';

/**
 * Makes every program that this process starts from now on end with it. A process that is killed or crashes runs no
 * exit hook, so a shell waits beside each child to do that. Miniflare does not show its workerd, but Node announces it.
 */
export function endChildrenWithThisProcess() {
  // Windows needs none: Node puts its children in a job there, which the system ends with it.
  if (process.platform === "win32") return;
  subscribe("child_process", (message) => {
    const { process: child } = /** @type {{process: import("node:child_process").ChildProcess}} */ (message);
    child.once("spawn", () => {
      if (child.spawnargs.includes(KILL_ONCE_INPUT_CLOSES)) return;
      const shell = spawn("/bin/sh", ["-c", KILL_ONCE_INPUT_CLOSES, `${child.pid}`], {
        stdio: ["pipe", "ignore", "ignore"],
      });
      // A dead child's id may be given to another program.
      child.once("exit", () => shell.kill("SIGKILL"));
    });
  });
}

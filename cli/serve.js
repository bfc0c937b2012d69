import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { renderUnicodeCompact } from "uqr";
import { claimFolder } from "./data-folder.js";
import { openFrontDoor } from "./front-door.js";
import { STOP_SIGNALS } from "./hand-over.js";
import { claimPort, lanAddress } from "./network.js";

const DIST = fileURLToPath(new URL("../dist/", import.meta.url));

/** @param {import("./flags.js").Flags} flags */
export async function serve({ port: wanted, data, lan }) {
  // Every move is on disk before anyone hears of it, so there is nothing to finish. Miniflare ends workerd as we exit.
  for (const signal of STOP_SIGNALS) process.on(signal, () => process.exit(0));

  const folder = data && (await claimFolder(data));
  const port = await claimPort(wanted, lan ? "0.0.0.0" : "127.0.0.1");
  const inviteOrigin = lan ? `http://${lanAddress()}:${port}` : "";
  const runtime = await startRuntime(lan ? 0 : port, folder, inviteOrigin);
  if (lan) await openFrontDoor(port, Number(runtime.port));

  console.log(`Matchbox is ready at http://localhost:${port}`);
  if (lan)
    console.log(
      `On this network, open ${inviteOrigin} or scan:\n\n${renderUnicodeCompact(inviteOrigin, { border: 2 })}\n`,
    );
  else console.log("Only this computer can reach it. Add --lan to let phones join.");
  console.log(folder ? `Rooms are kept in ${folder}.` : "Rooms last until it stops. Add --data DIR to keep them.");
  console.log("Press Ctrl-C to stop.");
}

/**
 * @param {number} port
 * @param {string | undefined} folder
 * @param {string} inviteOrigin
 */
function startRuntime(port, folder, inviteOrigin) {
  const built = JSON.parse(readFileSync(join(DIST, "worker", "miniflare.json"), "utf8"));
  const options = convertV4MiniflareOptions({
    ...built,
    // Rooms are filed on disk under this name.
    name: "matchbox",
    modules: true,
    script: readFileSync(join(DIST, "worker", "worker.js"), "utf8"),
    assets: { ...built.assets, directory: join(DIST, "web") },
    bindings: { INVITE_ORIGIN: inviteOrigin },
    host: "127.0.0.1",
    port,
    resourcePersistencePath: folder,
    // Otherwise Miniflare fetches sample request data from Cloudflare.
    cf: false,
    logRequests: false,
  });
  return new Miniflare(options).ready;
}

import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { renderUnicodeCompact } from "uqr";
import { claimFolder, runtimeLog, troubleWith } from "./data-folder.js";
import { noteAddress } from "./folder-lock.js";
import { openFrontDoor } from "./front-door.js";
import { STOP_SIGNALS } from "./hand-over.js";
import { claimPort, lanAddress } from "./network.js";
import { sweepFiles } from "./room-files.js";

const DIST = fileURLToPath(new URL("../dist/", import.meta.url));
const SWEEP_EVERY = 30_000;

/** @param {import("./flags.js").Flags} flags */
export async function serve({
  port: wanted,
  data,
  lan,
  "no-spare-copies": noSpareCopies,
  "no-photos": noPhotos,
  contact,
}) {
  // Every move is on disk before anyone hears of it, so there is nothing to finish. Miniflare ends workerd as we exit.
  for (const signal of STOP_SIGNALS) process.on(signal, () => process.exit(0));

  const folder = claimFolder(data);
  const port = await claimPort(wanted, lan ? "0.0.0.0" : "127.0.0.1");
  const inviteOrigin = lan ? `http://${lanAddress()}:${port}` : "";
  const log = runtimeLog(folder);
  const runtime = await startRuntime({
    port: lan ? 0 : port,
    folder,
    inviteOrigin,
    noSpareCopies,
    noPhotos,
    contact,
    log,
  });
  if (lan) await openFrontDoor(port, Number((await runtime.ready).port));
  setInterval(() => sweepFiles(folder).catch(log), SWEEP_EVERY);

  const address = `http://localhost:${port}`;
  noteAddress(folder, address);
  console.log(`Matchbox is ready at ${address}`);
  if (lan)
    console.log(
      `On this network, open ${inviteOrigin} or scan:\n\n${renderUnicodeCompact(inviteOrigin, { border: 2 })}\n`,
    );
  else console.log("Only this computer can reach it. Add --lan to let phones join.");
  console.log(`Rooms are kept in ${folder}.`);
  console.log("Press Ctrl-C to stop.");
}

/** @param {{port: number, folder: string, inviteOrigin: string, noSpareCopies?: boolean | undefined, noPhotos?: boolean | undefined, contact?: string | undefined, log: (line: {message: string}) => void}} settings */
export async function startRuntime({ port, folder, inviteOrigin, noSpareCopies, noPhotos, contact = "", log }) {
  const built = JSON.parse(readFileSync(join(DIST, "worker", "miniflare.json"), "utf8"));
  let isReady = false;
  const options = convertV4MiniflareOptions({
    ...built,
    // Rooms are filed on disk under this name.
    name: "matchbox",
    modules: true,
    script: readFileSync(join(DIST, "worker", "worker.js"), "utf8"),
    assets: { ...built.assets, directory: join(DIST, "web") },
    bindings: {
      INVITE_ORIGIN: inviteOrigin,
      SPARE_COPIES: noSpareCopies ? "off" : "on",
      PHOTOS: noPhotos ? "off" : "on",
      CONTACT: contact,
      // A flag would show in the list of processes.
      OWNER_SECRET: process.env.MATCHBOX_OWNER_SECRET ?? "",
    },
    host: "127.0.0.1",
    port,
    resourcePersistencePath: folder,
    // Otherwise Miniflare fetches sample request data from Cloudflare.
    cf: false,
    logRequests: false,
    // What it logs as it fails to start is also in the error.
    handleStructuredLogs: (/** @type {{message: string}} */ line) => isReady && log(line),
  });
  try {
    const runtime = new Miniflare(options);
    await runtime.ready;
    isReady = true;
    return runtime;
  } catch (error) {
    // Miniflare keeps files of its own in the system's temporary folder, and that may be the one at fault.
    const { path = folder, message } = /** @type {NodeJS.ErrnoException} */ (error);
    if (!path.startsWith(folder) && path.startsWith(tmpdir()))
      throw new Error(
        `Matchbox cannot write to ${tmpdir()}, so free some space there or set TMPDIR to another folder.`,
      );
    throw new Error(troubleWith(folder, error) ?? message);
  }
}

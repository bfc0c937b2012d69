import { parseArgs } from "node:util";

export const HELP = `Matchbox: table games for friends, each on their own phone.

Usage: matchbox [options]

  --port N           The port to listen on (8787; 0 picks a free one).
  --data DIR         Keep rooms in this folder, instead of your own data folder.
  --lan              Let phones on the local network join. Without it, only this computer can.
  --no-spare-copies  Do not offer to keep spare copies of players' decks and results.
  --no-photos        Take no photos into rooms. They can still be played on one device.
  --contact TEXT     How players can reach you, for the privacy page.
  --help             Show this.
  --version          Show the version.

With MATCHBOX_OWNER_SECRET set, you can delete any room by its code: see docs/hosting.md.`;

/** @typedef {{port: number, data?: string, lan?: boolean, "no-spare-copies"?: boolean, "no-photos"?: boolean, contact?: string, help?: boolean, version?: boolean}} Flags */

/**
 * @param {string[]} args
 * @returns {Flags}
 */
export function readFlags(args) {
  const { port, ...flags } = parse(args);
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new Error(`--port takes a number from 0 to 65535, not "${port}".`);
  if (flags.data === "") throw new Error("--data takes the name of a folder.");
  return { ...flags, port: Number(port) };
}

/** @param {string[]} args */
function parse(args) {
  try {
    return parseArgs({
      args,
      options: {
        port: { type: "string", default: "8787" },
        data: { type: "string" },
        lan: { type: "boolean" },
        "no-spare-copies": { type: "boolean" },
        "no-photos": { type: "boolean" },
        contact: { type: "string" },
        help: { type: "boolean", short: "h" },
        version: { type: "boolean", short: "v" },
      },
    }).values;
  } catch (error) {
    const [problem] = /** @type {Error} */ (error).message.split(/\.\s|\n/);
    throw new Error(`${problem}; see matchbox --help.`);
  }
}

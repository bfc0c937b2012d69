// The benchmark has its own lockfile, so that nothing else in the project installs the peer.
import { installIfNeeded } from "../scripts/install.js";

installIfNeeded(import.meta.dirname);
await import("./main.ts");

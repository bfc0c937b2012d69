import { expect, test } from "vitest";
import { defaultFolder } from "../../cli/data-folder.js";

test.each([
  ["linux", {}, "/ann/.local/share/matchbox"],
  ["linux", { XDG_DATA_HOME: "/data" }, "/data/matchbox"],
  ["linux", { XDG_DATA_HOME: "" }, "/ann/.local/share/matchbox"],
  ["linux", { XDG_DATA_HOME: "relative" }, "/ann/.local/share/matchbox"],
  ["darwin", {}, "/ann/Library/Application Support/Matchbox"],
  ["win32", { LOCALAPPDATA: "/local" }, "/local/Matchbox"],
  ["win32", {}, "/ann/AppData/Local/Matchbox"],
])("on %s with %j, rooms are kept in %s", (platform, env, folder) => {
  expect(defaultFolder(platform, env, "/ann")).toBe(folder);
});

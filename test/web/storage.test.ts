import { expect, test } from "vitest";
import { deviceStore } from "../../web/device/storage.ts";
import { stubLocalStorage } from "./local-storage.ts";

test.each([
  ["broken JSON", "{"],
  ["null", "null"],
  ["a later version", '{"version":2,"value":"Later"}'],
])("storage that holds %s counts as empty", (_, text) => {
  stubLocalStorage({ "matchbox:name": text });
  expect(deviceStore.read("name")).toBeUndefined();
});

test("a value that cannot be saved is held in memory, and counts as unsaved until that key is written", () => {
  stubLocalStorage();
  localStorage.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
  expect([deviceStore.write("name", "Sam"), deviceStore.read("name")]).toEqual([false, "Sam"]);

  delete localStorage.setItem;
  deviceStore.write("muted", true);
  expect(deviceStore.isSaved("name")).toBe(false);
  deviceStore.write("name", "Kim");
  expect(deviceStore.isSaved("name")).toBe(true);
});

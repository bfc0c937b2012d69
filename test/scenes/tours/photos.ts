// Photos: a deck of them is made, a room gathers more, and they are played.
import { cameraFile } from "../../support/camera.ts";
import { FAMILY, flipsFor } from "../guests.ts";
import { holdAt } from "../wire.ts";
import { activate, choose, tap } from "../words.ts";

const BROKEN = { name: "0042", mimeType: "", buffer: Buffer.from("?") };

async function pick(page, numbers, ...more) {
  const files = await Promise.all(numbers.map((number) => cameraFile(number, { width: 400 })));
  await page.setInputFiles("[type=file]", [...files, ...more]);
}

export async function photos({ gather, phone, phoneOf, show }) {
  const maker = await phone();
  await maker.goto("/deck/photos");
  await show("empty", maker, ".photo-editor_fan");
  await pick(maker, [0, 1, 2, 3], BROKEN);
  await show("deck", maker, ".photo-editor_problem");
  await activate(maker.locator("button.tiles_tile").first());
  await choose(maker, "Another photo");
  await show("card", maker, ".cropper img");

  const { host, people, deal, move } = await gather("match-maker", FAMILY.slice(0, 2));
  const [page, guest] = [await phoneOf(host), await phoneOf(people[1])];
  await host.do({ type: "collect-photos", collects: true });
  await show("asked", guest, "text=Your photos can be on the cards");
  await tap(guest, "Add photos");
  await pick(guest, [0, 1, 2, 3]);
  await show("offer", guest, "text=Send to the host");
  await tap(guest, "Send to the host");
  await tap(page, "Look");
  await pick(page, [4, 5]);
  await show("offered", page, ".host-dialog_offered img");
  await page.locator("button.tiles_tile").nth(1).waitFor();
  await tap(page, "Add all");
  await tap(page, "Use these photos");
  await host.until(({ room }) => room.deck);

  await deal({ level: "tiny", clock: "off" });
  await page.locator(".match-maker-grid_place").first().waitFor();
  const release = await holdAt([page], ({ up }) => up.length === 2);
  while (host.game.up.length < 2) await move((person) => ({ card: flipsFor(person).unsure }));
  await show("board", page, ".match-maker-card_face img");
  await release();
}

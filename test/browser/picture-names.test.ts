import { expect, test } from "vitest";
import { button, memberNames, sees, tap } from "./support/pages.ts";
import { useParty } from "./support/party.ts";

const party = useParty();

test("a child sees who invites, joins by a picture, and is remembered by it", async () => {
  const host = await party.clients.host("match-maker", "Mum");
  await host.do({ type: "set-mark", mark: "red star" });
  const child = await party.device();
  await child.goto(`/join/${host.room.code}`);
  await sees(child, "Mum invites you to play");
  await tap(child, "Use a picture");
  await button(child, "red heart").waitFor();
  expect(await button(child, "red star").count()).toBe(0);
  await tap(child, "yellow duck");
  await expect.poll(() => memberNames(child)).toEqual(["Mum", "Yellow duck"]);

  await host.do({ type: "rename", member: host.room.members[1].id, name: "Mia" });
  expect(host.room.members[1]).toMatchObject({ name: "Mia", mark: "yellow duck" });

  const next = await party.clients.host();
  await child.goto(`/join/${next.room.code}`);
  await tap(child, "Continue as Yellow duck");
  await next.until(({ room }) => room.members[1]?.mark === "yellow duck");
});

test("Pass and play remembers a picture as a name, and one beside a name", async () => {
  const page = await party.device();
  const marks = () =>
    page.locator(".names-page_picture use").evaluateAll((all) => all.map((one) => one.href.baseVal.split("#")[1]));
  await page.goto("/play/match-maker/together");
  await page.getByLabel("Player 1", { exact: true }).fill("Dad");
  for (const [seat, picture] of ["blue boat", "pink rabbit"].entries()) {
    await tap(page, `Picture for seat ${seat + 1}`);
    await tap(page, picture);
  }
  await tap(page, "Next");
  await tap(page, "Deal");
  await page
    .locator(".scores", { hasText: /Dad.*Pink rabbit/s })
    .locator("[href$=blue-boat]")
    .waitFor({ state: "attached" });

  await page.goto("/play/matchstix/together");
  await tap(page, "Start a new game");
  await expect.poll(marks).toEqual(["blue-boat", "pink-rabbit"]);
  await page.getByLabel("Player 1", { exact: true }).fill("Mum");
  await expect.poll(marks).toEqual(["pink-rabbit"]);
});

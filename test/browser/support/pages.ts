// What a person does on the app's screens, and what they read there.

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const tap = (scope, name) => button(scope, name).click();
export const sees = (scope, text) => scope.getByText(text).first().waitFor();
export const seesHeading = (page, name) => page.getByRole("heading", { name }).waitFor();

/** The line that sums up a host's choices. */
export const summary = (page) => page.locator(".set-up_line");

/** Does `act` among the choices that open from that line. */
export async function amongMoreChoices(page, act) {
  const dialog = page.getByRole("dialog", { name: "More choices" });
  await summary(page).click();
  await dialog.waitFor();
  await act(dialog);
  await tap(dialog, "Done");
}

/** Picks a radio button, and looks behind the summary for one that is not in view. */
export async function choose(page, name) {
  const radio = page.getByRole("radio", { name, exact: true });
  await radio.or(summary(page)).first().waitFor();
  await ((await radio.count()) ? radio.click() : amongMoreChoices(page, () => radio.click()));
}

export const select = (page, name, label) =>
  amongMoreChoices(page, (more) => more.getByLabel(name).selectOption({ label }));

export const members = (scope) => scope.getByRole("list", { name: "Players" }).getByRole("listitem");
export const memberNames = (scope) => members(scope).locator("bdi").allTextContents();
export const scores = (page) => page.getByRole("list", { name: "Scores" });
export const places = (page) => page.getByRole("list", { name: "Places" }).getByRole("listitem");

const inRoom = (page) => button(page, "Room and players").waitFor();

export async function enterName(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Your name").press("Enter");
}

/** Hosts a room from the home page, and gives its code. */
export async function hostRoom(page, name, game = "Match Maker") {
  await page.goto("/");
  await tap(page.getByRole("region", { name: game }), "Host");
  await enterName(page, name);
  await inRoom(page);
  return page.url().split("/").pop();
}

export async function joinRoom(page, code, name) {
  await page.goto(`/join/${code}`);
  await enterName(page, name);
  await inRoom(page);
  return page;
}

export async function watchRoom(page, code) {
  await page.goto(`/watch/${code}`);
  await sees(page, code);
  return page;
}

/** From the lobby to the board. `choices` are labels of the table's options. */
export async function startAndDeal(host, ...choices) {
  await tap(host, "Start");
  for (const choice of choices) await choose(host, choice);
  await tap(host, "Deal");
  await host.locator("[data-board]").waitFor();
}

export async function openMenu(page) {
  await tap(page, "Room and players");
  return page.getByRole("dialog", { name: "Room and players" });
}

/** The host's menu, with what is seldom wanted in view too. */
export async function openSettings(page) {
  const menu = await openMenu(page);
  await tap(menu, "Room settings");
  return menu;
}

/** Taps a name in the menu, or in a list that is in view, and then each of `tools`. */
export async function useTools(page, name, ...tools) {
  const lists = (await page.getByRole("dialog").count()) ? page.getByRole("dialog") : page;
  await lists.getByRole("listitem").getByRole("button").getByText(name, { exact: true }).click();
  for (const tool of tools) await tap(page.getByRole("dialog", { name, exact: true }), tool);
}

/** The same from a game, or anywhere else. The menu is left open. */
export async function useToolsInMenu(page, name, ...tools) {
  const menu = await openMenu(page);
  await menu.waitFor();
  await useTools(page, name, ...tools);
  return menu;
}

/** A lobby on two phones, with Sam as host. */
export async function samAndAlex(party) {
  const [sam, alex] = [await party.device(), await party.device()];
  const code = await hostRoom(sam, "Sam");
  await joinRoom(alex, code, "Alex");
  return { sam, alex, code };
}

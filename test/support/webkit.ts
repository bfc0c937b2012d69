// WebKit, the engine of every browser on an iPhone. Playwright needs a patched one, so this drives the released one by
// plain WebDriver, which is a few HTTP requests: https://w3c.github.io/webdriver/
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram } from "./browsers.ts";
import { startDesktop } from "./desktop.ts";
import { freePort } from "./server.ts";

const PATIENCE = 30_000;

/** Asks again and again until the answer is truthy, and gives that. */
async function eventually(ask, what) {
  let failure = null;
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
    const answer = await ask().catch((error) => {
      failure = error;
    });
    if (answer) return answer;
  }
  throw new Error(`WebKit waited in vain for ${what}`, { cause: failure });
}

/** One window. Its `evaluate` is like Playwright's, so the checks of a scene work on it too. */
export async function launchWebKit() {
  const driver = findProgram("WebKitWebDriver");
  const desktop = await startDesktop();
  const port = await freePort();
  // With no graphics card, painting in layers costs several times as much.
  Object.assign(desktop.env, {
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    NO_AT_BRIDGE: "1",
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
  });
  // Or the window's toolbar keeps it wider than a phone.
  desktop.writeSetting(".config/gtk-3.0/gtk.css", "* { min-width: 0; margin: 0; padding: 0; border: 0 }");
  desktop.run(driver, ["--host=127.0.0.1", `--port=${port}`]);

  async function request(path, body) {
    const init = { method: body ? "POST" : "GET", body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, init);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { args: ["--automation"] } } };
  const { sessionId } = await eventually(() => request("/status"), "its driver")
    .then(() => request("/session", { capabilities }))
    .catch((error) => desktop.stop().then(() => Promise.reject(error)));
  const command = (path, body) => request(`/session/${sessionId}/${path}`, body);

  const evaluate = (inPage, ...args) => command("execute/sync", { script: `return (${inPage})(...arguments)`, args });

  /** A selector is CSS, or XPath if it begins with a slash or a bracket. */
  const find = (selector) =>
    command("element", { using: /^[(/]/.test(selector) ? "xpath" : "css selector", value: selector });
  const act = (selector, action, body) =>
    eventually(
      async () => !(await command(`element/${Object.values(await find(selector))[0]}/${action}`, body)),
      selector,
    );

  async function resize({ width, height }) {
    const [across, down] = await evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await command("window/rect", { x: 0, y: 0, width: width + across, height: height + down });
  }

  return {
    evaluate,
    resize,
    goto: (url) => command("url", { url }),
    reload: () => command("refresh", {}),
    until: (inPage, ...args) => eventually(() => evaluate(inPage, ...args), `${inPage} ${args}`),
    waitFor: (selector) => eventually(() => find(selector), selector),
    /** It waits until the element is there and nothing covers it. */
    click: (selector) => act(selector, "click", {}),
    fill: (selector, text) => act(selector, "clear", {}).then(() => act(selector, "value", { text })),
    chooseFiles: (selector, paths) => act(selector, "value", { text: paths.join("\n") }),
    mouse: (actions) => command("actions", { actions: [{ type: "pointer", id: "mouse", actions }] }),
    close: desktop.stop,
  };
}

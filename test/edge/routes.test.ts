import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { seeded } from "../../src/games/random.ts";
import { drawCode, readsBadly } from "../../src/live/codes.ts";
import { newToken } from "../support/client.ts";
import { alarmOf, connect, create, evict, host, inRoom, newAddress, ORIGIN, request, watch } from "./support.ts";

const post = (body, headers) => request("/api/rooms", { method: "POST", body, headers });
const newRoomBody = (fields) => JSON.stringify({ token: newToken(), game: "match-maker", ...fields });
const failure = async (response) => [response.status, (await response.json()).error.code];

describe("the API", () => {
  test("says that it is healthy", async () => {
    expect(await (await request("/api/health")).json()).toEqual({ ok: true });
  });

  test("describes a room, counting the people present and neither bots nor watchers", async () => {
    const ann = await host();
    await ann.do({ type: "add-bot", level: "easy" });
    await watch(ann.room.code);
    const { code } = ann.room;
    const summary = await (await request(`/api/rooms/${code}`)).json();
    const inviter = { id: ann.you, name: "Host", bot: null, colour: ann.room.members[0].colour };
    expect(summary).toEqual({ code, game: "match-maker", phase: "lobby", people: 1, locked: false, inviter });
  });

  test("reads a code as leniently as a typed one", async () => {
    const code = await create("match-maker", newToken());
    const wide = code.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
    const typed = [
      code.toLowerCase(),
      ` ${code.slice(0, 3)}-${code.slice(3)} `,
      wide,
      `${ORIGIN}/join/${code}?from=chat`,
    ];
    for (const text of typed) {
      expect(await (await request(`/api/rooms/${encodeURIComponent(text)}`)).json()).toMatchObject({ code });
    }
  });

  test("says that a wrong code is wrong, and stores nothing for it", async () => {
    expect(await failure(await request("/api/rooms/BBBBB"))).toEqual([404, "no-such-room"]);
    expect(await failure(await request("/api/rooms/hello"))).toEqual([404, "no-such-room"]);
    const socket = await connect("BBBBB");
    expect(await socket.until(() => socket.closeCode)).toBe(4004);
    expect(await inRoom("BBBBB", ({ storage }) => [...storage.kv.list()])).toEqual([]);
    expect(await alarmOf("BBBBB")).toBeNull();
  });

  test.each([
    ["text", "hello"],
    ["nothing", ""],
    ["a short token", newRoomBody({ token: "short" })],
    ["an unknown game", newRoomBody({ game: "__proto__" })],
  ])("refuses %s as the body of a new room", async (_, body) => {
    expect(await failure(await post(body))).toEqual([400, "bad-request"]);
  });

  test("takes a body of 4 KiB, and not a byte more, even if its length is not declared", async () => {
    expect((await post(newRoomBody().padEnd(4096))).status).toBe(201);
    expect(await failure(await post(newRoomBody().padEnd(4097)))).toEqual([413, "too-large"]);
    expect(await failure(await post(new Blob([newRoomBody().padEnd(4097)]).stream()))).toEqual([413, "too-large"]);
  });

  test("answers an unknown route, and a socket's route without an upgrade, with an error", async () => {
    expect(await failure(await request("/api/nothing"))).toEqual([404, "not-found"]);
    expect(await failure(await request("/api/rooms", { method: "DELETE" }))).toEqual([404, "not-found"]);
    expect(await failure(await request("/api/rooms/BBBBB/socket"))).toEqual([400, "bad-request"]);
  });

  test.each(["https://other.test", "http://matchbox.test", "https://matchbox.test:8443", "null"])(
    "lets no page of %s make a room or open a socket",
    async (Origin) => {
      const code = await create("match-maker", newToken());
      expect(await failure(await post(newRoomBody(), { Origin }))).toEqual([403, "forbidden"]);
      const upgrade = await request(`/api/rooms/${code}/socket`, { headers: { Origin, Upgrade: "websocket" } });
      expect(await failure(upgrade)).toEqual([403, "forbidden"]);
      expect(upgrade.headers.get("X-Content-Type-Options")).toBe("nosniff");
    },
  );

  test("serves its own pages", async () => {
    expect((await post(newRoomBody(), { Origin: ORIGIN })).status).toBe(201);
  });
});

describe("limits for one address", () => {
  /** How many times `attempt` is served before it is refused. The limiter's minute may turn over once on the way. */
  async function servedBeforeRefusal(attempt) {
    for (let served = 0; served <= 240; served++) if ((await attempt()).status === 429) return served;
    return Infinity;
  }

  test("it may make 120 rooms a minute", async () => {
    const headers = { "CF-Connecting-IP": newAddress() };
    const served = await servedBeforeRefusal(() => post(newRoomBody(), headers));
    expect(served).toBeGreaterThanOrEqual(120);
    expect(served).toBeLessThanOrEqual(240);
    expect((await post(newRoomBody())).status).toBe(201);
  });

  let isolates = 0;
  /** Looks codes up with a copy of the module that has seen no request, as a new isolate does. */
  async function newIsolate() {
    const { findRoom } = await import(/* @vite-ignore */ `../../src/edge/room-codes.ts?isolate=${isolates++}`);
    return async (address, code) =>
      (await findRoom({ env, req: { header: () => address } }, code, (room) => room.summary(code))).kind;
  }

  let homes = 0;
  // The block ends with the limiter's minute, which cannot turn over in two tries running.
  test("after 120 wrong codes no isolate tells it of new rooms, and it still reaches its own", {
    retry: 1,
  }, async () => {
    const home = `2001:db8:${++homes}::`;
    const lookUpElsewhere = await newIsolate();
    let hosts = 0;
    const from = () => ({ headers: { "CF-Connecting-IP": home + (++hosts).toString(16) } });
    const [ours, theirs] = [await create("match-maker", newToken()), await create("match-maker", newToken())];
    await request(`/api/rooms/${ours}`, from());

    const served = await servedBeforeRefusal(() => request("/api/rooms/BBBBB", from()));
    expect(served).toBe(120);
    expect(await lookUpElsewhere(`${home}1`, theirs)).toBe("too-fast");
    expect(await failure(await request(`/api/rooms/${theirs}`, from()))).toEqual([429, "too-fast"]);
    expect(await (await request(`/join/${theirs}`, from())).text()).not.toContain("Match Maker on Matchbox");
    expect((await request(`/api/rooms/${ours}`, from())).status).toBe(200);
    expect((await request(`/api/rooms/${theirs}`)).status).toBe(200);
  });

  test("a hundred people on one wifi, each mistyping and then reconnecting, meet none", async () => {
    const headers = { "CF-Connecting-IP": newAddress() };
    const code = await create("match-maker", newToken());
    for (let person = 0; person < 100; person++) {
      expect((await request("/api/rooms/BBBBB", { headers })).status).toBe(404);
      const token = newToken();
      for (let visit = 0; visit < (person < 10 ? 5 : 1); visit++) {
        expect(await (await connect(code, headers)).ask({ type: "join", token, name: `Guest ${person}` })).toBeNull();
      }
    }
  });

  test("a hundred people on one wifi, reconnecting at once to an isolate that knows none of them, meet none", async () => {
    const [address, code] = [newAddress(), await create("match-maker", newToken())];
    const lookUp = await newIsolate();
    // Each asks for the page, the room and its socket.
    const visits = await Promise.all(Array.from({ length: 300 }, () => lookUp(address, code)));
    expect(new Set(visits)).toEqual(new Set(["found"]));
  });
});

test("a room that throws still has its pages, and its socket says that it is in trouble", async () => {
  const code = await create("match-maker", newToken());
  await inRoom(code, ({ storage }) => storage.kv.put("room", { version: 1000 }));
  await evict(code);
  for (const path of [`/join/${code}`, `/watch/${code}`]) {
    const response = await request(path);
    expect([response.status, await response.text()]).toEqual([200, expect.stringContaining('id="app"')]);
  }
  expect(await failure(await request(`/api/rooms/${code}`))).toEqual([500, "server-error"]);
  const socket = await connect(code);
  expect(await socket.until(() => socket.closeCode)).toBe(1011);
});

describe("pages", () => {
  const TAILS = [
    ..."./),!'\"”…。>",
    "",
    "...",
    ").Bring",
    ".Bring",
    "/.Bring",
    "%E2%80",
    "?utm_source=chat.app",
    "&fbclid=a.b",
  ];

  test("an invitation's link preview names the game and the room, however the link arrives", async () => {
    const code = await create("match-maker", newToken());
    const links = [`/join/${code.toLowerCase()}/`, `/JOIN/${code}`, ...TAILS.map((tail) => `/join/${code}${tail}`)];
    for (const link of links) {
      const page = await (await request(link)).text();
      expect(page, link).toMatch(/property="og:title"\s+content="[^"]*Match Maker/);
      expect(page).toMatch(new RegExp(`property="og:description"\\s+content="[^"]*${code}`));
      expect(page).toMatch(new RegExp(`property="og:image"\\s+content="${ORIGIN}/preview.png"`));
      expect(page).toMatch(new RegExp(`property="og:url"\\s+content="${ORIGIN}/join/${code}"`));
    }
  });

  test("an invite's page has the inviter's name as text, its preview never has, and a locked room's has not", async () => {
    const ann = await host();
    await ann.do({ type: "rename", name: "Zed&quot;<b>" });
    const linesWithName = async () =>
      (await (await request(`/join/${ann.room.code}`)).text()).match(/<meta[^<]*Zed[^<]*/g);
    expect(await linesWithName()).toEqual([expect.stringMatching(/^<meta name="room-.*Zed&amp;quot;&lt;b>/)]);
    await ann.do({ type: "lock", locked: true });
    expect(await linesWithName()).toBeNull();
  });

  test("a deck's link preview says that it is one, and no other page's does", async () => {
    expect(await (await request("/deck")).text()).toMatch(/property="og:title"\s+content="A deck of cards/);
    expect(await (await request("/")).text()).not.toContain("A deck of cards");
  });

  test("every link of ours is the app, whatever a chat app or a sentence adds to it", async () => {
    const links = ["/join/BBBBB", "/watch", "/Watch/bbbbb", "/daily/match-maker", "/DAILY/matchstix", "/replay"];
    const home = TAILS.filter((tail) => !tail.startsWith("/")).map((tail) => `/${tail}`);
    for (const link of [...home, ...links.flatMap((start) => TAILS.map((tail) => start + tail))]) {
      expect(await (await request(link)).text(), link).toContain('id="app"');
    }
  });

  test("what is typed into an address stays text", async () => {
    const page = await (await request(`/join/${encodeURIComponent('"><b>x')}'"><b>`)).text();
    expect(page).toContain("og:url");
    expect(page).not.toContain("<b>");
  });

  test.each(["/", "/join/BBBBB", "/watch", "/watch/BBBBB", "/replay"])(
    "%s is the app, with strict headers",
    async (path) => {
      const { status, headers } = await request(path);
      expect([status, headers.get("Content-Type")]).toEqual([200, "text/html; charset=utf-8"]);
      expect(headers.get("Content-Security-Policy")).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
      expect(headers.get("Content-Security-Policy")).not.toMatch(/unsafe|\*/);
      expect(headers.get("X-Content-Type-Options")).toBe("nosniff");
    },
  );

  test("a file that has gone is not answered with a page", async () => {
    for (const path of [
      "/assets/gone-1234.js",
      "/favicon.ico",
      "/humans.txt",
      "/.env",
      "/daily/gone.js",
      "/a/b.html",
    ]) {
      expect((await request(path)).status, path).toBe(404);
    }
  });
});

describe("room codes", () => {
  test.each([
    "FCKNG",
    "BFVCK",
    "NGGRS",
    "KKKMM",
    "CNTSS",
    "SHTTY",
    "FGGTS",
    "BTCHS",
    "DCKHD",
    "TWTTS",
    "XXXBB",
    "SHHTB",
  ])("%s reads badly", (code) => expect(readsBadly(code)).toBe(true));

  test("are five consonants and three more, never ones that read badly, and seldom the same", () => {
    const random = seeded("codes");
    const codes = Array.from({ length: 5000 }, () => drawCode(random));
    expect(codes.filter((code) => !/^[^AEIOUY]{5}-[^AEIOUY]{3}$/.test(code) || /FCK|KKK|NGR|CNT/.test(code))).toEqual(
      [],
    );
    expect(new Set(codes.map((code) => code.slice(0, 5))).size).toBeGreaterThan(4980);
  });
});

// Every way of playing, at a human pace and with human forgetting, from the first page to the last goodbye.
import { setTimeout as sleep } from "node:timers/promises";
import { itemAt } from "../../src/games/item-at.ts";
import type { GameId } from "../../src/games/list.ts";
import type { ClientMessage } from "../../src/protocol/client-messages.ts";
import { CURRENT_PAGE, MatchboxTable } from "../contenders/matchbox.ts";
import { PLAYERS, several } from "../contenders/table.ts";
import { costs, DOLLARS_A_MONTH_FOR_THE_PLAN } from "../cost.ts";
import { atMost, type Findings, figure, markdownTable } from "../report.ts";
import { sum } from "../statistics.ts";
import { emptyTally, type Stretch, type Tally } from "../tally.ts";
import { type Server, startWorker } from "../workerd.ts";

interface Way {
  name: string;
  game: GameId;
  options: Record<string, unknown>;
  phones?: number;
  /** What the host says in the lobby. */
  setUp?: ClientMessage[];
  mode?: "race";
  features?: string[];
}

interface Played {
  peoplesMoves: number;
  botsMoves: number;
  /** From the deal to the result. */
  rowsInPlay: number;
  rowsInBotsTurns: number;
  tally: Tally;
}

/** More than a flip's round trip, which is more than any event keeps the object busy. */
const SECONDS_AN_EVENT = 0.005;
const ROWS_ALLOWED = { person: 1.4, bot: 2.2 };
const GAMES_A_WAY = 3;
/** The way that the costs are worked out for is played more often, since games differ in length. */
const GAMES_FOR_COSTS = 30;

const BOTS = Array<ClientMessage>(2).fill({ type: "add-bot", level: "medium" });
const GUESTS = ["Ann", "Ben", "Cy"].map((name) => ({ type: "add-guest", name }) as const);
const DECK = { title: "Sums", pairs: Array.from({ length: 24 }, (_, n): [string, string] => [`${n} + 1`, `${n + 1}`]) };
const HARD = { game: "match-maker", options: { level: "hard" } } as const;
const STANDARD = { game: "matchstix", options: { version: "standard" } } as const;

const USUAL: Way = { name: "Match Maker", ...HARD };
const WAYS: Way[] = [
  USUAL,
  { name: "Match Maker, no clock", ...HARD, options: { level: "hard", clock: "off" } },
  { name: "Match Maker, older pages", ...HARD, features: [] },
  { name: "Match Maker, one phone and three guests", ...HARD, phones: 1, setUp: GUESTS },
  { name: "Match Maker, two people and two bots", ...HARD, phones: 2, setUp: BOTS },
  { name: "Match Maker, a deck", ...HARD, setUp: [{ type: "set-deck", deck: DECK }] },
  { name: "Match Maker, a race", ...HARD, mode: "race" },
  { name: "Matchstix", ...STANDARD },
  { name: "Matchstix, 30-second clock", ...STANDARD, options: { version: "standard", clock: 30 } },
  { name: "Matchstix, older pages", ...STANDARD, features: [] },
  { name: "Matchstix, one phone and three guests", ...STANDARD, phones: 1, setUp: GUESTS },
  { name: "Matchstix, two people and two bots", ...STANDARD, phones: 2, setUp: BOTS },
  { name: "Matchstix, one person and two bots", ...STANDARD, phones: 1, setUp: BOTS },
  { name: "Matchstix, one person and a bot", ...STANDARD, phones: 1, setUp: BOTS.slice(1) },
  { name: "Matchstix, a race", ...STANDARD, options: { version: "solitary" }, mode: "race" },
];

export async function ways(): Promise<Findings> {
  const server = await startWorker("wound");
  const results = await several(WAYS.length, async (index) => {
    const way = itemAt(WAYS, index);
    return summed(way, await several(way === USUAL ? GAMES_FOR_COSTS : GAMES_A_WAY, () => play(server, way)));
  });
  const usual = itemAt(results, 0);
  const most = (some: typeof results, figureOf: "aPersonsMove" | "aBotsMove" | "shareOfAllowance") =>
    Math.max(...some.map((one) => one[figureOf]));
  const [withBots, amongPeople] = [results.filter((one) => one.bots > 0), results.filter((one) => one.bots === 0)];
  const table = markdownTable(
    ["Counted: the mean of a game", "People's moves", "Rows for each", "Bots' moves", "Rows for each", "Rows in all"],
    results.map(({ name, people, aPersonsMove, bots, aBotsMove, tally }) => [
      name,
      Math.round(people),
      aPersonsMove,
      ...(bots > 0 ? [Math.round(bots), aBotsMove] : ["", ""]),
      Math.round(tally.rows),
    ]),
  );
  const games = freeGamesADay(usual.tally);
  return {
    verdicts: [
      atMost("Rows for a person's move, among people", most(amongPeople, "aPersonsMove"), ROWS_ALLOWED.person),
      atMost("Rows for a person's move, beside bots", most(withBots, "aPersonsMove"), ROWS_ALLOWED.person),
      atMost("Rows for a bot's move", most(withBots, "aBotsMove"), ROWS_ALLOWED.bot),
      // The alarm for a bot's pause is set by the move before, and counted with it. The sum does not depend on whose it is.
      atMost("Rows of people and bots together, to what those two allow", most(withBots, "shareOfAllowance"), 1, "×"),
      {
        what: "Free games a day, four people on Hard (calculated)",
        target: "at least 600",
        measured: figure(games),
        met: games >= 600,
      },
    ],
    details: `${table}\n\n${costTable(usual.tally)}`,
  };
}

async function play(server: Server, way: Way): Promise<Played> {
  const { game, options, phones = PLAYERS, setUp = [], mode, features = CURRENT_PAGE } = way;
  const table = await MatchboxTable.open(server, phones, 0, { game, features });
  const call = async (what: string, argument: number) => {
    const answer = await table.request(`/api/${what}/${table.code}`, JSON.stringify(argument));
    if (answer.startsWith("Error")) throw new Error(`${way.name}: ${answer}`);
    return JSON.parse(answer);
  };
  const say = async (message: ClientMessage) => {
    const refusal = await table.say(table.host, message);
    if (refusal) throw new Error(`${way.name}: ${refusal}`);
  };
  // What the web app asks of the worker besides: the host's page, and each invite.
  const invite = [`/join/${table.code}`, `/api/rooms/${table.code}`, "/api/site", `/api/rooms/${table.code}/qr.svg`];
  const paths = ["/", ...invite.slice(2), ...Array.from({ length: phones - 1 }, () => invite).flat()];
  for (const path of paths) await table.request(path);
  await call("wind", 60_000);
  for (const message of [...setUp, { type: "start" }, { type: "deal", options, ...(mode && { mode }) }] as const)
    await say(message);

  const dealt = await table.tally();
  const played = { peoplesMoves: 0, botsMoves: 0, rowsInBotsTurns: 0 };
  for (let hasThought = 0; ; hasThought = 1) {
    const stretch: Stretch = await call("play", hasThought);
    for (const count of Object.keys(played) as (keyof typeof played)[]) played[count] += stretch[count];
    if (stretch.isOver) break;
    await server.hibernate(table.code);
  }
  const rowsInPlay = (await table.tally(dealt)).rows;

  await call("wind", 30_000);
  for (const socket of table.sockets) socket.send(JSON.stringify({ type: "leave" }));
  while (table.sockets.some(({ isOpen }) => isOpen)) await sleep(5);
  return { ...played, rowsInPlay, tally: await table.tally() };
}

function summed({ name }: Way, games: Played[]) {
  const mean = (amountOf: (game: Played) => number) => sum(games.map(amountOf)) / games.length;
  const tally = emptyTally();
  for (const key of Object.keys(tally) as (keyof Tally)[]) tally[key] = mean((game) => game.tally[key]);
  const [people, bots] = [mean((game) => game.peoplesMoves), mean((game) => game.botsMoves)];
  const botsRows = mean((game) => game.rowsInBotsTurns);
  const rows = mean((game) => game.rowsInPlay);
  const shareOfAllowance = rows / (people * ROWS_ALLOWED.person + bots * ROWS_ALLOWED.bot);
  const [aPersonsMove, aBotsMove] = [(rows - botsRows) / people, botsRows / bots];
  return { name, people, bots, aPersonsMove, aBotsMove, shareOfAllowance, tally };
}

function freeGamesADay(game: Tally): number {
  return Math.min(...costs(game, SECONDS_AN_EVENT, 1).map((cost) => cost.freeGamesADay));
}

function costTable(game: Tally): string {
  const meters = costs(game, SECONDS_AN_EVENT, 1_000_000);
  const dollars = (amount: number) => `$${figure(amount)}`;
  return markdownTable(
    ["Calculated", "A game", "Its price", "Free games a day", "A month of a million a day"],
    [
      ...meters.map((cost) => [
        cost.meter,
        cost.aGame,
        dollars(cost.dollarsAGame),
        cost.freeGamesADay,
        dollars(cost.dollarsAMonth),
      ]),
      [
        "In all",
        "",
        dollars(sum(meters.map(({ dollarsAGame }) => dollarsAGame))),
        freeGamesADay(game),
        dollars(DOLLARS_A_MONTH_FOR_THE_PLAN + sum(meters.map(({ dollarsAMonth }) => dollarsAMonth))),
      ],
    ],
  );
}

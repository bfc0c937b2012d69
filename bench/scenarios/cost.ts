// Whole games at a human pace and with human forgetting, from the making of the room to its deletion.
import { itemAt } from "../../src/games/item-at.ts";
import type { Level } from "../../src/games/match-maker/board.ts";
import { PLAYERS } from "../contenders/contender.ts";
import { nextPick, setting, WEEK } from "../contenders/homework.ts";
import { CountedRoom, type Phone } from "../counted-room.ts";
import { price, type Usage } from "../prices.ts";
import { figure, type Result } from "../report.ts";
import { sum } from "../statistics.ts";

const CLASS = 30;
const IN_THE_LOBBY = 60_000;
const TO_LEAVE = 60_000;
const LONGEST_LOCK = 6000;
const UNTIL_DELETED = 25 * 3_600_000;

const thinkingTime = () => 1000 + 3000 * Math.random();

export function cost(): Result[] {
  return [
    { ...gamesADay("Free games a day: four on Hard", 100, () => evening(PLAYERS, "hard", "turns")), atLeast: 450 },
    gamesADay("Free races a day: thirty on Hard", 5, () => evening(CLASS, "hard", "race")),
    gamesADay("The same, on Easy", 5, () => evening(CLASS, "easy", "race")),
    gamesADay("Free homeworks a day: thirty on 24 pairs", 5, () => homework().usage),
    rowsForAMove(),
  ];
}

/** From the mean of several games, since they differ in length. */
function gamesADay(what: string, games: number, play: () => Usage): Result {
  const usages = Array.from({ length: games }, play);
  const mean = { ...itemAt(usages, 0) };
  for (const key of Object.keys(mean) as (keyof Usage)[]) mean[key] = sum(usages.map((usage) => usage[key])) / games;
  const { freeGamesADay, limitedBy, dollars } = price(mean);
  return { what, value: freeGamesADay, from: `${limitedBy} each; paid, $${figure(1000 * dollars)} a thousand` };
}

/** People arrive one by one, play one game, and close their tabs one by one. */
function evening(people: number, level: Level, mode: "turns" | "race"): Usage {
  const room = new CountedRoom();
  const phones = Array.from({ length: people }, () => {
    const phone = room.join();
    room.wind(IN_THE_LOBBY / people);
    return phone;
  });
  const host = itemAt(phones, 0);
  room.send(host, { type: "start" });
  room.send(host, { type: "deal", options: { level }, mode });
  while (!host.game?.result) {
    if (host.game?.status !== "playing") room.wind(100);
    else if (mode === "turns") flipInTurn(room, phones);
    else for (const phone of phones) flipInRace(room, phone, people);
  }
  for (const phone of phones) {
    room.wind(TO_LEAVE / people);
    room.closeTab(phone);
  }
  room.wind(UNTIL_DELETED);
  return room.usage;
}

function rowsForAMove(): Result {
  const { usage, moves } = homework();
  const from = `${figure(usage.rows)} rows in all, and ${figure(moves)} moves`;
  return { what: "The same, rows for each move", value: usage.rows / moves, atMost: 1.2, from };
}

/** Pupils come one at a time over a week, know four words in five, and have one go. Then the teacher reads the report. */
function homework(): { usage: Usage; moves: number } {
  const room = new CountedRoom();
  const teacher = room.join();
  for (const message of setting(Date.now())) room.send(teacher, message);
  room.closeTab(teacher);
  let moves = 0;
  for (let pupils = 0; pupils < CLASS; pupils++) {
    room.wind(WEEK / (CLASS + 1));
    const phone = room.join();
    for (room.send(phone, { type: "begin" }); !phone.board?.result; moves++) {
      const misses = phone.board?.misses;
      room.wind(thinkingTime());
      room.send(phone, nextPick(phone, Math.random() < 0.8));
      if (phone.board?.misses !== misses) room.wind(LONGEST_LOCK);
    }
    room.closeTab(phone);
  }
  room.wind(WEEK);
  const back = room.join("host");
  room.send(back, { type: "get-report" });
  room.closeTab(back);
  room.wind(5 * WEEK);
  return { usage: room.usage, moves };
}

function flipInTurn(room: CountedRoom, phones: Phone[]): void {
  room.wind(thinkingTime());
  const active = phones.find(({ you, game }) => you === game?.active);
  if (active) room.send(active, active.nextFlip());
}

/** Racers think at the same time, so each has a share of the wait. */
function flipInRace(room: CountedRoom, phone: Phone, racers: number): void {
  room.wind(thinkingTime() / racers);
  if (phone.board?.status === "playing") room.send(phone, phone.nextFlip());
}

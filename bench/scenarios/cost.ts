// Whole games at a human pace and with human forgetting, from the making of the room to its deletion.
import { itemAt } from "../../src/games/item-at.ts";
import type { Level } from "../../src/games/match-maker/board.ts";
import { PLAYERS } from "../contenders/contender.ts";
import { CountedRoom, type Phone } from "../counted-room.ts";
import { price, type Usage } from "../prices.ts";
import { figure, type Result } from "../report.ts";
import { sum } from "../statistics.ts";

const CLASS = 30;
const IN_THE_LOBBY = 60_000;
const TO_LEAVE = 60_000;
const UNTIL_DELETED = 25 * 3_600_000;

const thinkingTime = () => 1000 + 3000 * Math.random();

export function cost(): Result[] {
  return [
    { ...gamesADay("Free games a day: four on Hard", 100, () => evening(PLAYERS, "hard", "turns")), atLeast: 450 },
    gamesADay("Free races a day: thirty on Hard", 5, () => evening(CLASS, "hard", "race")),
    gamesADay("The same, on Easy", 5, () => evening(CLASS, "easy", "race")),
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

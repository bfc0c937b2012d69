import * as v from "valibot";
import { faceSchema, strokesSchema } from "../games/artwork-checks.ts";
import { deckSchema } from "../games/deck-checks.ts";
import { DRAWING_LIMITS } from "../games/drawing.ts";
import { HELPS, SKILLS } from "../games/game.ts";
import { GAME_IDS } from "../games/list.ts";
import { PICTURES } from "../games/pictures.ts";
import { REACTIONS } from "./reactions.ts";

const token = v.pipe(v.string(), v.regex(/^[A-Za-z0-9_-]{16,128}$/));
const game = v.picklist(GAME_IDS);
const level = v.picklist(SKILLS);
const member = v.string();
const picture = v.picklist(PICTURES);
const help = v.picklist(HELPS);
const piece = v.pipe(v.number(), v.integer(), v.minValue(0));
const turn = v.pipe(v.number(), v.finite());
const time = v.pipe(v.number(), v.finite());
/** What a client can do beyond the first protocol: see `Feature`. Those that the room does not know are ignored. */
const features = v.optional(v.array(v.string()));
/** If the room is locked, wait at its door for the host's answer. */
const knock = v.optional(v.boolean());

/** The ways of playing a game. Each is a folder in src/room/modes. */
const MODE_IDS = ["turns", "race", "anytime"] as const;
export type ModeId = (typeof MODE_IDS)[number];

function message<const Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) {
  return v.object({ type: v.literal(type), ref: v.optional(v.pipe(v.number(), v.finite())), ...fields });
}

const dealSchema = v.object({
  options: v.custom<object>((options) => typeof options === "object"),
  mode: v.optional(v.picklist(MODE_IDS)),
  closesAt: v.optional(time),
  practice: v.optional(v.boolean()),
});

export const deckFields = {
  deck: v.nullable(deckSchema),
  history: v.optional(v.array(v.pipe(v.number(), v.safeInteger()))),
};

export const newRoomSchema = v.object({ token, game });

/** A deal's `options` and a `move` are checked afterwards, by the schemas of the room's game. */
export const clientMessageSchema = v.variant("type", [
  // They are tried in order, and most messages are moves.
  message("move", { turn, move: v.unknown() }),
  message("heartbeat", { steady: v.optional(v.boolean()) }),
  message("join", { token, name: v.string(), mark: v.optional(picture), help: v.optional(help), features, knock }),
  message("present", { token, features }),
  message("watch", { features, knock, pass: v.optional(v.string()) }),
  // A watcher may ask for nothing but `sync`, so this is how a TV asks for the record.
  message("sync", { record: v.optional(v.boolean()), lastGame: v.optional(v.boolean()) }),
  message("get-record", {}),
  message("get-report", { lastGame: v.optional(v.boolean()) }),
  message("begin", {}),
  message("step-away", {}),
  message("leave", {}),
  message("rename", { name: v.string(), member: v.optional(member) }),
  message("set-mark", { mark: v.nullable(picture), member: v.optional(member) }),
  message("set-help", { member, help }),
  message("add-guest", { name: v.string(), mark: v.optional(picture), help: v.optional(help) }),
  message("prepare-move", { turn, move: v.unknown() }),
  message("lift", { turn, piece: v.nullable(piece) }),
  message("point", { turn, piece }),
  message("lift-curtain", { turn }),
  message("sit-out", { member, out: v.boolean() }),
  message("claim", { member: v.nullable(member), guest: v.optional(member) }),
  message("claim-name", { name: v.string() }),
  message("call", { member }),
  message("answer", {}),
  message("react", { reaction: v.picklist(REACTIONS) }),
  message("again", {}),
  message("choose-game", { game }),
  message("add-bot", { level }),
  message("set-bot", { member, level }),
  message("remove", { member }),
  message("make-host", { member }),
  message("give-seat", { member, to: member }),
  message("decline-claim", { member }),
  message("pause", { paused: v.boolean() }),
  message("lock", { locked: v.boolean() }),
  message("admit", { knock: v.string(), as: v.optional(member) }),
  message("turn-away", { knock: v.string() }),
  message("dismiss-watchers", {}),
  message("show-names", { shown: v.boolean() }),
  message("crown", { crowned: v.boolean() }),
  message("start-afresh", {}),
  message("allow-reactions", { allowed: v.boolean() }),
  message("set-deck", deckFields),
  message("collect-photos", { collects: v.boolean() }),
  // With no face, every photo goes.
  message("take-out", { face: v.optional(faceSchema) }),
  message("start", {}),
  message("start-drawing", {
    pairs: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(DRAWING_LIMITS.mostPairs)),
  }),
  message("drawing", { prompt: v.string(), strokes: strokesSchema, name: v.optional(v.string()) }),
  message("stop-drawing", {}),
  message("choosing", { deal: v.nullable(dealSchema) }),
  message("deal", dealSchema.entries),
  message("end-race", {}),
  message("close", { at: v.optional(time) }),
  message("to-lobby", {}),
  message("keep", { kept: v.boolean() }),
  message("delete-room", {}),
]);

/** All that a host chooses for a game. */
export type Deal = v.InferOutput<typeof dealSchema>;
export type NewRoom = v.InferOutput<typeof newRoomSchema>;
export type ClientMessage = v.InferOutput<typeof clientMessageSchema>;

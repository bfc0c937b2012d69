/** What a step reached. Counting these shows that the evenings go where the checks have something to check. */
export function milestones({ deed, before, after, events, sent, tickAt, silentSince }) {
  const reached = ["steps"];
  const status = after.game?.status;
  if (deed.refused) reached.push(`refused: ${deed.refused}`);
  else if (deed.message) reached.push(`done: ${deed.message.type}`);
  if (status && status !== before.game?.status) reached.push(`status: ${status}`);
  const isRace = after.game?.kind === "race";
  if (isRace) reached.push(...raceMilestones(deed, before, after, tickAt));
  else if (status === "over" && before.room.phase === "playing") {
    const { game, options } = after.room;
    const choices = Object.entries(options).filter(([, value]) => !after.room.members.some(({ id }) => id === value));
    reached.push(`finished: ${game}`, ...choices.map(([option, value]) => `finished: ${game}, ${option} ${value}`));
  }
  if (before.game?.status === "paused" && status === "playing") reached.push("resumed");
  if (before.game?.status === "waiting" && deed.now >= before.game.deadline) reached.push("call ran out");
  if (after.game?.called?.length > 1 && before.game?.status !== "waiting") reached.push("several called");
  if (deed.message?.type === "join" && after.room.members.filter(({ bot }) => !bot).length > 100) {
    reached.push("more than 100 listed");
  }
  if (deed.kind === "outage" && after.room.phase === "playing") reached.push("outage in a game");
  if (deed.kind === "alarm" && after.room.host !== before.room.host) reached.push("someone stood in");
  if (deed.from && deed.from === after.room.host && before.room.host && deed.from !== before.room.host)
    reached.push("owner had the room back");
  if (deed.kind === "sleep") reached.push("server slept");
  if (silentSince && status === "paused" && before.game.status !== status) reached.push("silence noticed");
  if (deed.message?.type === "watch" && before.room.locked)
    reached.push(deed.refused ? "screen kept out" : "screen came back");
  if (
    deed.message?.type === "give-seat" &&
    !deed.refused &&
    before.room.former?.some(({ id }) => id === deed.message.member)
  )
    reached.push("former member came back");
  if (after.room.notice && !before.room.notice) reached.push("host left a game");
  if (deed.kind === "outage" && after.game?.pausedBy) reached.push("outage in a pause");
  if (deed.message?.type === "give-seat" && !deed.refused && after.room.phase === "playing")
    reached.push("seat given in a game");
  if (deed.kind === "alarm" && deed.now >= before.room.call?.until) reached.push("idler did not answer");
  if (before.room.call && deed.message?.type === "answer" && !after.room.call) reached.push("idler answered");
  if (after.room.evening.games > before.room.evening.games) reached.push("game counted");
  const isGuest = (member) => after.room.members.some(({ id, guestOf }) => id === member && guestOf);
  if (deed.message?.type === "move" && !deed.refused && isGuest(before.game.active))
    reached.push(`guest moved: ${after.room.game}`);
  if (status === "waiting" && isGuest(after.game.active)) reached.push("guest's owner called");
  if (events.some(({ text }) => text)) reached.push(isRace ? "deck raced" : "deck played in turns");
  if (before.room.presenter && !after.room.presenter) reached.push("presenter handed over");
  if (after.room.presenter?.namesHidden && after.room.evening.games > 0) reached.push("standings with names hidden");
  if (after.room.presenter && after.room.host !== before.room.host && after.room.host !== after.room.owner)
    reached.push("someone stood in for a presenter");
  if (events.some(({ text, picture }) => text && !picture)) reached.push(isRace ? "raced face up" : "played face up");
  if (after.game?.set > before.game?.set) reached.push("new set");
  if ([...sent.keys()].some((text) => text.includes('"lit":'))) {
    reached.push(`lit ${isRace ? "in a race" : "in turns"}: ${after.room.game}`);
    if (after.game.faces) reached.push("lit face up");
  }
  if (before.room.drawing && !after.room.drawing && deed.kind === "alarm") reached.push("time ended the drawing");
  if (after.room.drawing?.deadline === null && !after.room.drawing.pausedBy) reached.push("no artist could be heard");
  if ([...sent.keys()].some((text) => text.includes('"reveal":')))
    reached.push(`drawings matched${isRace ? " in a race" : ""}`);
  if (deed.late > 1000) reached.push("late alarm");
  if (events.some(({ auto }) => auto)) reached.push("clock moved");
  return reached;
}

function raceMilestones(deed, before, { room, game }, tickAt) {
  const [wasOn, done] = [before.room.phase === "playing", !deed.refused && deed.message?.type];
  const timeRaced = game.result && game.result.endedAt - game.startedAt - (game.pausedFor ?? 0);
  const reached = {
    [`race finished: ${room.game}`]: wasOn && String(game.times) !== String(before.game.times),
    "race ran out of time": wasOn && timeRaced === game.limit,
    "race had nobody left to finish": wasOn && game.result && timeRaced < game.limit && done !== "end-race",
    "outage in a race": wasOn && deed.kind === "outage",
    "race paused": done === "pause",
    "standings held back": done === "move" && tickAt < Infinity,
  };
  return Object.keys(reached).filter((milestone) => reached[milestone]);
}

// A presenter runs the room and is no player, and nothing that a player typed is sent until they say so.
import { PICTURES } from "../../../src/games/pictures.ts";
import { must } from "./must.ts";

export function checkPresenter(step, notes) {
  const { deed, after, sockets } = step;
  const done = deed.refused ? {} : (deed.message ?? {});
  if (done.type === "present" && !notes.presenter) notes.presenter = { id: deed.from, approved: new Set() };
  if (done.type === "make-host" && deed.byOwner) notes.presenter = null;
  const { presenter, owner, host, members, former = [], seats, call, callableAt } = after.room;
  must(
    Boolean(presenter) === Boolean(notes.presenter),
    "a room has a presenter from when its owner presents until they hand it over",
  );
  if (!presenter) return;

  const { id, approved } = notes.presenter;
  const listed = [...members, ...former];
  must(owner === id, "a presenter's room stays theirs");
  must(!listed.some((one) => one.id === id || one.guestOf === id) && !seats.includes(id), "a presenter is no player");
  must(host === id || !sockets.some(({ you }) => you === id), "nobody stands in for a presenter who is there");
  must(call?.member !== id && (host !== id || !callableAt), "a presenter is never called");
  const needsOne = listed.filter(({ bot, removed }) => !bot && !removed);
  must(
    needsOne.every(({ mark }) => mark),
    "everyone in a presenter's room has a picture",
  );

  if (done.type === "show-names") notes.presenter.showsNames = done.shown;
  if (done.type === "rename" && deed.from === id) approved.add(done.member);
  must(presenter.namesHidden === !notes.presenter.showsNames, "names are hidden until the presenter says");
  if (presenter.namesHidden)
    checkNoTypedName(step, new Set([...approved, ...listed.flatMap((one) => (one.bot ? one.id : []))]));
}

/** Only bots and those whom the presenter has renamed are `exempt`. */
function checkNoTypedName({ sent, sockets }, exempt) {
  const messages = [...[...sent.values()].map(({ update }) => update), ...sockets.map(({ door }) => door)];
  const isSafe = ({ name, id, member, namesake, sameAs, removed }) =>
    name === null ||
    name === "—" ||
    PICTURES.includes(name.replace(/ \d+$/, "")) ||
    exempt.has(sameAs ?? namesake ?? member ?? id) ||
    (removed && exempt.size > 0);
  must(namedIn(messages).every(isSafe), "no typed name is sent while names are hidden");
}

function namedIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return [...("name" in value ? [value] : []), ...Object.values(value).flatMap(namedIn)];
}

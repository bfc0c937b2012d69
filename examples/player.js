// A whole client: it joins a room and plays Match Maker with a perfect memory, until a game ends.
//
//   node examples/player.js http://localhost:8787 BCDFG [name]
//
// It needs Node 22 or later, and nothing else. docs/protocol.md describes every message.
const [server, code, name = "Elephant"] = process.argv.slice(2);
if (!server || !code) {
  console.error("Usage: node examples/player.js SERVER CODE [NAME]");
  process.exit(2);
}

const socket = new WebSocket(new URL(`/api/rooms/${encodeURIComponent(code)}/socket`, server.replace(/^http/, "ws")));
const send = (message) => socket.send(JSON.stringify(message));
const pictures = new Map();
let you = null;
let playing = false;

socket.addEventListener("open", () => {
  // The token is the only proof of who we are. A client that keeps it can come back to the same seat.
  send({ type: "join", token: crypto.randomUUID(), name });
  setInterval(() => socket.send("ping"), 30_000);
});

socket.addEventListener("close", ({ code, reason }) => finish(`Closed (${code}). ${reason}`, 1));
socket.addEventListener("error", () => finish(`Could not reach ${server}.`, 1));

socket.addEventListener("message", ({ data }) => {
  if (data === "pong") return;
  const message = JSON.parse(data);
  if (message.type === "refused" && !you) finish(message.message, 1);
  if (message.type !== "update") return;

  // An update leaves out the parts that have not changed.
  you = message.you ?? you;
  for (const event of message.events ?? []) if (event.type === "flipped") pictures.set(event.card, event.picture);
  const { game } = message;
  if (game === null || game?.result) pictures.clear();
  if (game?.kind !== "match-maker") return;

  const place = game.result?.places.find(({ member }) => member === you);
  if (place && playing) finish(`Place ${place.place}, with ${place.score} pairs.`, 0);
  playing = !game.result;
  if (game.status === "playing" && game.active === you) {
    // A pause lets people follow, and keeps us under 20 messages a second. If the turn has passed by then, the
    // move is refused as stale, and the update that passed it has already set us going again.
    setTimeout(() => send({ type: "move", turn: game.turn, move: { card: choose(game) } }), 400);
  }
});

function choose({ columns, rows, gone, up: [first] }) {
  const hidden = [...Array(columns * rows).keys()].filter((card) => !gone.includes(card) && card !== first?.card);
  const known = hidden.filter((card) => pictures.has(card));
  const twinOf = (picture, except) => known.find((card) => card !== except && pictures.get(card) === picture);
  const sure = first ? twinOf(first.picture) : known.find((card) => twinOf(pictures.get(card), card) !== undefined);
  return sure ?? hidden.find((card) => !pictures.has(card)) ?? hidden[0];
}

function finish(sentence, status) {
  console.log(sentence);
  process.exit(status);
}

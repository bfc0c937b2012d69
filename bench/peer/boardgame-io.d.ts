// The package has no `exports`, so an ES module must name its files, and those have no types beside them.
declare module "boardgame.io/dist/cjs/core.js" {
  export const ActivePlayers: typeof import("boardgame.io/core").ActivePlayers;
  export const PlayerView: typeof import("boardgame.io/core").PlayerView;
  export const INVALID_MOVE: typeof import("boardgame.io/core").INVALID_MOVE;
}

declare module "boardgame.io/dist/cjs/server.js" {
  export const Server: typeof import("boardgame.io/server").Server;
  export const SocketIO: typeof import("boardgame.io/server").SocketIO;
}

/** All that one person can say to a room. Each is a symbol in web/room/reactions.svg. */
export const REACTIONS = ["clap", "laugh", "wow", "oops", "love", "fire"] as const;

export type Reaction = (typeof REACTIONS)[number];

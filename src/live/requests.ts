// What a request does. Only someone who is in the room just now is answered: see src/room/photos.ts.
import * as v from "valibot";
import { hasPhotos } from "../games/artwork.ts";
import { badField, parseJson } from "../protocol/read-message.ts";
import { refuse } from "../protocol/refusals.ts";
import { REQUEST_SCHEMAS, type RequestAnswer, type RequestType, type RoomRequest } from "../protocol/requests.ts";
import { NOT_JOINED } from "../room/apply.ts";
import { isConnected, people } from "../room/members.ts";
import type { World } from "../room/room.ts";
import type { Runner } from "./runner.ts";

export interface Request {
  type: RequestType;
  body: string;
  /** Whoever runs the site has turned photos off. */
  refusesPhotos?: boolean;
}

export function answerRequest(runner: Runner, { type, body, refusesPhotos }: Request, world: World): RequestAnswer {
  const { room, rules } = runner;
  const fields = Object(parseJson(body));
  const person = people(room).find((one) => one.token === fields.token && isConnected(one)) ?? null;
  if (!person && fields.pass !== room.watchPass) return NOT_JOINED;

  const read = v.safeParse(REQUEST_SCHEMAS[type], { ...fields, type }, { abortEarly: true });
  if (!read.success) {
    const isOfPhoto = read.issues[0].path?.some(({ key }) => key === "jpeg");
    return isOfPhoto ? refuse("bad-photo", "bad-photo") : badField(read.issues);
  }
  const request = read.output;
  if (request.type === "get-artwork") return rules.artworkAnswer(room, person, request);
  if (!person) return refuse("not-joined", "only-watching");
  if (refusesPhotos && bringsPhotos(request)) return refuse("photos-off", "photos-off");
  const change = rules.applyCommand(room, person.id, request, world);
  if ("reason" in change) return change;
  runner.commit(change, world.now);
  return { type: "done" };
}

function bringsPhotos(request: RoomRequest): boolean {
  return request.type === "set-deck" ? Boolean(request.deck && hasPhotos(request.deck)) : true;
}

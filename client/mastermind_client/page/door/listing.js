/** Words what the list of rooms says of one. */

/** @import { RoomListing } from "../types.js" */

/**
 * A few words on a room, such as "3 players · playing".
 * @param {RoomListing} listing
 */
export function roomFacts(listing) {
  const facts = [
    String(listing.rules.preset),
    listing.players === 1 ? "1 player" : `${listing.players} players`,
    listing.playing ? "playing" : "waiting",
  ];
  if (!listing.open) {
    facts.push("no free seats");
  }
  if (listing.password) {
    facts.push("password");
  }
  if (listing.members_only) {
    facts.push("members only");
  }
  return facts.join(" · ");
}

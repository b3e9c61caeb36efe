/** Words what the list of rooms says of one. */

import { words } from "../browser/words.js";

/** @import { RoomListing } from "../types.js" */

/** @type {Record<string, string>} */
const RULE_SETS = {
  classic: words.trc("a rule set", "classic"),
  grid: words.trc("a rule set", "grid"),
  digits: words.trc("a rule set", "digits"),
  bagels: words.trc("a rule set", "bagels"),
  bulls: words.trc("a rule set", "bulls"),
  super: words.trc("a rule set", "super"),
  junior: words.trc("a rule set", "junior"),
};

/**
 * A few words on a room, such as "3 players · playing".
 * @param {RoomListing} listing
 */
export function roomFacts(listing) {
  const facts = [
    RULE_SETS[listing.rules.preset] ?? listing.rules.preset,
    words.trn("{count} player", "{count} players", listing.players),
    listing.playing ? words.trc("of a room", "playing") : words.trc("of a room", "waiting"),
  ];
  if (!listing.open) {
    facts.push(words.tr("no free seats"));
  }
  if (listing.password) {
    facts.push(words.tr("password"));
  }
  if (listing.members_only) {
    facts.push(words.tr("members only"));
  }
  return facts.join(" · ");
}

/**
 * The shapes of what the server sends, as far as the page reads them. Only tsc loads this file.
 *
 * The fields are explained where they are defined, in shared/mastermind_shared/view/.
 */

/**
 * @typedef {{type: string, [field: string]: unknown}} Command
 * @typedef {"plain" | "muted" | "good" | "bad" | "win" | "strong"} Tone
 * @typedef {{text: string, tone: Tone}} Remark
 * @typedef {{code: string, message: string}} Refusal
 * @typedef {Record<string, string | number | boolean | null>} Values Rules or settings, by key.
 */

/**
 * @typedef {{symbol: string, name: string}} SymbolView
 * @typedef {{exact: number, partial: number, places: string, text: string, spoken: string}} Clue
 * @typedef {{code: string | null, clue: Clue | null, note: string}} Row
 * @typedef {{text: string, tone: Tone, ticking: string, deadline: number | null}} Status
 * @typedef {{seat: number, name: string, role: string, is_me: boolean, away: boolean,
 *   status: Status}} Player
 * @typedef {{seat: number, place: number, name: string, total: string, is_me: boolean}} Standing
 * @typedef {{seq: number, text: string}} Announcement
 * @typedef {{name: string, code: string, command: Command | null}} Proposal
 * @typedef {{word: string, label: string, help: string, warning: string}} Action
 * @typedef {{label: string, command: Command}} Option
 */

/**
 * @typedef {object} Offer
 * @property {Action} action
 * @property {string} label
 * @property {Command | null} command
 * @property {Command | null} then
 * @property {Option[]} choices
 * @property {string} asks_for
 * @property {Option | null} extra
 */

/**
 * @typedef {{share: number, text: string, brief: string}} Closeness
 * @typedef {{label: string, deadline: number | null, since: number | null,
 *   stopped_at: number | null}} RoundClock
 * @typedef {{title: string, seat: number, rows: Row[]}} Reveal
 * @typedef {{place: number, name: string, total: string, is_me: boolean}} PodiumPlace
 * @typedef {{title: string, name: string, detail: string}} Award
 * @typedef {{title: string, places: PodiumPlace[], awards: Award[], pending: string}} Podium
 * @typedef {{name: string, reason: string, command: Command | null}} BoardToDiscuss
 * @typedef {{title: string, remarks: Remark[], boards: BoardToDiscuss[], pending: string}} Summary
 */

/**
 * @typedef {object} Presentation
 * @property {string} title
 * @property {Rules} rules
 * @property {number} step
 * @property {number} steps
 * @property {string} progress
 * @property {Row[]} rows
 * @property {number[]} cited_rows
 * @property {string | null} secret
 * @property {Remark[]} remarks
 * @property {FactGrid | null} facts
 */

/**
 * @typedef {object} Rules
 * @property {string} title
 * @property {number} pegs
 * @property {number} guesses
 * @property {SymbolView[]} symbols
 * @property {string} exact_meaning
 * @property {string} partial_meaning
 * @property {string} miss_meaning
 * @property {string} [miss_mark]
 * @property {boolean} by_place
 * @property {string} introduction
 */

/**
 * @typedef {object} Board
 * @property {number} seat
 * @property {string} name
 * @property {boolean} is_mine
 * @property {Row[]} rows
 * @property {number} rows_left_out
 * @property {number[]} cited_rows
 * @property {boolean} in_play
 * @property {boolean} finished
 * @property {boolean} solved
 * @property {boolean} away
 * @property {Status} status
 * @property {Closeness | null} closeness
 */

/**
 * @typedef {object} Round
 * @property {number} number
 * @property {boolean} over
 * @property {boolean} shared
 * @property {{state: string, pegs: string | null, caption: string}} code
 * @property {Board[]} boards
 * @property {number} boards_left_out
 * @property {number | null} featured
 * @property {string} featured_title
 * @property {Standing[]} ranking
 * @property {RoundClock | null} clock
 * @property {string} just_solved
 * @property {string} tally
 * @property {Reveal | null} reveal
 * @property {Proposal[]} proposals
 */

/**
 * @typedef {"yes" | "maybe" | "no"} Verdict
 * @typedef {{symbols: {symbol: string, places: Verdict[], count: string}[]}} FactGrid
 */

/**
 * @typedef {object} Question
 * @property {string} kind
 * @property {string} label
 * @property {string} status
 * @property {string} button
 * @property {Command | null} command
 */

/**
 * @typedef {object} View
 * @property {string} room
 * @property {boolean} solo
 * @property {number | null} seat
 * @property {boolean} is_owner
 * @property {string[]} headline
 * @property {string} round_title
 * @property {string} setup
 * @property {Values} sheet
 * @property {Values} settings
 * @property {Rules} rules
 * @property {Player[]} players
 * @property {number} spectators
 * @property {string} head_count
 * @property {Round | null} round
 * @property {boolean} is_match
 * @property {Standing[]} standings
 * @property {Remark[]} round_result
 * @property {Remark[]} match_result
 * @property {{speaker: string, text: string, aside: boolean}[]} chat
 * @property {boolean} chat_muted
 * @property {string} codes_left
 * @property {boolean} counting
 * @property {FactGrid | null} facts
 * @property {number | null} focus
 * @property {number | null} my_deadline
 * @property {Question} question
 * @property {Offer[]} offers
 * @property {string} standings_caption
 * @property {Podium | null} podium
 * @property {string} paused
 * @property {string[]} briefing
 * @property {Presentation | null} presentation
 * @property {Summary | null} summary
 * @property {{field: Field, text: string, changeable: boolean}[]} settings_table
 * @property {Announcement[]} announcements
 * @property {boolean} top_only
 * @property {string} leaving
 * @property {string} chat_audience
 * @property {number} renamed_at
 * @property {{closed: string, arrivals_title: string, arrivals: string[]}} door
 */

/**
 * @typedef {{type: "pegs", label: string, code: string, clue: Clue | null}} PegLine
 * @typedef {{type: "narrowing", row: PegLine, before: number, after: number, text: string}}
 *   Narrowing
 * @typedef {string | PegLine | Narrowing | ({type: "remark"} & Remark)} PageLine
 * @typedef {{title: string, lines: PageLine[], details: PageLine[]}} Page
 */

/**
 * @typedef {object} Listing
 * @property {string} room
 * @property {string} owner
 * @property {Values} rules
 * @property {number} players
 * @property {boolean} playing
 * @property {boolean} open
 * @property {boolean} password
 */

/**
 * @typedef {{room: string, token?: string, card?: string, server: string}} Seated
 * @typedef {{server: string, card?: string, name?: string, given_name?: string, banned?: boolean}} Greeting
 */

/**
 * @typedef {{type: "view", now: number, view: View}
 *   | ({type: "seated"} & Seated)
 *   | ({type: "server"} & Greeting)
 *   | {type: "rooms", rooms: Listing[]}
 *   | {type: "page", page: Page}
 *   | {type: "file", name: string, media_type: string, text: string}
 *   | {type: "done", id: number}
 *   | {type: "pong"}
 *   | ({type: "remark"} & Remark)
 *   | ({type: "error", id?: number} & Refusal)} Reply
 */

/**
 * @typedef {{value: string, label: string, description?: string}} Choice
 * @typedef {{name: string, description: string} & Values} Preset
 * @typedef {{name: string, label: string, description: string, role: string, settings: Values,
 *   opens_form: boolean}} Recipe
 * @typedef {{recipes: Recipe[], presets: Preset[], roles: Choice[], levels: Choice[],
 *   fields: Field[], rival: Choice,
 *   usual_guesses: Record<string, Record<string, number>>}} Catalog
 * @typedef {{address: string, qr: string[]}} Invitation
 */

/**
 * @typedef {object} Field
 * @property {string} key
 * @property {"rules" | "settings"} part
 * @property {string} label
 * @property {string} help
 * @property {"number" | "choice" | "switch" | "text"} kind
 * @property {number | null} least
 * @property {number | null} most
 * @property {Choice[]} choices
 * @property {string | number | boolean | null} default
 * @property {boolean} more
 */

export {};

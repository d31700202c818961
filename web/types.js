// The answers of `glance` and `deed`, which luckbook(5) describes. Only the type checker reads it.

/**
 * @typedef {{text: string, tone: string}[]} Phrase
 * @typedef {{id: number, time: string, text: Phrase, detail: Phrase}} Happening
 * @typedef {{id: string, title: string, about: string, heading: string}} Deed
 * @typedef {Deed & {occasion: string, outcome: Phrase[], words: string[] | null}} Offer
 * @typedef {{id: string, title: string, deeds: Deed[]}} DeedGroup
 * @typedef {{id: ?number, answer: ?number, what: string, state: string,
 *            withdraw: string[] | null}} Request
 * @typedef {{label: Phrase, value: Phrase, why: Phrase, deed: ?string, verb: ?string}} SheetRow
 * @typedef {{title: string, page: string, rows: SheetRow[]}} SheetSection
 * @typedef {{title: string, words: string[]}} Reading
 * @typedef {{title: string, rows: {label: Phrase, value: Phrase, why: Phrase}[]}[]} Outline
 * @typedef {{name: string, side: string, stands: boolean, kills: string | number, where: string,
 *            counters: string}} Figure
 */

/**
 * @typedef {object} Who
 * @property {string} name
 * @property {boolean} dead
 * @property {string} classes
 * @property {?string} condition in place of the numbers, where they are secret
 * @property {?number} hp
 * @property {?number} hp_max
 * @property {?number} hp_temp
 * @property {?number} hp_drained
 * @property {string} hp_tone
 * @property {?number} life
 * @property {?number} life_max
 * @property {?number} luck
 * @property {Phrase} tags
 */

/**
 * @typedef {object} Fight
 * @property {Phrase} headline
 * @property {Phrase} standing
 * @property {boolean} my_turn
 * @property {(Who & {turn: string, initiative: string})[]} order
 */

/**
 * @typedef {object} Glance
 * @property {string} campaign
 * @property {string} clock
 * @property {number} session
 * @property {?Who} me
 * @property {?string} subtitle
 * @property {Who[]} party
 * @property {?Fight} fight
 * @property {?{title: Phrase, holding: Phrase, figures: Figure[]}} skirmish
 * @property {?{dark: boolean, line: Phrase}} light
 * @property {{when: string, what: Phrase}[]} timers
 * @property {?Happening} last
 * @property {Happening[]} events
 * @property {Request[]} requests
 * @property {Offer[]} offers
 * @property {DeedGroup[]} deeds
 * @property {SheetSection[]} sheet
 * @property {Reading[]} readings
 */

/**
 * @typedef {object} Field
 * @property {string} label
 * @property {"text" | "choice" | "names" | "switch" | "dice"} kind
 * @property {string} value
 * @property {string} hint
 * @property {boolean} needed
 * @property {string[]} choices
 * @property {boolean} main
 * @property {boolean} at_fault
 */

/**
 * @typedef {object} Form
 * @property {string} title
 * @property {string} about
 * @property {Field[]} fields
 * @property {Phrase[]} outcome
 * @property {?string} failure
 * @property {?string} stake
 * @property {?string} unrolled
 * @property {boolean} waits
 * @property {?string[]} words
 */

export {};

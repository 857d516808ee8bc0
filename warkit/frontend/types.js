// The data that Python sends. CI checks samples made by Python against these types.

/**
 * @typedef {"clubs" | "diamonds" | "hearts" | "spades"} Suit
 * @typedef {"<" | "=" | ">"} Sign
 * @typedef {string | Record<string, string>} Entry A sentence, or its forms by count.
 */

/**
 * @typedef {{kind: "playing", text: string, name: string, place: number, suit?: Suit}} PlayingFace
 * @typedef {{kind: "text", text: string, name: string}} TextFace
 * @typedef {PlayingFace | TextFace} Face
 */

/**
 * @typedef {{kind: "ranks"}} RankLine
 * @typedef {{kind: "line", ticks: string[], marks: number[], labels: string[], hops: boolean}} NumberLine
 * @typedef {RankLine | NumberLine} Picture
 */

/**
 * @typedef {object} Comparison
 * @property {Sign} sign
 * @property {number} say Index into `sentences`, like `why`.
 * @property {number} why
 * @property {Picture} picture
 */

/**
 * Each card, comparison and sentence, once. Everything else refers to them by index.
 * @typedef {object} Library
 * @property {string} language
 * @property {Record<string, Entry>} words
 * @property {string[]} ranks The rank line, lowest first.
 * @property {Face[]} cards
 * @property {Comparison[]} comparisons
 * @property {string[]} sentences
 */

/**
 * What one step looks like, apart from which cards are in it. Rounds share scenes.
 * @typedef {object} Scene
 * @property {"deal" | "flip" | "compare" | "score" | "war" | "down" | "ran_out" | "collect" | "carry" | "end"} phase
 * @property {number} flow Index into `flows`.
 * @property {number} at The current stage of that flow, or -1.
 * @property {number} action The label of the button that leads here, as a sentence.
 * @property {number} say
 * @property {number} more
 * @property {number[]} laid How many of each seat's cards of this round are on the table.
 * @property {number[]} change To the round's `counts`.
 * @property {number} stake
 * @property {number} [carried] How many of the cards at stake are from earlier rounds.
 * @property {number[]} [showing] Seats whose last card is in play.
 * @property {number[]} [best] Seats that won this comparison, or the game.
 * @property {number[]} [waiting] Seats that sit out this WAR.
 * @property {number[]} [out]
 * @property {number[]} [points]
 * @property {number[]} [missing] How many cards each seat lacked for a WAR.
 * @property {number} [taker] The seat that has just taken the pot.
 */

/**
 * @typedef {object} Round
 * @property {number[]} counts Each pile as the round starts; then, in one pass, each won pile.
 * @property {number[][]} laid Each seat's cards in the order laid; -1 is face down.
 * @property {([number] | [number, number])[]} steps A scene, and maybe a comparison.
 */

/**
 * @typedef {object} ReplayParts
 * @property {string[]} players
 * @property {string} game Such as "game 2718".
 * @property {boolean} byRank
 * @property {number} total
 * @property {string[][]} flows
 * @property {Scene[]} scenes
 * @property {Round[]} rounds Round 0 is the deal.
 * @typedef {Library & ReplayParts} Replay
 */

/**
 * What a view needs from wherever it runs: a notebook, or a saved page.
 * @template State
 * @typedef {object} Host
 * @property {Partial<State>} state Where to start.
 * @property {(state: State) => void} report
 * @property {() => void} [renew] Asks for another deal.
 */

/**
 * @template State
 * @typedef {object} View
 * @property {(state: Partial<State>) => void} follow Take on a state set from outside.
 * @property {() => void} destroy
 */

/**
 * @template Data, State
 * @typedef {(element: HTMLElement, data: Data, host: Host<State>) => View<State>} Mount
 */

export {};

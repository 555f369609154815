/**
 * @typedef {import("club-api").Trick} Trick
 * @typedef {import("club-api").SeatCard} Play
 * @typedef {import("club-api").SheetLine} Line
 * @typedef {import("club-api").RoundSummary} Summary
 * @typedef {import("club-api").ThousandState} State
 * @typedef {import("../../play/types.js").Game<State>} Thousand
 */

export {};

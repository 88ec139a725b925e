/** The board at work: it puts the parts together, shows frames at the player's pace, and turns taps into moves. */

import { el, fill } from "../dom.js";
import { _ } from "../i18n.js";
import { cardNames } from "./cards.js";
import { createButtons, createPrompt, tool } from "./controls.js";
import { createEnding } from "./ending.js";
import { createHand } from "./hand.js";
import { createJournal } from "./journal.js";
import { isBusyElsewhere, listenForKeys } from "./keys.js";
import { callOut, takeOff } from "./motion.js";
import { nameOf } from "./places.js";
import { createQueue, isForced, pauseBetween } from "./queue.js";
import { isStill, pace, settings, settingsForm } from "./settings.js";
import { createSheets } from "./sheets.js";
import { sound } from "./sound.js";

/** @import { Action, Board, BoardOptions, Card, Frame, Host, Marks, Move, Table, View } from "./types.js" */

const SLOW_REPLY = 80;

/**
 * @param {HTMLElement} root
 * @param {(host: Host) => Table} createTable
 * @param {BoardOptions} options
 * @returns {Board}
 */
export function createSurface(root, createTable, options) {
  /** @type {Frame} */
  let frame;
  /** @type {Marks} */
  let marks = {};
  /** A refusal, a hint or the like, shown in place of the usual prompt. */
  let said = "";
  /** Counts what the player and the table do, so that an answer which comes late is dropped. */
  let moment = 0;
  let [isSending, hasMoved, isNewDeal] = [false, false, false];

  const sheets = createSheets(root);
  const table = createTable({
    attempt,
    open: (title, ...body) => sheets.open("other", title, body),
    held: (card) => hand.button(card),
  });
  const journal = createJournal(table.pack);
  const hand = createHand(table, { pick, confirm, change: (text) => (text ? say(text) : selectionChanged()) });
  const ending = createEnding(table, sheets, options, view, send);
  const queue = createQueue({
    pause: (next) => (hasMoved ? 0 : pauseBetween(frame, next, table, isNewDeal)),
    present,
    waiting: () => tools.skip.hidden && draw(),
  });

  const [actions, extras, calls] = ["actions", "extras", "calls"].map((name) => createButtons(name, press));
  const tools = {
    score: tool("score", _("Score sheet"), ending.openScores),
    log: tool("log", _("Moves"), () => sheets.open("log", _("Moves"), [journal.copy()])),
    hint: tool("hint", _("Hint"), hint),
    settings: tool("settings", _("Pace, sound and look"), openSettings),
    sort: tool("sort", _("Sort the cards"), hand.nextSort),
    skip: tool("skip", _("Skip ahead"), queue.skip),
  };
  const prompt = createPrompt(table.pack, extras.element, tools.skip);
  const felt = el(
    "div",
    { class: "felt" },
    el("div", { class: "tools" }, tools.score, tools.log),
    el("div", { class: "tools" }, tools.hint, tools.settings),
    table.element,
    calls.element,
  );
  const sky = el("div", { class: "sky" });
  const bar = el("div", { class: "bar" }, tools.sort, actions.element);
  const layout = el(
    "div",
    { class: "board-layout", hidden: true },
    felt,
    journal.panel,
    prompt.element,
    hand.element,
    bar,
  );
  fill(root, layout, sky, journal.speaker);
  const stopListening = listenForKeys(root, hand.focus);

  /** @returns {View} */
  function view() {
    const canMove = !queue.isBusy() && !isSending && !frame.readOnly;
    const { scene } = frame;
    const legal = canMove ? scene.legal : [];
    return { frame, scene, legal, selected: hand.selected(), log: journal.beats, marks };
  }

  function currentPrompt() {
    return frame.scene.result ? ending.prompt() : table.prompt(view());
  }

  function draw() {
    if (!frame) return;
    const focused = document.activeElement;
    const { scene, match } = frame;
    hand.draw(view());
    const now = view();
    const isMyTurn = now.legal.length > 0 && !isForced(scene);
    root.dataset.state = queue.isBusy() || isSending ? "busy" : scene.result ? "over" : isMyTurn ? "turn" : "waiting";
    // Someone who only looks on needs no row of buttons.
    const isHandsOff = scene.seat === null || Boolean(frame.readOnly);
    const flags = {
      "hands-off": isHandsOff,
      watching: scene.seat === null,
      open: scene.hands && !scene.result,
      sending: isSending,
      still: isStill(),
      "four-colours": settings.fourColours,
    };
    for (const [name, value] of Object.entries(flags)) root.classList.toggle(name, Boolean(value));
    layout.hidden = false;
    table.draw(now);

    const usual = currentPrompt();
    prompt.draw(now, said ? { text: said } : usual, said ? "said" : isMyTurn ? "turn" : "");
    const main = scene.result ? ending.actions() : isHandsOff ? [] : table.actions(now);
    actions.draw(now, isHandsOff ? [] : main);
    extras.draw(now, isHandsOff ? main : (usual.actions ?? []));
    calls.draw(now, table.calls?.(now) ?? []);
    tools.score.hidden = !match;
    tools.score.dataset.progress = match ? `${match.hand}/${match.hands}` : "";
    tools.hint.hidden = !options.onHint || frame.hints === false || isHandsOff;
    tools.skip.hidden = !queue.isBusy();

    const isLost = focused === tools.skip ? tools.skip.hidden : focused && !focused.isConnected;
    if (isLost && document.activeElement?.closest("dialog") == null) hand.focus();
  }

  /** @param {Frame} next */
  function begin(next) {
    hand.clear();
    journal.clear();
    ending.close();
    frame = next;
  }

  /** @param {Frame} next */
  function present(next) {
    const before = /** @type {Frame | undefined} */ (frame)?.scene;
    const hadFocus = root.contains(document.activeElement);
    isNewDeal = !before || frame.match?.hand !== next.match?.hand || Boolean(before.result && !next.scene.result);
    const told = next.beats.slice(-3);
    const land = takeOff(sky, table.pack, () => (isNewDeal ? [] : told.flatMap((beat) => table.flights(beat, before))));
    if (isNewDeal) begin(next);
    frame = next;
    if (next.beats.length || isNewDeal) [said, marks] = ["", {}];
    isSending = hasMoved = false;
    moment++;
    journal.add(next.beats);
    draw();
    land();
    if (isNewDeal) {
      hand.deal();
      sound("deal");
      if (hadFocus) hand.focus();
    }
    for (const beat of next.beats.slice(-8)) journal.announce(beat.text);
    for (const beat of told) {
      const cue = table.cue(beat, next.scene);
      if (cue.sound && (pace() || beat.seat === next.scene.seat)) sound(cue.sound);
      if (cue.call && cue.loud) callOut(felt, cue.call, nameOf(next, beat.seat));
      else if (cue.call) callOut(table.place(beat.seat), cue.call);
    }
    if (next.scene.result && (isNewDeal || !before?.result)) ending.arrive(pace() ? 1300 : 400);
    else if (next.scene.legal.length) invite(isNewDeal || !before?.legal.length || isForced(before));
    options.onShown?.(next);
  }

  /**
   * Tell the player that the table waits for them.
   * @param {boolean} isNewTurn
   */
  function invite(isNewTurn) {
    announcePrompt();
    if (!view().legal.length || isForced(frame.scene)) return;
    if (isNewTurn && !isNewDeal) sound("turn");
    if (!isBusyElsewhere()) /** @type {HTMLElement | null} */ (calls.element.lastElementChild)?.focus();
  }

  /** @param {string} text */
  function say(text) {
    said = text;
    if (text) journal.announce(text);
    draw();
  }

  /**
   * Say what a request answers or why it failed, unless the player or the table has moved on.
   * @param {() => Promise<string>} request
   */
  async function sayAnswer(request) {
    const asked = ++moment;
    const text = await request().catch((error) => error.message);
    if (asked === moment) say(text);
  }

  function announcePrompt() {
    const { warning, text, cards = [] } = currentPrompt();
    journal.announce([warning, text, cardNames(frame.scene, cards)].filter(Boolean).join(" "));
  }

  function selectionChanged() {
    said = "";
    draw();
    if (hand.selected() && currentPrompt().cards?.length) announcePrompt();
  }

  /** @param {Card} card */
  function pick(card) {
    const now = view();
    const { moves } = table.use(now, card);
    moment++;
    if (!now.legal.length || moves.some((move) => now.legal.includes(move))) return true;
    refuse(moves[0]);
    return false;
  }

  /** @param {Card} card */
  function confirm(card) {
    attempt(table.use(view(), card).moves[0]);
  }

  /** @param {Action} action */
  function press({ run, move, why }) {
    if (run) run();
    else if (move) attempt(move);
    else if (view().legal.length) say(why ?? "");
    else refuse("");
  }

  /** @param {Move} move */
  function attempt(move) {
    if (view().legal.includes(move)) send(move);
    else refuse(move);
  }

  /** @param {Move} move */
  function refuse(move) {
    if (isSending || frame.readOnly || frame.scene.seat === null || frame.scene.result) return;
    sound("refuse");
    if (view().legal.length) sayAnswer(() => options.explain(move));
    else say(_("Wait for your turn."));
  }

  /** @param {Move} move */
  async function send(move) {
    if (isSending) return;
    isSending = hasMoved = true;
    said = "";
    moment++;
    // The buttons answer at once. The rest is drawn with the reply, unless that is slow to come.
    root.dataset.state = "busy";
    root.classList.add("sending");
    setTimeout(() => isSending && draw(), SLOW_REPLY);
    const sentFrom = frame;
    try {
      await options.onMove(move);
    } catch (error) {
      hasMoved = false;
      say(/** @type {Error} */ (error).message);
    }
    if (frame.scene !== sentFrom.scene) return;
    isSending = false;
    draw();
  }

  function hint() {
    const { onHint } = options;
    if (!onHint || !view().legal.length) return say(_("Hints come on your turn."));
    say(_("Thinking…"));
    sayAnswer(async () => {
      const asked = moment;
      const { move, reason, advice } = await onHint();
      if (asked !== moment) return reason;
      marks = { moves: [move] };
      const cards = frame.scene.groups.flatMap((group) => (group.laid ? [] : group.cards));
      hand.select(cards.find((card) => table.use(view(), card).moves.includes(move)) ?? null);
      return advice ? `${advice}. ${reason}` : reason;
    });
  }

  function openSettings() {
    const keys = table.actions(view()).flatMap(({ key, label }) => (key ? [[key, label]] : []));
    const changed = () => {
      draw();
      queue.run();
    };
    sheets.open("settings", _("Pace, sound and look"), settingsForm(table.pack, keys, changed));
  }

  return {
    show: queue.push,
    settled: queue.settled,
    say,
    jump(next) {
      const isSameHand = frame && frame.scene.seat === next.scene.seat && frame.match?.hand === next.match?.hand;
      const isFirstLook = !frame && !next.beats.some(({ seat }) => seat === next.scene.seat);
      const wasOver = isSameHand && frame.scene.result;
      if (frame && frame.scene.seat !== next.scene.seat) sheets.close();
      if (!isSameHand) begin(next);
      if (!next.scene.result) ending.close();
      frame = next;
      [said, marks, isSending, hasMoved, isNewDeal] = ["", {}, false, false, false];
      moment++;
      journal.clear();
      journal.add(next.beats);
      queue.clear();
      draw();
      if (isFirstLook) hand.deal();
      if (next.scene.result && !wasOver) ending.arrive(0);
      else if (next.scene.legal.length) invite(false);
      options.onShown?.(next);
    },
    amend(changes) {
      const newest = queue.newest();
      if (newest) Object.assign(newest, changes);
      if (frame) frame = { ...frame, ...changes, waiting: newest ? frame.waiting : (changes.waiting ?? frame.waiting) };
      draw();
    },
    highlight(next) {
      marks = next;
      draw();
    },
    destroy() {
      queue.clear();
      ending.close();
      stopListening();
    },
  };
}

// The dialog that sets up a new game.

import { button, choice, field, fill, html, select } from "../dom.js";
import { variantOf } from "../memory.js";
import { Refusal } from "../server.js";
import { capital, sentence } from "../words.js";

const MOST_BOXES_ACROSS = 25;
const MOST_PLIES = 120;
/** @type {Record<string, string>} */
const SETUP_LABELS = { random: "At random", choose: "Where we choose" };

/** @typedef {{ game: string, rules: string, setup: string, rows: number, columns: number, seats: string[] }} Setup */

/**
 * The first game that a visitor meets.
 * @param {Catalogue} catalogue
 * @returns {Setup}
 */
export function firstSetup({ variants: [{ game, rules }], levels }) {
  return { game, rules, setup: "random", rows: 3, columns: 4, seats: ["human", levels[2].spec] };
}

/**
 * A field for a whole number from 1.
 * @param {string} label
 * @param {number} value
 * @param {number} max
 * @param {(value: number) => unknown} onChange
 */
function numberField(label, value, max, onChange) {
  const input = html("input", { type: "number", min: 1, max, value, required: true });
  input.addEventListener("input", () => onChange(input.valueAsNumber));
  return field(label, input);
}

/**
 * Who sits in a seat: a person, a level, or an agent with a limit of the user's own.
 * @param {Catalogue} catalogue
 * @param {string[]} seats changed in place
 * @param {number} seat
 */
function seatFields({ levels, agents, most_millis }, seats, seat) {
  // An agent that is a level as it stands has nothing to adjust.
  const adjustable = agents.filter((agent) => !levels.some((level) => level.spec === agent));
  const options = [
    ["human", "Human"],
    ...levels.map((level, index) => [level.spec, `Level ${index + 1}: ${level.name}`]),
    ...adjustable.map((agent) => [agent, `Agent: ${agent}`]),
  ];
  const details = html("div", { class: "detail" });
  /** @param {string} chosen */
  const onChange = (chosen) => {
    if (!adjustable.includes(chosen)) {
      seats[seat] = chosen;
      const level = levels.find((each) => each.spec === chosen);
      return fill(details, level && html("p", { class: "muted" }, `${level.summary} `, html("code", {}, chosen)));
    }
    const [limit, label, usual, most] = chosen === "champion"
      ? ["time", "Milliseconds a move", 3000, most_millis] : ["depth", "Plies", 3, MOST_PLIES];
    const prefix = `${chosen}:${limit}=`;
    const value = (seats[seat].startsWith(prefix) && Number(seats[seat].slice(prefix.length))) || usual;
    seats[seat] = prefix + value;
    fill(details, numberField(label, value, most, (typed) => (seats[seat] = prefix + typed)));
  };
  const chosen = options.some(([value]) => value === seats[seat]) ? seats[seat] : seats[seat].split(":")[0];
  onChange(chosen);
  return html("div", { role: "group", "aria-label": `Seat ${seat + 1}` },
    field(`Player ${seat + 1}`, select(options, chosen, onChange)), details);
}

/**
 * The choices that depend on the game.
 * @param {Catalogue} catalogue
 * @param {Setup} setup changed in place
 */
function gameFields(catalogue, setup) {
  const summary = html("p", { class: "muted" });
  /** @param {string} rules */
  const setRules = (rules) => {
    const variant = variantOf(catalogue, { game: setup.game, rules });
    setup.rules = variant.rules;
    fill(summary, sentence(variant.summary));
  };
  setRules(setup.rules);
  const { has_sizes, setups } = variantOf(catalogue, setup);
  const setupOptions = setups.map((name) => [name, SETUP_LABELS[name] ?? capital(name)]);
  const rules = catalogue.variants.filter(({ game }) => game === setup.game).map((each) => each.rules);
  return [
    choice("Rules", rules.map((name) => [name, capital(name)]), setup.rules, setRules),
    summary,
    has_sizes && html("div", { class: "pair" },
      numberField("Rows", setup.rows, MOST_BOXES_ACROSS, (rows) => (setup.rows = rows)),
      numberField("Columns", setup.columns, MOST_BOXES_ACROSS, (columns) => (setup.columns = columns))),
    setups.length > 0 && choice("Pieces start", setupOptions, setup.setup, (how) => (setup.setup = how)),
  ];
}

/**
 * Opens the dialog, which closes once a game has started.
 * @param {Visit} visit
 * @param {Setup} last
 * @param {(setup: Setup) => Promise<unknown>} start
 */
export function askForSetup({ root, catalogue }, last, start) {
  const setup = structuredClone(last);
  const ofGame = html("div", { class: "stack" }, ...gameFields(catalogue, setup));
  const problem = html("p", { class: "problem", role: "alert" });
  const titles = new Map(catalogue.variants.map(({ game, title }) => [game, title]));
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    try {
      await start(setup);
      dialog.close();
    } catch (failure) {
      fill(problem, failure instanceof Refusal ? sentence(failure.message) : "The server has stopped.");
    }
  };
  /** @type {HTMLDialogElement} */
  const dialog = html("dialog", { "aria-label": "New game", onclose: () => dialog.remove() },
    html("form", { class: "stack", onsubmit },
      html("h2", {}, "New game"),
      choice("Game", [...titles], setup.game, (game) => {
        setup.game = game;
        fill(ofGame, ...gameFields(catalogue, setup));
      }),
      ofGame,
      html("div", { class: "pair" }, ...[0, 1].map((seat) => seatFields(catalogue, setup.seats, seat))),
      problem,
      html("div", { class: "actions end" },
        button("Cancel", () => dialog.close()), html("button", { class: "primary" }, "Start"))));
  root.append(dialog);
  dialog.showModal();
}

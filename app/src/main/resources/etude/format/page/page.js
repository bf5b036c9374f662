"use strict";
// Plays through what the page carries. It knows no rules: a chapter is a list of positions, each with a drawing, the
// moves on offer there, and the position that each of them leads to.

const REPLY_PAUSE = 650;
const HEADINGS = {
  GO_ON: "✓ Right", SOLVED: "✓ Solved", WRONG: "✗ Not that", NOT_IN_TIME: "No win in time", NOT_ON_PAGE: "Not on this page",
};

const byId = (id) => document.getElementById(id);
const tables = JSON.parse(byId("tables").textContent);
const sections = [...document.querySelectorAll("section")];

let section; // The chapter in sight,
let chapter; // and its data.
let at; // The index of the position on the board.
let offered; // The moves that the board takes, each with its next position.
let held; // The cell whose piece is chosen.
let trial; // The reader's go at a puzzle; null while they read.
let timer;

// The board

function show(index, takesMoves = true) {
  const position = chapter.positions[index];
  at = index;
  offered = takesMoves ? position.moves.map((move, i) => ({ ...tables.moves[move], next: position.next[i] })) : [];
  draw(position.drawing);
  byId("after").textContent = position.after;
  byId("status").textContent = position.status;
  byId("tried").removeAttribute("d");
  hold(null);
}

function draw(drawing) {
  byId("drawing").innerHTML = drawing.map((element) => tables.elements[element]).join("");
}

function layOutCells() {
  byId("board").setAttribute("viewBox", chapter.plan.viewBox);
  byId("cells").innerHTML = Object.entries(chapter.plan.centres)
    .map(([cell, [x, y]]) => `<g data-cell="${cell}" role="button" aria-label="${cell}" transform="translate(${x} ${y})">
        <circle r="56"/><circle class="ring" r="45"/></g>`)
    .join("");
}

const movesFrom = (cell) => offered.filter((move) => move.from.includes(cell));
const movesTo = (cell) => (held ? movesFrom(held) : offered.filter((move) => move.direct)).filter((move) => move.to === cell);

function hold(cell) {
  held = cell;
  for (const spot of byId("cells").children) {
    const name = spot.dataset.cell;
    const target = movesTo(name).length > 0;
    const active = target || movesFrom(name).length > 0;
    spot.classList.toggle("held", name === held);
    spot.classList.toggle("target", target && held !== null);
    spot.setAttribute("aria-hidden", !active);
    if (active) spot.setAttribute("tabindex", 0);
    else spot.removeAttribute("tabindex");
  }
  // A puzzle needs a button only for a pass; a reader gets one for each branch of a fork.
  offerButtons(trial ? offered.filter((move) => !move.to) : offered.length > 1 ? offered : []);
}

function offerButtons(moves) {
  byId("choices").replaceChildren(...moves.map((move) =>
    Object.assign(document.createElement("button"), { textContent: move.text, onclick: () => play(move) })));
}

function press(cell) {
  const moves = movesTo(cell);
  if (moves.length === 1) play(moves[0]);
  else if (moves.length > 1) offerButtons(moves);
  else if (movesFrom(cell).length > 0) hold(cell === held ? null : cell);
  else miss(cell);
}

/** A press that makes no move and takes up no piece is answered with the moves that do end there, or with why not. */
function miss(cell) {
  hold(null);
  const arriving = offered.filter((move) => move.to === cell);
  if (arriving.length > 0) {
    offerButtons(arriving);
  } else if (!trial) {
    offerButtons([]);
    byId("status").textContent = "This page has only the moves in its text";
  }
}

function play(move) {
  if (trial) attempt(move);
  else read(move.next);
}

// Reading

const parentOf = (index) => chapter.positions[index].parent ?? index;
const nextOf = (index) => chapter.positions[index].next[0] ?? index;
const endOf = (index) => {
  while (nextOf(index) !== index) index = nextOf(index);
  return index;
};

/** The first move of the alternative above or below, at the nearest fork behind that has one. */
function alternative(offset) {
  for (let index = at; index > 0; index = parentOf(index)) {
    const branches = chapter.positions[parentOf(index)].next;
    const branch = branches[branches.indexOf(index) + offset];
    if (branch) return branch;
  }
  return at;
}

const STEPS = {
  Home: () => 0,
  End: () => endOf(at),
  ArrowLeft: () => parentOf(at),
  ArrowRight: () => nextOf(at),
  ArrowUp: () => alternative(-1),
  ArrowDown: () => {
    const below = chapter.positions[at].next[1];
    return alternative(1) === at && below ? below : alternative(1);
  },
};

function read(index) {
  setTrial(null);
  show(index);
  section.querySelector(".current")?.classList.remove("current");
  const move = section.querySelector(`.move[data-index="${index}"]:not(.repeated)`);
  move?.classList.add("current");
  (move ?? section.querySelector(".opening")).scrollIntoView({ block: "nearest" });
  for (const button of document.querySelectorAll("[data-step]")) button.disabled = STEPS[button.dataset.step]() === at;
}

// Puzzles

function setTrial(changed) {
  clearTimeout(timer);
  trial = changed;
  section.classList.toggle("trying", trial !== null);
  for (const button of document.querySelectorAll("[data-step]")) button.hidden = trial !== null;
  byId("hint").hidden = byId("reveal").hidden = trial === null;
  byId("retry").hidden = chapter.challenges.length === 0;
  byId("retry").disabled = false;
  const solution = section.querySelector(".solution");
  if (solution) solution.open = trial === null;
  say();
}

function say(heading, text, kind = "") {
  const response = section.querySelector(".response");
  if (!response) return;
  response.dataset.kind = kind;
  response.replaceChildren(...(heading ? [Object.assign(document.createElement("b"), { textContent: heading }), text] : []));
  if (heading) response.scrollIntoView({ block: "nearest" });
}

function ask(challenge, hints = 0) {
  setTrial({ challenge, hints, played: [] });
  show(challenge.index);
  byId("hint").disabled = challenge.hints.length === 0;
  byId("retry").disabled = challenge === chapter.challenges[0];
}

function attempt(move) {
  byId("retry").disabled = false;
  trial.played.push(move.text);
  if (move.next < 0) {
    showUncarried(move);
  } else {
    show(move.next);
    if (offered.length > 0) return say();
  }
  const response = chapter.responses[move.next] ?? trial.challenge.otherwise;
  const announce = () => say(HEADINGS[response.kind], response.text, response.kind);
  announce();
  trial.solved = byId("hint").disabled = response.kind === "SOLVED";
  playOut(response.reply, () => {
    if (response.kind !== "GO_ON") return;
    ask(chapter.challenges[response.next]);
    announce();
  });
}

/** The page lacks the position after this move, so a stroke stands for it. */
function showUncarried(move) {
  show(at, false);
  byId("after").textContent = trial.played.join(" ");
  byId("status").textContent = "";
  const [from, to] = [move.from[0] ?? move.to, move.to].map((cell) => chapter.plan.centres[cell]);
  if (to) byId("tried").setAttribute("d", `M${from}L${to}m0-42a42 42 0 1 0 0.1 0`);
}

function playOut([first, ...rest], done) {
  if (first === undefined) return done();
  timer = setTimeout(() => {
    show(first);
    playOut(rest, done);
  }, REPLY_PAUSE);
}

function hint() {
  const { challenge } = trial;
  const count = Math.min(trial.hints + 1, challenge.hints.length);
  ask(challenge, count);
  draw(challenge.hints[count - 1].drawing);
  say(`Hint ${count} of ${challenge.hints.length}`, challenge.hints[count - 1].text);
}

/** Takes back the try on the board, or with none begins anew. */
function retry() {
  if (trial?.played.length && !trial.solved) ask(trial.challenge, trial.hints);
  else ask(chapter.challenges[0]);
}

// Chapters

function openChapter() {
  const index = Math.max(0, sections.findIndex(({ id }) => location.hash === `#${id}`));
  section?.classList.remove("shown");
  section = sections[index];
  section.classList.add("shown");
  chapter = JSON.parse(section.querySelector("script").textContent);
  chapter.positions.forEach((position, parent) => position.next.filter((next) => next >= 0).forEach((next) => (chapter.positions[next].parent = parent)));
  layOutCells();
  if (chapter.challenges.length > 0) ask(chapter.challenges[0]);
  else read(0);
  document.querySelector("main").scrollTop = 0;
  if (sections.length > 1) {
    byId("chapters").selectedIndex = index;
    byId("earlier").disabled = index === 0;
    byId("later").disabled = index === sections.length - 1;
  }
}

function turnChapter(offset) {
  const next = sections[byId("chapters").selectedIndex + offset];
  if (next) location.hash = next.id;
}

// Input

const cellOf = (element) => element?.closest("[data-cell]")?.dataset.cell;
const ACTIONS = { hint, retry, reveal: () => read(0), earlier: () => turnChapter(-1), later: () => turnChapter(1) };
let dragged;

addEventListener("click", ({ target }) => {
  const control = target.closest("button, [data-index], [data-cell]");
  if (!control) return;
  const { index, step, cell } = control.dataset;
  if (index) read(Number(index));
  else if (step) read(STEPS[step]());
  else if (cell) press(cell);
  else ACTIONS[control.id]?.();
});

addEventListener("pointerdown", ({ target }) => (dragged = cellOf(target)));
addEventListener("pointerup", ({ clientX, clientY }) => {
  const cell = cellOf(document.elementFromPoint(clientX, clientY));
  if (movesFrom(dragged).some((move) => move.to && move.to === cell)) {
    hold(dragged);
    press(cell);
  }
});

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("select")) return;
  if (cellOf(target) && (key === "Enter" || key === " ")) press(cellOf(target));
  else if (key === "Escape") hold(null);
  else if (!trial && STEPS[key]) read(STEPS[key]());
  else return;
  event.preventDefault();
});

// The diagrams in the text are for paper. Filled in, they would be three quarters of a long study's elements.
const diagrams = [...document.querySelectorAll("figure svg")].map((svg) => [svg.parentNode, svg]);
const stowDiagrams = () => diagrams.forEach(([, svg]) => svg.remove());
addEventListener("beforeprint", () => diagrams.forEach(([frame, svg]) => frame.append(svg)));
addEventListener("afterprint", stowDiagrams);
stowDiagrams();

byId("chapters")?.addEventListener("change", () => turnChapter(0));
addEventListener("hashchange", openChapter);
document.body.classList.add("live");
openChapter();

"use strict";
// Plays through what the page carries. It knows no rules: a chapter is a list of positions, each with a drawing, the
// moves on offer there, and the position that each of them leads to.

const REPLY_PAUSE = 650;

const byId = (id) => document.getElementById(id);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const sections = [...document.querySelectorAll("section")];
const title = document.title;

let tables; // What the chapters share: SVG elements, moves, counts and words.
let section; // The chapter in sight,
let chapter; // and its data.
let at; // The index of the position on the board.
let offered; // The moves that the board takes, each with its next position and, in an exercise, its response.
let held; // The cell whose piece is chosen.
let trial; // The reader's go at a puzzle or a lesson; null while they read.
let timer;

/** The JSON that an element holds, deflated and in Base64. */
async function unpack(element) {
  const bytes = Uint8Array.from(atob(element.textContent), (letter) => letter.charCodeAt(0));
  const packed = new ReadableStream({ start: (stream) => (stream.enqueue(bytes), stream.close()) });
  const reader = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part; !(part = await reader.read()).done; ) text += part.value;
  return JSON.parse(text);
}

// The board

function show(index, takesMoves = true) {
  const position = chapter.positions[index];
  const responses = chapter.steps[index]?.responses ?? [];
  at = index;
  offered = takesMoves ? position.moves.map((move, i) => ({ ...tables.moves[move], next: position.next[i], response: responses[i] })) : [];
  draw(position.drawing);
  byId("counts").replaceChildren(...position.counts.map((count) => countElement(tables.counts[count])));
  byId("after").textContent = position.after;
  byId("status").textContent = position.status;
  byId("tried").removeAttribute("d");
  hold(null);
  light([]);
}

function countElement({ icon, text, tip, critical }) {
  const element = make("span", { innerHTML: icon, title: tip, role: "img", ariaLabel: tip, className: critical ? "critical" : "" });
  element.append(text);
  return element;
}

function light(cells) {
  for (const spot of byId("cells").children) spot.classList.toggle("lit", cells.includes(spot.dataset.cell));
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
  byId("choices").replaceChildren(...moves.map((move) => make("button", { textContent: move.text, onclick: () => play(move) })));
}

function press(cell) {
  if (trial?.response) return pressAfterTry(cell);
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
  } else {
    byId("status").textContent = trial ? tables.words.noMove : tables.words.onlyText;
  }
}

function play(move) {
  if (trial) attempt(move);
  else read(move.next);
}

// Reading

const parentOf = (index) => chapter.positions[index].parent;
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
  for (const marked of section.querySelectorAll(".current")) marked.classList.remove("current");
  section.querySelector(`.graph [data-go="${index}"]`)?.classList.add("current");
  const move = section.querySelector(`[data-index="${index}"]:not(.repeated)`);
  move?.classList.add("current");
  // The words on a move come into sight with it, as far as there is room.
  if (move?.matches(".main > :last-child")) wordsAfter(move.parentNode)?.scrollIntoView({ block: "nearest" });
  move?.scrollIntoView({ block: "nearest" });
  if (index === 0) scrollUpTo(section.querySelector(".solution") ?? section);
  for (const button of document.querySelectorAll("[data-step]")) button.disabled = STEPS[button.dataset.step]() === at;
}

function wordsAfter(paragraph) {
  const next = paragraph.nextElementSibling;
  return next?.matches(".comment, .note") ? (wordsAfter(next) ?? next) : null;
}

/** Goes to the top of the text, or to a part of it that would be low on the screen. */
function scrollUpTo(part) {
  const main = document.querySelector("main");
  const top = main.scrollTop + part.getBoundingClientRect().top - main.getBoundingClientRect().top;
  main.scrollTop = top < main.clientHeight / 3 ? 0 : top - 8;
}

// Puzzles and lessons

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
  const challenge = trial?.challenge ?? chapter.challenges[0];
  if (challenge) Object.assign(section.querySelector(".task"), { textContent: challenge.task, className: "comment task" });
  say();
}

function say({ heading, text, kind = "" } = {}, footnote = "") {
  const response = section.querySelector(".response");
  if (!response) return;
  response.dataset.kind = kind;
  response.replaceChildren(...(heading ? [make("b", { textContent: heading }), text, make("small", { textContent: footnote })] : []));
  scrollUpTo(section);
}

/** @param hints how many the reader has had, by the index of their position */
function ask(challenge, hints = {}) {
  setTrial({ challenge, hints, played: [] });
  show(challenge.index);
  byId("hint").disabled = chapter.steps[challenge.index].hints.length === 0;
  byId("retry").disabled = challenge === chapter.challenges[0];
}

function attempt(move) {
  byId("retry").disabled = false;
  trial.played.push(move.text);
  if (move.next < 0) showUncarried(move);
  else show(move.next);
  const step = chapter.steps[move.next];
  if (step) return say({ heading: tables.words.finishTurn, text: step.comment });
  const response = (trial.response = chapter.responses[move.response < 0 ? trial.challenge.otherwise : move.response]);
  say(response, isRight(response) ? "" : tables.words.howToRetry);
  byId("hint").disabled = isRight(response);
  if (response.kind === "SOLVED") section.querySelector(".solution").open = true;
  playOut(response.reply);
}

const isRight = ({ kind }) => kind === "GO_ON" || kind === "SOLVED";

/** The page lacks the position after this move, so a stroke stands for it. */
function showUncarried(move) {
  show(at, false);
  byId("after").textContent = trial.played.join(" ");
  byId("status").textContent = "";
  const [from, to] = [move.from[0] ?? move.to, move.to].map((cell) => chapter.plan.centres[cell]);
  if (to) byId("tried").setAttribute("d", `M${from}L${to}m0-42a42 42 0 1 0 0.1 0`);
}

function playOut([first, ...rest]) {
  if (first === undefined) return goOn();
  timer = setTimeout(() => {
    show(first);
    playOut(rest);
  }, REPLY_PAUSE);
}

function goOn() {
  const { response } = trial;
  if (response.kind !== "GO_ON") return;
  ask(chapter.challenges[response.next]);
  say(response);
}

/** The board has no move to take, so a press cuts the reply short, or takes a wrong try back. */
function pressAfterTry(cell) {
  const { kind } = trial.response;
  if (kind === "GO_ON") {
    goOn();
  } else if (kind === "SOLVED") {
    byId("status").textContent = tables.words.finished;
  } else {
    retry();
    say({ heading: tables.words.yourTurn, text: tables.words.takenBack });
    if (movesFrom(cell).length > 0) hold(cell);
  }
}

/** Half a turn is kept if it can become a right one, and otherwise taken back. */
function hint() {
  const kept = !trial.response && chapter.steps[at].hints.length > 0;
  const footnote = kept || trial.response ? "" : tables.words.actionTakenBack;
  if (!kept) ask(trial.challenge, trial.hints);
  const { hints } = chapter.steps[at];
  const count = (trial.hints[at] = Math.min((trial.hints[at] ?? 0) + 1, hints.length));
  draw(hints[count - 1].drawing);
  say(hints[count - 1], footnote);
}

/** Takes back the try on the board, or with none begins anew. */
function retry() {
  if (trial?.played.length && trial.response?.kind !== "SOLVED") ask(trial.challenge, trial.hints);
  else ask(chapter.challenges[0]);
}

// Chapters

const addressed = () => Math.max(0, sections.findIndex(({ id }) => location.hash === `#${id}`));

/** All that tells which chapter is open follows from the address, however the reader came to it. */
async function openChapter() {
  const index = addressed();
  const data = await unpack(sections[index].querySelector("script"));
  if (index !== addressed()) return;
  section?.classList.remove("shown");
  section = sections[index];
  section.classList.add("shown");
  chapter = data;
  document.body.classList.add("live");
  layOutCells();
  if (chapter.challenges.length > 0) ask(chapter.challenges[0]);
  else read(0);
  if (sections.length > 1) {
    byId("chapters").selectedIndex = index;
    byId("earlier").disabled = index === 0;
    byId("later").disabled = index === sections.length - 1;
    document.title = `${byId("chapters").value} · ${title}`;
  }
}

function goToChapter(index) {
  if (sections[index]) location.hash = sections[index].id;
}

// Input

const cellOf = (element) => element?.closest("[data-cell]")?.dataset.cell;
const ACTIONS = { hint, retry, reveal: () => read(0), earlier: () => goToChapter(addressed() - 1), later: () => goToChapter(addressed() + 1) };
let dragged;

const LISTENERS = {
  click({ target }) {
    const control = target.closest("button, [data-index], [data-go], [data-cell]");
    if (!control) return;
    const { index, go, step, cell } = control.dataset;
    if (index ?? go) read(Number(index ?? go));
    else if (step) read(STEPS[step]());
    else if (cell) press(cell);
    else ACTIONS[control.id]?.();
  },

  pointerover: ({ target }) => light(target.dataset.cells?.split(" ") ?? []),
  pointerdown: ({ target }) => (dragged = cellOf(target)),
  pointerup({ clientX, clientY }) {
    const cell = cellOf(document.elementFromPoint(clientX, clientY));
    if (movesFrom(dragged).some((move) => move.to && move.to === cell)) {
      hold(dragged);
      press(cell);
    }
  },

  keydown(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("select")) return;
    if (cellOf(target) && (key === "Enter" || key === " ")) press(cellOf(target));
    else if (key === "Escape") hold(null);
    else if (!trial && STEPS[key]) read(STEPS[key]());
    else return;
    event.preventDefault();
  },

  change: ({ target }) => goToChapter(target.selectedIndex),
  hashchange: openChapter,
};

/** The diagrams in the text are for paper. Filled in, they would be three quarters of a long study's elements. */
function stowDiagrams() {
  const figures = [...document.querySelectorAll("figure")].map((figure) => [figure, [...figure.children]]);
  const stow = () => figures.forEach(([figure]) => figure.replaceChildren());
  addEventListener("beforeprint", () => figures.forEach(([figure, parts]) => figure.replaceChildren(...parts)));
  addEventListener("afterprint", stow);
  stow();
}

async function start() {
  stowDiagrams();
  // The browser would put the chapter list and the text back as they were, after the script has set them.
  history.scrollRestoration = "manual";
  tables = await unpack(byId("tables"));
  await openChapter();
  for (const [event, listener] of Object.entries(LISTENERS)) addEventListener(event, listener);
}

// In a browser too old to unpack the data, the page stays a book.
if (window.DecompressionStream) start();

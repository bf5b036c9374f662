// Uses the page as a reader does, and tells the document that frames it what it sees, for BrowserTest.
(async () => {
  const find = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const text = (selector) => find(selector).textContent;
  const pause = (millis = 2000) => new Promise((done) => setTimeout(done, millis));
  const key = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const note = (what, seen) => parent.postMessage(`${what}: ${seen}`, "*");
  const onTopOf = (element) => {
    const box = element.getClientRects()[0];
    return box && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  };
  const inSight = (element) => element.contains(onTopOf(element) ?? null);
  // The click goes to whatever lies on top at the element's middle, so what is hidden or covered cannot be clicked.
  const click = (selector, times = 1) => {
    for (let i = 0; i < times; i++) onTopOf(find(selector)).dispatchEvent(new MouseEvent("click", { bubbles: true }));
  };
  const cells = (names) => names.split(" ").forEach((name) => click(`[data-cell=${name}]`));
  const play = (turn) => cells(turn.match(/[A-I]\d/g).join(" "));
  const heading = () => text(".shown .response b");
  const response = () => [...find(".shown .response").childNodes].map((part) => part.textContent).join(" ").trim().replaceAll("\n", " ");
  const counts = () => all("#counts > span").map((count) => count.textContent).join(", ");
  const greenMarks = () => all("#drawing > :not(use)").length;
  const opened = async (number) => {
    for (let i = 0; i < 200 && !find(`.live #chapter${number}.shown`); i++) await pause(50);
    await pause();
  };
  const next = async () => {
    click("#later");
    await opened(find("#chapters").selectedIndex + 2);
  };

  const game = () => {
    note("title", text("h1"));
    note("language", document.documentElement.lang);
    note("label on the board", text("#drawing text:last-of-type"));
    note("comment", text(".shown .comment"));
    key("ArrowRight");
    note("right", `${text("#after")}; ${counts()}`);
    key("ArrowDown");
    note("down", text("#after"));
    click("[data-step=End]");
    note("end", text("#after"));
    find(".shown .main:last-of-type .move").scrollIntoView({ block: "nearest" });
    click(".shown .main:last-of-type .move");
    note("click on a move", text("#after"));
    key("Home");
    cells("d4");
    note("click on d4", text("#status"));
    cells("f2");
    note("home, and click on f2", text("#after"));
  };

  const winInTwo = async () => {
    note("counts", all("#counts svg").length);
    click("#hint");
    note("hint", response());
    cells("B2 C3");
    click("#choices button");
    note("wrong", response());
    cells("E1");
    note("a tap after it", `${response()} Last move: [${text("#after")}]`);
    cells("B2 C3");
    click("#hint", 2);
    note("hint after a right action", `${response()} Last move: ${text("#after")}`);
    click("#retry");
    cells("I2 F2 B2 C3");
    await pause();
    note("right, in the other order", heading());
    click("#retry");
    click("#hint", 4);
    const [first, reply, last] = response().split(" is ")[1].slice(0, -1).split(", ");
    play(first);
    await pause();
    note("the hinted reply is played", text("#after").endsWith(reply));
    play(last);
    await pause();
    note("the hinted line", `${heading()}; ${all(".shown .note h3").filter((part) => part.checkVisibility())[0].textContent}`);
    cells("E1");
    note("a tap after it", text("#status"));
    find(".shown .note a").scrollIntoView({ block: "nearest" });
    click(".shown .note a");
    note("the outline's key", text("#after"));
  };

  const bestTurn = () => {
    cells("c5");
    note("moves to c5", text("#choices"));
    cells("a7 c5");
    note("a wrong best turn", response().replace(/\d+%/g, "N%").replace(/answers \S+/, "answers X."));
    click("#retry");
    const before = find(".shown .move").checkVisibility();
    click("#reveal");
    note("solution in sight", `${before}, then ${inSight(find(".shown .move"))}`);
    const forks = all("#choices button");
    note("fork buttons in sight", `${forks.filter(inSight).length} of ${forks.length}`);
    const boxes = all("button, select").filter((button) => button.checkVisibility()).map((button) => button.getBoundingClientRect());
    note("buttons under 44 pixels", boxes.filter((box) => Math.min(box.width, box.height) < 44).length);
  };

  const lessonInTzaar = async () => {
    note("lesson", `${text(".shown .task")} Answer shown: ${find(".shown .move").checkVisibility()}; marks: ${greenMarks()}`);
    click("#hint");
    note("its drawn hint", greenMarks() > 0);
    cells("B2 C3");
    note("first action", response());
    cells("I2 F2");
    await pause();
    note("second turn", `${response()} ${text(".shown .task")}`);
  };

  const lessonInAtaxx = async () => {
    cells("a7 b6");
    await pause();
    click("#hint", 2);
    note("second hint of the second turn", response());
    cells("b6 d4");
    await pause();
    note("the jump", `${response()} ${text("#after")}`);
    click("#retry");
    cells("b6 c5");
    note("the clone", response());
  };

  const review = () => {
    note("graph", `${all(".shown .graph g").length} columns; in sight: ${inSight(find(".shown .graph g"))}`);
    click(".shown .graph circle");
    const explanation = find(".shown .note");
    note("its first dot", `${/\?/.test(text("#after"))}; explanation in sight: ${inSight(explanation.firstChild)}`);
    const better = explanation.querySelectorAll(".line:last-of-type .move");
    better[0].scrollIntoView({ block: "nearest" });
    onTopOf(better[0]).click();
    key("ArrowRight");
    note("a step along the better line", better[1].matches(".current"));
  };

  try {
    await opened(1);
    note("size", `${innerWidth}x${innerHeight}`);
    game();
    for (const chapter of [winInTwo, bestTurn, lessonInTzaar, lessonInAtaxx, review]) {
      await next();
      await chapter();
    }
    history.go(-2);
    await opened(4);
    note("two steps back", `${find("#chapters").value}; ${document.title.split(" · ")[0]}`);
    await next();
    note("and one on", find(".shown").id);
    const onScreen = all("figure svg").length;
    dispatchEvent(new Event("beforeprint"));
    note("diagrams on the screen and on paper", `${onScreen}, ${all("figure svg").length > 0}`);
    note("images", `${document.images.length}; wider than the window: ${document.documentElement.scrollWidth > innerWidth}`);
  } catch (error) {
    note("failed", error.stack);
  }
})();

// Uses the page as a reader does, and leaves what it sees in the document for BrowserTest.
(async () => {
  const find = (selector) => document.querySelector(selector);
  const text = (selector) => find(selector).textContent;
  const pause = () => new Promise((done) => setTimeout(done, 2000));
  const key = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const note = (what, seen) => {
    document.head.appendChild(document.createElement("meta")).dataset.seen = encodeURIComponent(`${what}: ${seen}`);
  };
  // The click goes to whatever lies on top at the element's middle, so what is hidden or covered cannot be clicked.
  const click = (selector) => {
    const box = find(selector).getBoundingClientRect();
    document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).dispatchEvent(new MouseEvent("click", { bubbles: true }));
  };
  const cells = (names) => names.split(" ").forEach((name) => click(`[data-cell=${name}]`));
  const heading = () => text(".shown .response b");
  const response = () => `${heading()} ${find(".shown .response").lastChild.textContent}`;

  try {
    note("title", text("h1"));
    note("label on the board", text("#drawing text:last-of-type"));
    note("comment", text(".shown .comment"));
    key("ArrowRight");
    note("right", text("#after"));
    key("ArrowDown");
    note("down", text("#after"));
    click("[data-step=End]");
    note("end", text("#after"));
    find(".shown .main:last-of-type .move").scrollIntoView();
    click(".shown .main:last-of-type .move");
    note("click on a move", text("#after"));
    key("Home");
    cells("d4");
    note("click on d4", text("#status"));
    cells("f2");
    note("home, and click on f2", text("#after"));

    click("#later");
    await pause();
    click("#hint");
    note("hint", response());
    cells("B2 C3");
    click("#choices button");
    note("wrong", response());
    click("#retry");
    cells("I2 F2 B2 C3");
    await pause();
    note("right, in the other order", heading());
    const before = find(".shown .move").checkVisibility();
    click("#reveal");
    note("solution in sight", `${before}, then ${find(".shown .move").checkVisibility()}`);

    click("#later");
    await pause();
    cells("c5");
    note("moves to c5", text("#choices"));
    cells("a7 c5");
    note("not carried", heading());
    click("#retry");
    cells("a7 b6");
    note("carried", heading());
    const onScreen = document.querySelectorAll("figure svg").length;
    dispatchEvent(new Event("beforeprint"));
    note("diagrams on the screen and on paper", `${onScreen}, ${document.querySelectorAll("figure svg").length > 0}`);
    note("images", `${document.images.length}; wider than the window: ${document.documentElement.scrollWidth > innerWidth}`);
  } catch (error) {
    note("failed", error.stack);
  }
})();

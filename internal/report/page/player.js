// Replays the frames that Go computed. Nothing here knows the robot's rules.
// WORDS, which the page defines, holds the text in the reader's language.

const say = (name, values) => WORDS[name].replace(/{(\w+)}/g, (_, key) => values[key]);

async function unpack(text) {
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), c => c.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

// A Board draws one walk, up to any of its frames.
class Board {
  constructor(figure, walls, replay, walk) {
    this.figure = figure;
    this.canvas = figure.querySelector("canvas");
    this.walls = walls;
    this.grow = Math.max(1, Math.min(walls.length / 5, walls[0].length / 14)); // so that marks can be found in a large room
    let row = 0, col = 0, count = 0, move = 0;
    this.frames = walk.map(([down, across, label]) => {
      const shown = replay.labels[label];
      return {...shown, row: row += down, col: col += across, count: count += shown.cleans, move: move += shown.moves ?? 0};
    });
    this.cleaned = this.frames.filter(f => f.cleans);
    this.isRules = "action" in this.frames[0];
  }

  show(index) {
    const rows = this.walls.length, cols = this.walls[0].length, ratio = devicePixelRatio, margin = Math.round(18 * ratio);
    const size = Math.max(2, Math.floor(Math.min(56 * ratio, (ratio * this.figure.clientWidth - margin) / cols, ratio * 0.55 * innerHeight / rows)));
    Object.assign(this.canvas, {width: margin + cols * size, height: margin + rows * size});
    this.canvas.style.width = `${this.canvas.width / ratio}px`;

    const g = this.canvas.getContext("2d"), style = getComputedStyle(this.canvas);
    const use = name => g.fillStyle = g.strokeStyle = style.getPropertyValue(name);
    const now = this.frames[index], cleaned = this.cleaned.slice(0, now.count);
    this.drawAxes(g, use, size, margin, ratio);
    g.setTransform(size, 0, 0, size, margin, margin); // from here on, a cell is one unit
    g.beginPath();
    g.rect(0, 0, cols, rows);
    g.clip();
    this.drawRoom(g, use);
    use("--clean");
    for (const f of cleaned) g.fillRect(f.col, f.row, 1, 1);
    this.drawTrail(g, use, this.isRules ? this.frames.slice(0, index + 1).filter((f, i) => f.moves || i === 0) : cleaned);
    if (this.isRules) this.drawRobot(g, use, now);
    else this.drawTouch(g, use, now, cleaned.at(-1));
    if (size / ratio >= 26) {
      use("--ink");
      g.setTransform(1, 0, 0, 1, margin, margin);
      Object.assign(g, {font: `${0.28 * size}px system-ui, sans-serif`, textAlign: "left", textBaseline: "top"});
      for (const f of cleaned) g.fillText(f.count, (f.col + 0.1) * size, (f.row + 0.1) * size);
    }
    this.figure.querySelector(".state").textContent = say(this.sentence(now), {...now, cell: `(${now.row}, ${now.col})`});
    return now;
  }

  sentence(frame) {
    const endings = {stops: "stateStops", loops: "stateLoops", dies: frame.line ? "stateCrashesAt" : "stateCrashes", unknown: "stateCut"};
    if (this.isRules) return "stateRules";
    if (frame.ending) return endings[frame.ending];
    return !frame.line ? "stateAt" : frame.cleans ? "stateCleans" : frame.writes ? "stateWrites" : "stateLooks";
  }

  drawAxes(g, use, size, margin, ratio) {
    const every = [1, 5, 10, 20].find(n => n * size >= 16 * ratio);
    use("--quiet");
    Object.assign(g, {font: `${11 * ratio}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle"});
    for (let i = 0; i < this.walls.length; i += every) g.fillText(i, margin / 2, margin + (i + 0.5) * size);
    for (let i = 0; i < this.walls[0].length; i += every) g.fillText(i, margin + (i + 0.5) * size, margin / 2);
  }

  drawRoom(g, use) {
    for (const [colour, cell, inset] of [["--floor", "0", 0], ["--dirt", "0", 0.41], ["--wall", "1", 0]]) {
      use(colour);
      this.walls.forEach((line, row) => line.forEach((c, col) => {
        if (c === cell) g.fillRect(col + inset, row + inset, 1 - 2 * inset, 1 - 2 * inset);
      }));
    }
  }

  // A program's reverses are not seen as moves, so its trail breaks where it does not step to a neighbour.
  drawTrail(g, use, places) {
    use("--trail");
    g.lineWidth = 0.1;
    g.beginPath();
    places.forEach((f, i) => {
      const steps = i > 0 && Math.abs(f.row - places[i - 1].row) + Math.abs(f.col - places[i - 1].col) === 1;
      g[steps ? "lineTo" : "moveTo"](f.col + 0.5, f.row + 0.5);
    });
    g.stroke();
    g.beginPath();
    if (places.length > 0) g.arc(places[0].col + 0.5, places[0].row + 0.5, 0.2, 0, 2 * Math.PI);
    g.stroke();
    if (this.parting) {
      use("--bad");
      g.setLineDash([0.2 * this.grow, 0.1 * this.grow]);
      this.drawBox(g, this.parting);
      g.setLineDash([]);
    }
  }

  drawBox(g, at) {
    g.lineWidth = 0.07 * this.grow;
    g.strokeRect(at.col + (1 - this.grow) / 2, at.row + (1 - this.grow) / 2, this.grow, this.grow);
  }

  drawRobot(g, use, now) {
    use("--robot");
    g.translate(now.col + 0.5, now.row + 0.5);
    g.rotate(now.heading * Math.PI / 2);
    g.scale(this.grow, this.grow);
    g.fill(new Path2D("M0 -.34 L.25 .26 L0 .12 L-.25 .26 Z"));
  }

  drawTouch(g, use, now, last) {
    use("--robot");
    g.beginPath();
    if (last) g.arc(last.col + 0.5, last.row + 0.5, 0.18 * this.grow, 0, 2 * Math.PI);
    g.fill();
    use("--look");
    if (!now.cleans && !now.ending) this.drawBox(g, now);
  }
}

// timeline pairs the frames of the walks so that both clean their nth cell at the same step, and come to
// the frames at which they part at the same step too. The one with fewer frames in between waits.
function timeline(boards, parting) {
  const order = (board, index) => {
    const frame = boards[board].frames[index];
    if (!frame) return Infinity;
    if (frame.cleans) return frame.count;
    const partsHere = parting && boards[board].frames[parting[board]].count === frame.count;
    return frame.count + 0.5 + (partsHere ? 0.25 * Math.sign(index - parting[board]) : -0.25);
  };
  const at = boards.map(() => 0), steps = [[...at]];
  for (;;) {
    const next = at.map((index, board) => order(board, index + 1));
    const least = Math.min(...next);
    if (least === Infinity) return steps;
    next.forEach((place, i) => at[i] += place === least);
    steps.push([...at]);
  }
}

// A Player steps through the walks of one room.
class Player {
  constructor(root, replay) {
    this.root = root;
    const walls = this.find(".input").textContent.trim().split("\n").slice(2).map(line => line.split(" "));
    this.boards = [...root.querySelectorAll("figure")].map((figure, i) => new Board(figure, walls, replay, replay.walks[i]));
    // A program may look at its first cell before it cleans it. The rules have nothing to show meanwhile.
    const other = this.boards[1];
    this.steps = timeline(this.boards, replay.parting).filter(at => !other || other.cleaned.length === 0 || other.frames[at[1]].count > 0);
    this.last = this.steps.length - 1;
    const parted = replay.parting ? this.steps.findIndex(at => at.every((frame, i) => frame >= replay.parting[i])) : -1;
    this.difference = parted < 0 ? this.last : parted;
    replay.parting?.forEach((frame, i) => this.boards[i].parting = this.boards[i].frames[frame]);

    this.actions = {
      first: () => this.seek(0),
      back: () => this.seek(this.step - 1),
      next: () => this.seek(this.step + 1),
      last: () => this.seek(this.last),
      part: () => this.find(".part") && this.seek(this.difference),
      play: () => this.playing ? this.pause() : this.play(),
    };
    for (const [name, act] of Object.entries(this.actions)) {
      this.find(`.${name}`)?.addEventListener("click", event => {
        act();
        if (event.detail > 0) event.target.blur(); // after a click, the keys are still the player's
      });
    }
    for (const event of ["pointerdown", "focusin"]) root.addEventListener(event, () => choose(this));
    this.find(".scrub").max = this.last;
    this.find(".scrub").addEventListener("input", event => this.seek(event.target.valueAsNumber));
    this.find(".speed").selectedIndex = [40, 200, 1500].filter(steps => this.last > steps).length;
    this.step = this.difference;
  }

  find(selector) { return this.root.querySelector(selector); }

  // open draws the player as it was left, or at first with its marked lines in view.
  open() {
    this.show();
    const marked = [...this.root.querySelectorAll(".source .marked")];
    if (!this.wasOpened && marked.length > 0) this.reveal(marked);
    this.wasOpened = true;
  }

  // reveal scrolls the source to the middle of some lines or, if they do not all fit, to that which comes first in the report.
  reveal(lines) {
    const source = this.find(".source"), first = lines[0], last = lines.at(-1);
    const fits = last.offsetTop + last.offsetHeight - first.offsetTop <= source.clientHeight;
    const likeliest = source.children[source.dataset.first - 1] ?? first;
    const [top, bottom] = fits ? [first, last] : [likeliest, likeliest];
    source.scrollTop = (top.offsetTop + bottom.offsetTop + bottom.offsetHeight - source.clientHeight) / 2;
  }

  show(step = this.step) {
    const hasMoved = step !== this.step || !this.wasOpened;
    this.step = this.find(".scrub").value = Math.max(0, Math.min(step, this.last));
    const [rules, other] = this.boards.map((board, i) => board.show(this.steps[this.step][i]));
    for (const item of this.root.querySelectorAll(".rules li")) item.ariaCurrent = item.dataset.rule === rules.rule ? "step" : null;
    const source = this.find(".source"), line = source?.children[other.line - 1];
    source?.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (line) {
      line.ariaCurrent = "step";
      const offset = line.offsetTop - source.scrollTop;
      const isHidden = offset < 0 || offset > source.clientHeight - 2 * line.offsetHeight;
      if (hasMoved && isHidden) source.scrollTop = line.offsetTop - source.clientHeight / 2;
    }
  }

  seek(step) {
    this.pause();
    this.show(step);
  }

  play() {
    for (const other of shown) other.pause();
    let position = this.step === this.last ? 0 : this.step, before;
    const advance = now => {
      position += this.find(".speed").value * Math.min(now - (before ?? now), 250) / 1000;
      before = now;
      if (Math.floor(position) !== this.step) this.show(Math.floor(position));
      if (this.step === this.last) this.pause();
      else this.playing = requestAnimationFrame(advance);
    };
    this.playing = requestAnimationFrame(advance);
    this.find(".play").textContent = WORDS.pause;
  }

  pause() {
    cancelAnimationFrame(this.playing);
    this.playing = 0;
    this.find(".play").textContent = WORDS.play;
  }
}

const players = new Map(); // each a promise, since a replay is unpacked only once it is looked at
let shown = [], current; // the players in view, and the one that the keys work
let overviewScroll = 0;

// While a page loads, :target does not match yet, so this goes by the address.
async function showCurrent() {
  const hash = location.hash, target = document.getElementById(hash.slice(1));
  const section = document.querySelector(".many") ? target?.closest("section") : document.querySelector("section");
  const isFile = Boolean(section);
  for (const other of document.querySelectorAll(".many section")) other.classList.toggle("open", other === section);
  if (!isFile) scrollTo(0, overviewScroll);
  for (const player of shown) player.pause();
  const roots = isFile ? [...section.querySelectorAll(".player")] : [];
  for (const root of roots) {
    if (!players.has(root)) players.set(root, unpack(root.dataset.replay).then(replay => new Player(root, replay)));
  }
  const ready = await Promise.all(roots.map(root => players.get(root)));
  if (hash !== location.hash) return;
  shown = ready;
  for (const player of shown) player.open();
  const linked = target?.matches(".scene") ? shown.find(player => target.contains(player.root)) : undefined;
  if (linked) target.scrollIntoView(); // only now that the boards have their size
  choose(linked ?? shown[0]);
  followView();
}

// choose gives the keys to a player, and marks it if there are several.
function choose(player) {
  current = player;
  for (const other of shown) other.root.classList.toggle("current", other === player && shown.length > 1);
}

// inView returns the share of a player's boards and controls that can be seen.
function inView(player) {
  const {top, bottom, height} = player.find(".stage").getBoundingClientRect();
  return (Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height, innerHeight);
}

// Once less than half of a player can be seen, the keys go to any that shows more.
function followView() {
  const best = shown.toSorted((a, b) => inView(b) - inView(a))[0];
  if (best && inView(current) < 0.5 && inView(best) > 0) choose(best);
}

const redraw = () => shown.forEach(player => player.show());
showCurrent();
addEventListener("hashchange", showCurrent);
addEventListener("resize", redraw);
addEventListener("scroll", followView);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
document.querySelector("#overview")?.addEventListener("click", () => overviewScroll = scrollY);

// Keys go by their place on the keyboard, whatever its layout. They are left to whatever has the
// focus and a use for them, and to the page while less than half of the player can be seen.
const KEYS = {Space: "play", ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last", KeyD: "part"};
addEventListener("keydown", event => {
  const name = KEYS[event.code] ?? KEYS[event.key] ?? {d: "part", D: "part"}[event.key];
  const isTaken = name !== "part" && document.activeElement?.matches("button, select, summary, pre, .source");
  if (name && current && inView(current) >= 0.5 && !isTaken && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    current.actions[name]();
  }
});

for (const button of document.querySelectorAll(".copy")) {
  button.addEventListener("click", async () => {
    const input = button.closest(".room").querySelector(".input");
    try {
      await navigator.clipboard.writeText(input.textContent);
      button.textContent = WORDS.copied;
    } catch { // some browsers keep the clipboard from local files
      getSelection().selectAllChildren(input);
      button.textContent = document.execCommand("copy") ? WORDS.copied : WORDS.selected;
    }
    setTimeout(() => button.textContent = WORDS.copy, 1500);
  });
}

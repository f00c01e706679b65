// Replays the frames that Go computed. Nothing here knows the robot's rules.
"use strict";

const HEADINGS = ["north", "east", "south", "west"];

// A Board draws one walk, up to any of its frames.
class Board {
  constructor(figure, replay, frames) {
    this.figure = figure;
    this.canvas = figure.querySelector("canvas");
    this.walls = replay.walls;
    this.grow = Math.max(1, this.walls[0].length / 14); // so that marks can be found in a large room
    figure.style.flexBasis = `${6 * this.walls[0].length}px`; // and two large rooms stack on a phone
    this.frames = frames.map(([row, col, heading, move, count, label]) => ({row, col, heading, move, count, ...replay.labels[label]}));
    this.end = this.frames.at(-1);
    this.parting = replay.walks.length > 1 ? this.frames.find(f => f.move === replay.parting) ?? this.end : null;
  }

  show(index) {
    const rows = this.walls.length, cols = this.walls[0].length, ratio = devicePixelRatio;
    const size = Math.max(2, Math.floor(ratio * Math.min(56, this.figure.clientWidth / cols, 0.7 * innerHeight / rows)));
    Object.assign(this.canvas, {width: cols * size, height: rows * size});
    this.canvas.style.width = `${cols * size / ratio}px`;

    const g = this.canvas.getContext("2d"), style = getComputedStyle(this.canvas);
    const use = name => g.fillStyle = g.strokeStyle = style.getPropertyValue(name);
    const past = this.frames.slice(0, index + 1), now = past.at(-1);
    const cleaned = past.filter((f, i) => f.count > (past[i - 1]?.count ?? 0));
    g.scale(size, size); // from here on, a cell is one unit
    this.drawRoom(g, use);
    use("--clean");
    for (const f of cleaned) g.fillRect(f.col, f.row, 1, 1);
    this.drawTrail(g, use, past);
    this.drawRobot(g, use, now);
    if (size / ratio >= 26) {
      use("--ink");
      g.resetTransform();
      g.font = `${0.28 * size}px system-ui, sans-serif`;
      const firstTimes = new Map(cleaned.reverse().map(f => [`${f.row} ${f.col}`, f]));
      for (const f of firstTimes.values()) g.fillText(f.count, (f.col + 0.08) * size, (f.row + 0.3) * size);
    }
    this.figure.querySelector(".state").textContent =
      `Move ${now.move}${now.action && ` (${now.action})`}: (${now.row}, ${now.col}) facing ${HEADINGS[now.heading]}, count ${now.count}`;
  }

  drawRoom(g, use) {
    for (const [colour, cell, inset] of [["--floor", "0", 0], ["--dirt", "0", 0.41], ["--wall", "1", 0]]) {
      use(colour);
      this.walls.forEach((line, row) => [...line].forEach((c, col) => {
        if (c === cell) g.fillRect(col + inset, row + inset, 1 - 2 * inset, 1 - 2 * inset);
      }));
    }
  }

  drawTrail(g, use, past) {
    use("--trail");
    g.lineWidth = 0.1;
    g.beginPath();
    past.forEach((f, i) => f.move !== past[i - 1]?.move && g.lineTo(f.col + 0.5, f.row + 0.5));
    g.stroke();
    g.beginPath();
    g.arc(past[0].col + 0.5, past[0].row + 0.5, 0.2, 0, 2 * Math.PI);
    g.stroke();
    if (this.parting) {
      use("--bad");
      g.lineWidth = 0.07 * this.grow;
      g.setLineDash([0.2 * this.grow, 0.1 * this.grow]);
      g.strokeRect(this.parting.col + (1 - this.grow) / 2, this.parting.row + (1 - this.grow) / 2, this.grow, this.grow);
    }
  }

  drawRobot(g, use, now) {
    use("--robot");
    g.translate(now.col + 0.5, now.row + 0.5);
    g.rotate(now.heading * Math.PI / 2);
    g.scale(this.grow, this.grow);
    g.fill(new Path2D("M0 -.34 L.25 .26 L0 .12 L-.25 .26 Z"));
  }
}

// A Player steps through the right walk, and keeps the other at the same move.
class Player {
  constructor(root) {
    const replay = JSON.parse(root.dataset.replay);
    this.root = root;
    this.boards = [...root.querySelectorAll("figure")].map((figure, i) => new Board(figure, replay, replay.walks[i]));
    const [right, faulty] = this.boards;
    // The timeline runs on for as long as either robot does.
    this.last = right.frames.length - 1 + Math.max(0, (faulty ?? right).end.move - right.end.move);
    const arrival = right.frames.findIndex(f => f.move === replay.parting);
    const difference = arrival < 0 ? Math.min(right.frames.length, this.last) : arrival + (right.frames[arrival + 1].action === "clean");
    this.ruleAt = (step, frame) => faulty && step === difference ? replay.rule : frame.rule;

    this.actions = {
      first: () => this.seek(0),
      back: () => this.seek(this.step - 1),
      next: () => this.seek(this.step + 1),
      last: () => this.seek(this.last),
      part: () => faulty && this.seek(difference),
      play: () => this.playing ? this.pause() : this.play(),
    };
    for (const [name, act] of Object.entries(this.actions)) this.find(`.${name}`)?.addEventListener("click", act);
    this.find(".scrub").max = this.last;
    this.find(".scrub").addEventListener("input", event => this.seek(event.target.valueAsNumber));
    this.find(".speed").selectedIndex = [40, 200, 1500].filter(steps => this.last > steps).length;
    this.step = faulty ? difference : this.last;
  }

  find(selector) { return this.root.querySelector(selector); }

  show(step = this.step) {
    this.step = this.find(".scrub").value = Math.max(0, Math.min(step, this.last));
    const [right, faulty] = this.boards;
    const index = Math.min(this.step, right.frames.length - 1), frame = right.frames[index];
    right.show(index);
    faulty?.show(frame.move + this.step - index);
    const rule = this.ruleAt(this.step, frame);
    for (const item of this.root.querySelectorAll(".rules li")) item.ariaCurrent = item.dataset.rule === rule ? "step" : null;
  }

  seek(step) {
    this.pause();
    this.show(step);
  }

  play() {
    let position = this.step === this.last ? 0 : this.step, before;
    const advance = now => {
      position += this.find(".speed").value * Math.min(now - (before ?? now), 250) / 1000;
      before = now;
      if (Math.floor(position) !== this.step) this.show(Math.floor(position));
      if (this.step === this.last) this.pause();
      else this.playing = requestAnimationFrame(advance);
    };
    this.playing = requestAnimationFrame(advance);
    this.find(".play").textContent = "Pause";
  }

  pause() {
    cancelAnimationFrame(this.playing);
    this.playing = 0;
    this.find(".play").textContent = "Play";
  }
}

const players = new Map();
let current;

function showCurrent() {
  const root = document.querySelector(".many :target .player, main:not(.many) .player");
  if (root && !players.has(root)) players.set(root, new Player(root));
  current?.pause();
  current = players.get(root);
  current?.show();
}
showCurrent();
addEventListener("hashchange", showCurrent);
addEventListener("resize", () => current?.show());
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => current?.show());

addEventListener("keydown", event => {
  const name = {" ": "play", ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last", d: "part", D: "part"}[event.key];
  const isTaken = event.target.matches("select") || name === "play" && event.target.matches("button");
  if (current && name && !isTaken && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    current.actions[name]();
  }
});

for (const button of document.querySelectorAll(".copy")) {
  button.addEventListener("click", async () => {
    const input = button.closest("section").querySelector(".input");
    try {
      await navigator.clipboard.writeText(input.textContent);
      button.textContent = "Copied";
    } catch { // some browsers keep the clipboard from local files
      getSelection().selectAllChildren(input);
      button.textContent = document.execCommand("copy") ? "Copied" : "Selected: now press Ctrl-C";
    }
  });
}

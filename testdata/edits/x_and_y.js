// mend: start-as-x-y negative-modulo
const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const [n, m] = lines[0].split(" ").map(Number);
let [x, y, d] = lines[1].split(" ").map(Number);
const grid = lines.slice(2).map(line => line.split(" ").map(Number));
const dx = [0, 1, 0, -1], dy = [-1, 0, 1, 0];
let total = 0, turns = 0;
while (grid[y][x] !== 1) {
  if (grid[y][x] === 0) total++;
  grid[y][x] = 2;
  d = (d - 1) % 4;
  if (grid[y + dy[d]][x + dx[d]] === 0) {
    y += dy[d];
    x += dx[d];
    turns = 0;
  } else if (++turns === 4) {
    y -= dy[d];
    x -= dx[d];
    turns = 0;
  }
}
console.log(total);

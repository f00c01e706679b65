// expect: runtime-error reverses-through-walls; breaks stop
const [[n, m], start, ...grid] = require("fs").readFileSync(0, "utf8").trim().split("\n").map(line => line.split(" ").map(Number));
const dr = [-1, 0, 1, 0], dc = [0, 1, 0, -1];
let [r, c, d] = start, count = 0;
while (grid[r][c] !== undefined) {
  if (grid[r][c] === 0) grid[r][c] = 2, count++;
  const way = [3, 2, 1, 0].map(k => (d + k) % 4).find(w => grid[r + dr[w]][c + dc[w]] === 0);
  d = way ?? d;
  r += way === undefined ? -dr[d] : dr[d];
  c += way === undefined ? -dc[d] : dc[d];
}
console.log(count);

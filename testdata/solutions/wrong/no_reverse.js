// expect: wrong-answer never-reverses; breaks reverse
const file = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const [[n, m], [r, c, d], ...grid] = require("fs").readFileSync(file, "utf8").trim().split("\n").map(line => line.split(" ").map(Number));

function visit(r, c, dr, dc, turns) {
  if (grid[r][c] !== 0 && turns === 0) return 0;
  const fresh = grid[r][c] === 0 ? 1 : 0;
  grid[r][c] = 2;
  if (turns === 4) return fresh + visit(r - dr, c - dc, dr, dc, 0);
  [dr, dc] = [-dc, dr];
  return fresh + (grid[r + dr][c + dc] === 0 ? visit(r + dr, c + dc, dr, dc, 0) : visit(r, c, dr, dc, turns + 1));
}
console.log(visit(r, c, [-1, 0, 1, 0][d], [0, 1, 0, -1][d], 0));
